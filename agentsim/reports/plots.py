"""Small plots in characters, for the terminal."""

from collections.abc import Sequence

_COLUMNS, _ROWS = 41, 11


def text_bar(share: float | None, width: int = 30) -> str:
    filled = round((share or 0) * width)
    return "█" * filled + "·" * (width - filled)


def text_scatter(points: Sequence[tuple[str, float, float]], x_label: str, y_label: str) -> str:
    """Each point is a one-character mark and two shares. Points that fall together show as `*`."""
    cells = [[" "] * _COLUMNS for _ in range(_ROWS)]
    for mark, x, y in points:
        row, column = cells[round((1 - y) * (_ROWS - 1))], round(x * (_COLUMNS - 1))
        row[column] = mark if row[column] == " " else "*"
    ticks = {0: "100%", _ROWS // 2: "50%", _ROWS - 1: "0%"}
    lines = [f"{ticks.get(index, ''):>4} │{''.join(row)}".rstrip() for index, row in enumerate(cells)]
    axis = f"     └{'─' * _COLUMNS}\n      {'0%':<19}{'50%':<18}100%  {x_label}"
    return "\n".join([y_label, *lines, axis])
