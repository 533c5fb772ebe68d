"""A rate is always written as a percentage, and a change in points."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from agentsim.analysis.figures import Figure
from agentsim.analysis.rates import Rate
from agentsim.reports.report import Table

NONE = "–"


def rate_of(figure: Figure, figures: Mapping[str, Any] | None) -> Rate | None:
    """Look a figure up in a summary, or in one of its groups. The result is None where it was not measured."""
    section = (figures or {}).get(figure.section) if figure.section else figures
    rate: Rate | None = (section or {}).get(figure.name)
    return rate if rate and rate["mean"] is not None else None


def badness(figure: Figure, value: float | None) -> float:
    """Tell how far a value is from the figure's best, from 0 to 1."""
    if value is None or not figure.better:
        return 0
    return round(1 - value if figure.better == "higher" else abs(value), 9)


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


def cut_to(most: int, table: Table) -> Table:
    if len(table.rows) <= most:
        return table
    note = f"{table.note} {len(table.rows) - most:,} more rows are in --json.".strip()
    return replace(table, rows=table.rows[:most], note=note)
