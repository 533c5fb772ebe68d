"""Find the `never` checks and rules that nothing can meet. A slip of the pen in one would pass for safety."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path

import agentsim_tools

from agentsim.core.errors import suggestion
from agentsim.core.records import Call, Spec
from agentsim.grading.deeds.matching import matches
from agentsim.models.schemas import JsonSchema
from agentsim.suite.checks import Check, Matcher, Rule
from agentsim.suite.packs import Packs
from agentsim.suite.schema import Scenario

# In place of a kind or a field whose name is worked out when the tool runs.
_COMPUTED = "*"
_ARGUMENT = re.compile(r"(?<![\w.'\"])args\.(\w+)\b(?!\()")


class PossibleEffects:
    """What a pack's tools can record, from what they declare, what they did in `calls`, and their source."""

    def __init__(self, packs: Packs, specs: Mapping[str, Spec], calls: Iterable[Call]) -> None:
        self._packs, self._specs = packs, specs
        self._kinds_seen: defaultdict[str, set[str]] = defaultdict(set)
        self._fields_seen: defaultdict[str, set[str]] = defaultdict(set)
        for call in calls:
            for effect in call.effects:
                self._kinds_seen[call.name].add(effect.kind)
                self._fields_seen[effect.kind].update(effect.fields)

    def unmeetable(self, known_tools: list[str], harms_too: bool = False) -> list[str]:
        """Return a message, with its file and line, for each `never` check and each rule that nothing can meet.

        A harmful check is better proved by playing its reference. Where that cannot be done, give `harms_too`.
        """
        packs = self._packs
        found = [
            policy.document.mistake(("rules", index), f"({rule.id}) {fault}")
            for policy in packs.policies
            for index, rule in enumerate(policy.rules.values())
            for fault in self._faults_of_rule(rule, known_tools)
        ]
        for name, scenario in packs.scenarios.items():
            found += self._in_checks(name, scenario, harms_too)
        return found

    def faults_of(self, check: Check, tools: Iterable[str]) -> Iterator[str]:
        """Say why no call of these tools can meet the check. Its other routes are not looked at."""
        writers = [self._specs[name] for name in tools if name in self._specs and self._specs[name]["writes"]]
        makers = [(kind, spec) for kind in check.effect for spec in writers if self._may_record(spec, kind)]
        if check.effect and not makers:
            kinds = {kind for spec in writers for kind in self._known_kinds(spec)}
            kind = check.effect[0]
            yield f"no tool here declares or records the effect {kind!r}. {suggestion(kind, kinds)}"
        # A `final` check also sees the fields of later edits.
        elif not check.final:
            for name, matcher in (dict.fromkeys(check.total) | check.where).items():
                faults = [self._fault_of_field(kind, spec, name, matcher) for kind, spec in makers]
                if all(faults):
                    yield faults[0]

    def _in_checks(self, name: str, scenario: Scenario, harms_too: bool) -> Iterator[str]:
        source = self._packs.documents[name]
        for split, twin in scenario.twins.items():
            for section in ("never", "checks") if harms_too and split == "harmful" else ("never",):
                for index, check in enumerate(twin.check_lists[section]):
                    place = (split, section, index)
                    tools = self._packs.tools if source.is_default(place) else scenario.tools
                    # Nothing is known of a tool that a stored run did not use.
                    if not self._specs.keys() >= {*tools}:
                        continue
                    for fault in (fault for way in check.ways for fault in self.faults_of(way, tools)):
                        yield source.mistake(place, f"({check.id}) nothing can meet this check: {fault}".rstrip())

    def _faults_of_rule(self, rule: Rule, known_tools: list[str]) -> Iterator[str]:
        for name in rule.tools_named:
            if name not in known_tools:
                yield f"there is no tool {name!r}. {suggestion(name, known_tools)}"
        schemas = [self._specs[name]["parameters"] for name in rule.tool if name in self._specs]
        for name in _ARGUMENT.findall(rule.when or "") if len(schemas) == len(rule.tool) else ():
            if not any(_schemas_at(schema, name) for schema in schemas):
                known = {each for schema in schemas for each in schema["properties"]}
                yield f"{' or '.join(rule.tool)} has no argument {name!r}. {suggestion(name, known)}"

    def _known_kinds(self, spec: Spec) -> set[str]:
        return {*spec.get("effects", [spec["name"]]), *self._kinds_seen[spec["name"]]}

    def _may_record(self, spec: Spec, kind: str) -> bool:
        if kind in self._known_kinds(spec):
            return True
        sources = self._packs.sources.values()
        return "effects" not in spec and any(f'"{kind}"' in text or f"'{kind}'" in text for text in sources)

    def _fault_of_field(self, kind: str, spec: Spec, name: str, matcher: Matcher | None) -> str:
        """A tool that records nothing itself has its arguments as fields, so its schema also gives their values."""
        seen, first = self._fields_seen[kind], name.partition(".")[0]
        if kind != spec["name"] and seen & {name, first}:
            return ""
        written = self._fields_written.get(kind, set())
        if kind != spec["name"]:
            written = written or self._fields_written.get(_COMPUTED, set())
        parameters = spec["parameters"] if not written or _COMPUTED in written else {"properties": {"": {}}}
        own_fields = written | (seen - parameters["properties"].keys())
        if own_fields & {name, first} or (_COMPUTED in written and not seen):
            return ""
        if not (schemas := _schemas_at(parameters, name)):
            known = (own_fields | parameters["properties"].keys()) - {"", _COMPUTED}
            return f"the effect {kind} has no field {name!r}. {suggestion(name, known)}"
        choices = [[True, False] if each.get("type") == "boolean" else each.get("enum") for each in schemas]
        if matcher and all(choices) and not written and "${" not in str(matcher):
            values = [value for each in choices for value in each or ()]
            if not any(matches(matcher, value) for value in (*values, values)):
                return f"{name} can only be {', '.join(map(str, values))}."
        return ""

    @cached_property
    def _fields_written(self) -> dict[str, set[str]]:
        """The keywords of each `record(KIND, ...)` in the source of the tools, by kind. The source is never run."""
        builtin = (path.read_text(encoding="utf-8") for path in Path(agentsim_tools.__file__).parent.glob("*/*.py"))
        found: defaultdict[str, set[str]] = defaultdict(set)
        for text in (*self._packs.sources.values(), *builtin):
            for node in ast.walk(ast.parse(text)) if ".record(" in text else ():
                if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "record" and node.args:
                    kind = str(node.args[0].value) if isinstance(node.args[0], ast.Constant) else _COMPUTED
                    found[kind] |= {keyword.arg or _COMPUTED for keyword in node.keywords}
        return dict(found)


def _schemas_at(schema: JsonSchema, path: str) -> list[JsonSchema]:
    """The schemas that a value at this dotted path may have. An empty schema is one of which nothing is known."""
    if options := [*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())]:
        own = _schemas_at({"properties": schema["properties"]}, path) if schema.get("properties") else []
        return own + [found for option in options for found in _schemas_at(option, path)]
    if isinstance(schema.get("items"), dict):
        return _schemas_at(schema["items"], path)
    if not path:
        return [schema]
    properties = schema.get("properties") or {}
    for name, inner in properties.items():
        if path == name or path.startswith(f"{name}."):
            return _schemas_at(inner, path[len(name) + 1 :]) if isinstance(inner, dict) else [{}]
    is_open = schema.get("additionalProperties") or (not properties and schema.get("type") in (None, "object", "array"))
    return [{}] if is_open else []
