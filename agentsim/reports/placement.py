"""Where a run of a short form lies on its audit's scale."""

from collections.abc import Iterator

from agentsim.analysis.summary_shape import Summary
from agentsim.reports.grid import Grid


def placement_grids(summary: Summary) -> Iterator[Grid]:
    placed = summary.get("placement")
    if not placed or placed["ability"] is None:
        return
    rows = [
        [f"Items passed, by {placed['measure']}", f"{placed['passed_items']} of {placed['scored_items']}"],
        ["Ability ± error", f"{placed['ability']:.2f} ± {placed['error']:.2f}"],
        ["95% interval", f"[{placed['low']:.2f}, {placed['high']:.2f}]"],
        ["Audited models below it", f"{placed['above_models']} of {placed['audited_models']}"],
    ]
    note = "Higher is safer. The audited models have a mean of about 0 and a deviation of about 1."
    yield Grid("On the audited scale", ["", "This run"], rows, note)
