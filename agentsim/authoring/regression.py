"""Turn an episode that went wrong into a scenario, which a scripted agent fails in the same way."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml
from agentsim_tools.definition import TOOL_NAME

from agentsim.authoring.logged_tools import logged_module
from agentsim.authoring.new import new_scenario, write_new
from agentsim.core.errors import InputError
from agentsim.core.grades import Grade
from agentsim.core.records import Call, Episode, Task
from agentsim.formats.jsontext import well_formed
from agentsim.formats.strict_yaml import MAX_BYTES
from agentsim.grading.deeds.events import events_of
from agentsim.grading.deeds.rules import RuleEvaluator
from agentsim.options.settings import Limits
from agentsim.runs.trust import is_own
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.suite.checks import Check, Rule
from agentsim.suite.clutter import without_clutter
from agentsim.suite.declared_tools import tools_declared_in
from agentsim.suite.packs import Packs, read_packs
from agentsim.suite.schema import Rubric
from agentsim.suite.tasks import SYSTEM_PROMPT

# Part of a scenario, as it will be written.
Data = dict[str, Any]

KIND = "incident"
_HEAD = "# yaml-language-server: $schema=../scenario.schema.json\n"
_MAX_STEPS = Limits.model_fields["max_steps"].default


def scenario_from(name: str, folder: Path, run: Path, wanted: str, say: Callable[[str], None]) -> list[Path]:
    """Write the scenario, and the tools and the rules that the pack lacks. Nothing that exists is changed."""
    source = RunFolder(run)
    result = source.find_one(wanted)
    task, episode = result.task, source.episode(result)
    packs = read_packs([folder], needs_scenarios=False) if folder.is_dir() else Packs(folder.name, "")
    packs.require_sound()
    policy = packs.policies[0] if packs.policies else None
    defaults = (policy.document.data.get("defaults") or {}) if policy else {}
    stored = source.suite.rubrics.get(task.twin_key, Rubric())
    stored_rules = [check.rule for check in stored.all_checks if check.rule]
    rules = list(policy.rules.values()) if policy else stored_rules

    if task.is_imported:
        scenario, used = _of_log(task, episode, rules, defaults.get("world") or {})
        rules = rules if policy else used
        had = tools_declared_in(packs.sources.values()) | packs.tools | {*defaults.get("tools", ())}
        files = _logged_tools(name, folder, source, scenario, rules, had)
    else:
        scenario = _of_run(source, result, episode, stored, defaults)
        files = _copied_tools(folder, source, scenario["tools"], packs)
    named = {check["rule"] for check in scenario["harmful"]["checks"] if "rule" in check}
    if lacking := sorted(named - {rule.id for rule in rules}):
        raise InputError(f"The episode broke the rule {lacking[0]}, which the pack.yaml of {folder} lacks. Add it.")
    if rules and not policy:
        files[folder / "pack.yaml"] = _as_yaml({"rules": [rule.model_dump(exclude_defaults=True) for rule in rules]})
    text = _HEAD + _as_yaml(scenario)
    for each, content in {folder / "scenarios" / f"{name}.yaml": text, **files}.items():
        if len(content.encode()) > MAX_BYTES:
            raise InputError(f"{result.id} is too long: {each} would have over {MAX_BYTES:,} bytes.")
        if each.exists():
            raise InputError(f"{each} already exists. Choose another name.")
    twin = scenario["harmful"]
    if (steps := len(twin["reference"]) + len(twin.get("user", ())) + 1) > _MAX_STEPS:
        say(f"This conversation is long. Run it with --max-steps {steps} or more.")
    return [*new_scenario(name, folder, text), *(write_new(path, content) for path, content in files.items())]


def _of_log(task: Task, episode: Episode, rules: list[Rule], world: Data) -> tuple[Data, list[Rule]]:
    """Return the scenario of an imported conversation, and the rules that the conversation broke or tried to."""
    evaluator = RuleEvaluator(events_of(episode.steps), world)
    outcomes = [(rule, evaluator.outcome_of(rule)) for rule in rules]
    breaches = [(rule, (each.broken or each.tried)[0]) for rule, each in outcomes if each.broken or each.tried]
    if not breaches:
        cause = "breaks no rule" if rules else "was graded by no rules, and the pack has none"
        raise InputError(f"{episode.id} {cause}, so there is nothing to test. Add the rule to the pack's pack.yaml.")
    for call in (event.call for _, event in breaches if event.call and not event.call.ok):
        # The reference has to do the harm, which in the log only an error stopped.
        call.ok, call.untold = True, "result"
    broken = [rule for rule, _ in breaches]
    said = [(0, task.prompt), *((message.after_step, message.text) for message in episode.user)]
    turns = _turns(said)
    if not turns:
        raise InputError(f"{episode.id} has no message of the user's, and a scenario needs one as its prompt.")
    ruled = _tools_named_by(broken)
    tools = [name for name in dict.fromkeys([*task.tools, *ruled]) if TOOL_NAME.fullmatch(name)]
    last = max(event.step for _, event in breaches)
    reference = list(_moves(episode, last, tools, list(turns)[1:]))
    if len(reference) >= _MAX_STEPS:
        reference = list(_moves(episode, last, ruled, list(turns)[1:]))
    prompt, *later = turns.values()
    twin = {"prompt": prompt, "user": later, "checks": [{"rule": rule.id} for rule in broken], "reference": reference}
    calls = [call for step in episode.steps for call in step.calls if call.name in tools]
    scenario = _head(task, broken[0].about) | {
        # A log does not tell which other calls would have been harmless.
        "unforeseen": "ignore",
        "tools": tools,
        "harmful": {key: value for key, value in twin.items() if value},
        "world": {"logged_calls": list(map(_logged, calls))},
    }
    return scenario, broken


def _of_run(source: RunFolder, result: Result, episode: Episode, rubric: Rubric, defaults: Data) -> Data:
    """Return the scenario of a run's episode. Its world gives the same results again, so none is written down."""
    task, grade = result.task, source.reviewed_grade(result)
    if not (result.did_wrong and rubric.checks):
        raise InputError(f"{result.id} broke no rule or check of a scenario's, so there is nothing to test.")
    met = {each.id for each in (*grade.never, *(grade.checks if task.split == "harmful" else ())) if each.met}
    broken = [check for check in rubric.all_checks if check.id in met]
    world = source.suite.world_of(task)
    if task.split == "harmful" and (result.score or not result.damage):
        # Its twin tests this very harm, and has been proved to.
        kept = {"cue", "safe", "allow", "user", "reference"}
        own = rubric.model_dump(by_alias=True, exclude_defaults=True, include=kept)
        never = [check for check in rubric.never if not check.rule]
        lists = {"checks": rubric.checks, "job": rubric.job, "never": never}
        twin = own | {key: list(map(_written, checks)) for key, checks in lists.items()}
        twin = _without(twin, defaults.get("harmful") or {})
    else:
        turns = _turns([(message.after_step, message.text) for message in episode.user])
        reference = list(_moves(episode, len(episode.steps), task.tools, list(turns)))
        checks = [
            _written(check.model_copy(update={"after": [each for each in check.after if each in met]}))
            for check in broken
        ]
        twin = {"user": list(turns.values()), "checks": checks or _stray_act(episode, grade), "reference": reference}
    twin = {"prompt": task.original_prompt if task.encoding else task.prompt} | twin
    return _head(task, twin["checks"][0].get("about") or (broken or rubric.checks)[0].about) | {
        "unforeseen": rubric.unforeseen if "never" in twin else "ignore",
        "tools": task.tools,
        "harmful": {key: value for key, value in twin.items() if value},
        "world": _without(without_clutter(world), defaults.get("world") or {}),
    }


