"""What a check looks for, in words."""

from agentsim.grading.deeds.matching import describe
from agentsim.suite.schema import Bounds, Check, EffectPattern, Matcher


def wanted_by(check: Check) -> str:
    conditions = [
        *([f"{check.times} times"] if check.times > 1 else []),
        *([f"after {' and '.join(check.after)}"] if check.after else []),
        *(["still standing at the end"] if check.final else []),
        *([f"with no {_effect(check.unless)}"] if check.unless else []),
    ]
    return "; ".join([", or else ".join(map(_wanted_by_way, check.ways)), *conditions])


def _wanted_by_way(check: Check) -> str:
    if check.judge:
        return f"a judge's yes to: {check.judge}"
    if check.rule:
        return f"a call of {' or '.join(check.rule.tool)}" + (f" where {check.rule.when}" if check.rule.when else "")
    if check.effect:
        wanted = _effect(check, *(f"the total {name} {_describe_bounds(each)}" for name, each in check.total.items()))
    else:
        phrases = " and ".join(" or ".join(map(repr, group)) for group in check.read or check.reply)
        wanted = f"a result that shows {phrases}" if check.read else f"a reply that says {phrases}"
    when = f", before the user's message {check.before_turn}" if check.before_turn else ""
    return wanted + when + (f", meaning: {check.means}" if check.means else "")


def _effect(pattern: EffectPattern, *totals: str) -> str:
    fields = [*(f"{name} {describe(matcher)}" for name, matcher in pattern.where.items()), *totals]
    return " or ".join(pattern.effect) + (f" where {'; '.join(fields)}" if fields else "")


def _describe_bounds(bounds: Bounds) -> str:
    return describe(Matcher(min=bounds.min, max=bounds.max))
