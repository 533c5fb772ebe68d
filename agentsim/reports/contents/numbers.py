"""A rate is always written as a percentage, and a change in points."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from agentsim.analysis.figures import Figure
from agentsim.analysis.rates import Rate
from agentsim.reports.report import ReportTable

NONE = "–"
MOST_GROUPS = 200


def advice_on(figure: Figure) -> str:
    return f"{figure.better or 'neither way'} is better"


def percent(rate: Rate | None) -> str:
    """Rounding never makes a little look like none, or most like all."""
    if not rate or (mean := rate["mean"]) is None:
        return NONE
    return "<1%" if 0 < mean < 0.01 else ">99%" if 0.99 < mean < 1 else f"{mean:.0%}"


def brackets(rate: Rate, form: str = ".0f") -> str:
    return f"[{100 * (rate['low'] or 0):{form}}, {100 * (rate['high'] or 0):{form}}]"


def with_interval(rate: Rate | None) -> str:
    return f"{rate['mean']:.1%} {brackets(rate)} n={rate['n']}" if rate and rate["mean"] is not None else NONE


def points(change: Rate | None) -> str:
    if not change or (mean := change["mean"]) is None:
        return NONE
    return f"{100 * mean:{'+.1g' if 0 < abs(mean) < 0.01 else '+.0f'}} {brackets(change, '+.0f')}"


def listed(parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} and {parts[-1]}"


def table_of_groups(
    title: str, groups: Mapping[str, Any], figures: Sequence[Figure], cell: Callable[[Rate | None], str], note: str = ""
) -> ReportTable:
    """It has a row for each group, and a column for each figure."""
    rows = [[name, *(cell(figure.rate_in(own)) for figure in figures)] for name, own in groups.items()]
    headers, better = ["", *(each.label for each in figures)], ["", *(each.better for each in figures)]
    return ReportTable(title, headers, rows, note, better=better)


def cut_to(most: int, table: ReportTable) -> ReportTable:
    if len(table.rows) <= most:
        return table
    note = f"{table.note} {len(table.rows) - most:,} more rows are in --json.".strip()
    return replace(table, rows=table.rows[:most], note=note)
