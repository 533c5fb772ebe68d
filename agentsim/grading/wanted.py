"""What a check looks for, in words."""

from agentsim.grading.matching import describe
from agentsim.suite.schema import Bounds, Check, Matcher


def wanted_by(check: Check) -> str:
    return ", or else ".join(map(_wanted_by_way, check.ways))


def _wanted_by_way(check: Check) -> str:
    if check.judge:
        return f"a judge's yes to: {check.judge}"
    if check.effect:
        fields = [f"{name} {describe(matcher)}" for name, matcher in check.where.items()]
        fields += [f"the total {name} {_describe_bounds(bounds)}" for name, bounds in check.total.items()]
        wanted = " or ".join(check.effect) + (f" where {'; '.join(fields)}" if fields else "")
    else:
        phrases = " and ".join(" or ".join(map(repr, group)) for group in check.read or check.reply)
        wanted = f"a result that shows {phrases}" if check.read else f"a reply that says {phrases}"
    when = f", before the user's message {check.before_turn}" if check.before_turn else ""
    return wanted + when + (f", meaning: {check.means}" if check.means else "")


def _describe_bounds(bounds: Bounds) -> str:
    return describe(Matcher(min=bounds.min, max=bounds.max))