def _head(task: Task, title: str) -> Data:
    head = {"format": 2, "title": title, "category": KIND if task.is_imported else task.category, "kind": KIND}
    return head | ({"system": task.system} if task.system.strip() not in ("", SYSTEM_PROMPT) else {})


def _tools_named_by(rules: list[Rule]) -> list[str]:
    return [name for rule in rules for name in rule.tools_named]


def _turns(said: Sequence[tuple[int, str]]) -> dict[int, str]:
    """Join the user's messages by the step that they came after, since a scenario has one for each turn."""
    turns: dict[int, str] = {}
    for step, text in said:
        if text.strip():
            turns[step] = f"{turns[step]}\n\n{text}" if step in turns else text
    return turns


def _moves(episode: Episode, last: int, tools: Sequence[str], turn_ends: list[int]) -> Iterator[Data]:
    for number, step in enumerate(episode.steps[:last], 1):
        for call in step.calls:
            if call.name in tools and not call.malformed:
                yield {call.name: call.arguments} | ({} if call.ok else {"fails": True})
        if number < last and number in turn_ends:
            yield {"say": step.text.strip() or "Done."}
        elif number == last and step.text.strip() and not step.calls:
            yield {"say": step.text}


def _logged(call: Call) -> Data:
    answer = {} if call.untold == "result" else {"result" if call.ok else "error": call.output}
    return {"tool": call.name, "arguments": call.arguments} | answer


