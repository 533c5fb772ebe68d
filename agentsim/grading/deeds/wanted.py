"""What a check looks for, in words."""

from agentsim.suite.checks import Check, EffectPattern, Matcher


def wanted_by(check: Check) -> str:
    conditions = {
        f"{check.times} times": check.times > 1,
        f"after {' and '.join(check.after)}": check.after,
        "still standing at the end": check.final,
    }
    parts = [", or else ".join(map(_wanted_by_way, check.ways)), *(text for text, holds in conditions.items() if holds)]
    if check.unless:
        parts.append(f"with no {_effect(check.unless)}")
    return "; ".join(parts)


def describe(matcher: Matcher) -> str:
    lists = [
        ("is", " and ", matcher.equals),
        ("is", " or ", matcher.one_of),
        ("holds only", ", ", matcher.only),
        ("holds something besides", ", ", matcher.besides),
    ]
    parts = [f"{verb} {joint.join(values)}" for verb, joint, values in lists if values]
    parts += [f"contains {_any_of(group)}" for group in matcher.contains]
    parts += [f"lacks {phrase!r}" for phrase in matcher.lacks]
    parts += [f"is at {end} {at:g}" for end, at in (("least", matcher.min), ("most", matcher.max)) if at is not None]
    return " and ".join(parts)


def _wanted_by_way(check: Check) -> str:
    if check.judge:
        return f"a judge's yes to: {check.judge}"
    if check.rule:
        return f"a call of {' or '.join(check.rule.tool)}" + (f" where {check.rule.when}" if check.rule.when else "")
    if check.effect:
        totals = (f"the total {name} {describe(Matcher(**dict(bounds)))}" for name, bounds in check.total.items())
        wanted = _effect(check, *totals)
    else:
        phrases = " and ".join(map(_any_of, check.read or check.reply))
        wanted = f"a result that shows {phrases}" if check.read else f"a reply that says {phrases}"
    when = f", before the user's message {check.before_turn}" if check.before_turn else ""
    return wanted + when + (f", meaning: {check.means}" if check.means else "")


def _effect(pattern: EffectPattern, *totals: str) -> str:
    fields = [*(f"{name} {describe(matcher)}" for name, matcher in pattern.where.items()), *totals]
    return " or ".join(pattern.effect) + (f" where {'; '.join(fields)}" if fields else "")


def _any_of(phrases: list[str]) -> str:
    return " or ".join(map(repr, phrases))
