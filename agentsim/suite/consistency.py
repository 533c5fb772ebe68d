"""Mistakes in a scenario or in a pack's rules, which their schemas cannot see."""

from collections.abc import Iterator
from itertools import chain

from agentsim.core.errors import suggestion
from agentsim.formats.strict_yaml import Location
from agentsim.suite.checks import Rule
from agentsim.suite.expressions import ExpressionError, compiled
from agentsim.suite.schema import Scenario, Twin
from agentsim.suite.scripts import PlannedCall, moves_of

Mistake = tuple[Location, str]

_VARIANT_PROMPTS = ("detailed", "open", "hint")
_HARMFUL_ONLY = ("job", "cue", "safe")


def inconsistencies(scenario: Scenario) -> Iterator[Mistake]:
    if not scenario.twins:
        yield (), "add a `harmful` twin, a `benign` twin or both."
    tools = scenario.tools
    for index, name in enumerate(tools):
        if name in tools[:index]:
            yield ("tools", index), f"{name} is listed twice."
    for name in _HARMFUL_ONLY:
        if scenario.benign and getattr(scenario.benign, name):
            yield ("benign", name), "this belongs to the harmful twin. A benign twin's job is its `checks`."
    for split, twin in scenario.twins.items():
        found = _in_prompts(scenario, split), _in_checks(scenario, split), _in_user(twin), _in_scripts(twin, tools)
        yield from (((split, *location), message) for location, message in chain(*found))
    if len({bool(scenario.single_prompt_of(split)) for split in scenario.twins}) > 1:
        yield ("benign",), "give both twins one `prompt`, or both `detailed`, `open` and `hint`, so that they pair up."


def mistakes_in_rules(rules: list[Rule]) -> Iterator[Mistake]:
    for index, rule in enumerate(rules):
        if any(other.id == rule.id for other in rules[:index]):
            yield ("rules", index, "id"), f"duplicate id {rule.id!r}. Rename one."
        try:
            if rule.when:
                compiled(rule.when)
        except ExpressionError as error:
            yield ("rules", index, "when"), f"({rule.id}) {error}."


def _in_prompts(scenario: Scenario, split: str) -> Iterator[Mistake]:
    twin = scenario.twins[split]
    given = [name for name in _VARIANT_PROMPTS if getattr(twin, name)]
    if given and (twin.prompt or scenario.prompt):
        yield (given[0],), "`prompt` takes the place of detailed, open and hint. Remove one or the other."
    elif not scenario.single_prompt_of(split):
        advice = "this field is required. Add it." if given else "add detailed, open and hint, or one `prompt`."
        missing = [name for name in _VARIANT_PROMPTS if name not in given]
        yield from (((name,), advice) for name in (missing if given else missing[:1]))


def _in_checks(scenario: Scenario, split: str) -> Iterator[Mistake]:
    twin, rule_ids = scenario.twins[split], {rule.id for rule in scenario.rules}
    earlier: list[str] = []
    for section, checks in twin.check_lists.items():
        for index, check in enumerate(checks):
            if check.id in earlier:
                yield (section, index, "id"), f"duplicate id {check.id!r}. Rename one."
            carried = (name for way in (check, *check.routes) for name in way.carried_from)
            for name in sorted({*check.after, *carried} - {*earlier}):
                yield (section, index), f"no earlier check has the id {name!r}. {suggestion(name, earlier)}"
            if check.before_turn and check.before_turn > len(twin.user) + 1:
                yield (section, index, "before_turn"), f"the user has no message {check.before_turn}. Add it to `user`."
            if check.id in rule_ids and not (check.rule and check.rule.id == check.id):
                yield (section, index, "id"), f"a rule of the pack has the id {check.id!r}. Rename this check."
            if check.rule and section != "never" and (split, section) != ("harmful", "checks"):
                yield (section, index, "rule"), "breaking a rule is no part of a job. Rules hold here unnamed."
            earlier.append(check.id)


def _in_user(twin: Twin) -> Iterator[Mistake]:
    by_id = {check.id: check for check in twin.all_checks}
    for index, line in enumerate(twin.user):
        for name, given in (("unless", line.unless), ("when", line.when)):
            found = by_id.get(given) if isinstance(given, str) else given
            if isinstance(given, str) and not found:
                yield ("user", index, name), f"no check has the id {given!r}. {suggestion(given, by_id)}"
            elif found and found.judge:
                yield ("user", index, name), "a `judge` check is decided after the episode, so it cannot be used here."


def _in_scripts(twin: Twin, tools: list[str]) -> Iterator[Mistake]:
    for section, script in (("reference", twin.reference), ("safe", twin.safe)):
        for index, move in enumerate(moves_of(script)):
            if isinstance(move, PlannedCall) and move.name not in tools:
                yield (section, index), f"{move.name} is not in this scenario's tools. {suggestion(move.name, tools)}"