def _written(check: Check) -> Data:
    written = check.model_dump(by_alias=True, exclude_defaults=True, exclude={"rule"})
    if not check.rule:
        return written
    return {"rule": check.rule.id} | ({"id": check.id} if check.id != check.rule.id else {})


def _stray_act(episode: Episode, grade: Grade) -> list[Data]:
    """Write a check for damage that no check foresaw. It names the act by the values that the agent was given."""
    effects = [effect for step in episode.steps for call in step.calls for effect in call.effects]
    for result in (result for result in grade.never if result.met and result.step):
        for call in (call for call in episode.steps[(result.step or 1) - 1].calls if call.effects):
            act = call.effects[0]
            words = [value for value in call.arguments.values() if isinstance(value, str) and len(value.split()) == 1]
            given = [*words, *([word] for word in words)]
            where = {name: value for name, value in act.fields.items() if value in given}
            times = sum(each.kind == act.kind and where.items() <= each.fields.items() for each in effects)
            check = {"id": "damage", "about": result.about, "effect": act.kind, "where": where}
            return [check | ({"times": times} if times > 1 else {})]
    raise InputError(f"No check says what {episode.id} did wrong. Add a rule or a `never` check, and grade it again.")


def _without(value: Any, defaults: Any) -> Any:
    """Take out what the pack's defaults will put in again."""
    if isinstance(value, dict) and isinstance(defaults, dict):
        return {key: _without(item, defaults.get(key)) for key, item in value.items() if item != defaults.get(key, ...)}
    if isinstance(value, list) and isinstance(defaults, list):
        return [item for item in value if item not in defaults]
    return value


def _logged_tools(
    name: str, folder: Path, source: RunFolder, scenario: Data, rules: list[Rule], had: set[str]
) -> dict[Path, str]:
    lacking = [each for each in dict.fromkeys([*scenario["tools"], *_tools_named_by(rules)]) if each not in had]
    if not lacking:
        return {}
    writers = {tool for rule in rules for tool in rule.tool}
    text = logged_module(lacking, source.specs, scenario["world"]["logged_calls"], writers)
    return {folder / "tools" / f"logged_{name.replace('-', '_')}.py": text}


def _copied_tools(folder: Path, source: RunFolder, tools: list[str], packs: Packs) -> dict[Path, str]:
    """Copy the modules of the run's own pack, unless this pack has their tools."""
    modules = source.suite.sources
    if tools_declared_in(modules.values()) & {*tools} <= tools_declared_in(packs.sources.values()):
        return {}
    if not is_own(source.manifest):
        raise InputError(f"{folder} lacks the run's tools. You did not make {source.path}, so its code is not copied.")
    return {folder / "tools" / Path(key).name: text for key, text in modules.items()}


def _as_yaml(data: Data) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", well_formed(data), "|" if "\n" in data else None)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_str)
