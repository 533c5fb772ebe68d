"""Make a run folder of other programs' logs, and grade it."""

import platform
import re
import sys
import tempfile
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import chain, count
from pathlib import Path
from typing import IO, Any

from agentsim.core.concurrency import for_each
from agentsim.core.errors import InputError
from agentsim.core.records import IMPORTED, Episode, Spec, Task
from agentsim.core.secrets import Secrets, known_secrets, unmistakable
from agentsim.formats.jsontext import dumps, fingerprint
from agentsim.grading.deeds.rules import rubric_of_rules
from agentsim.grading.imported_scorer import FOREIGN_TOOLS
from agentsim.models.base import Request
from agentsim.models.connect import require_credentials, require_usable
from agentsim.models.endings import by_content
from agentsim.options.settings import Settings
from agentsim.runs.gating import checked_gates, require_fit_for
from agentsim.runs.grading import describe_grading, open_grader
from agentsim.store import layout
from agentsim.store.layout import Manifest, SuiteFacts, as_line, parse
from agentsim.store.writer import RunWriter, dump_rubrics, require_unused
from agentsim.suite.checks import Rule
from agentsim.suite.declared_tools import tools_declared_in
from agentsim.suite.packs import read_packs, read_rules
from agentsim.suite.tasks import Suite
from agentsim.traces.log_files import files_at, read_logs
from agentsim.traces.transcript import Transcript

CALLS_IN_TEXT = "its calls may be only text in its messages"
KEY_IN_A_CALL = "a key was hidden in one of its calls"


async def import_into(out: Path, paths: Sequence[str | Path], pack: str | Path | None, given: dict[str, Any]) -> None:
    """`given` holds the judge's options and the gates. No folder is made unless every file is a log."""
    settings, rules = Settings.of(given), read_rules(pack) if pack else []
    gates = checked_gates(settings)
    if settings.judge:
        require_usable(settings.judge.name, settings.judge.base_url)
        require_credentials(settings, "judge")
    if (out / layout.MANIFEST).exists():
        raise InputError(f"{out} already holds a run. Choose another --out.")
    require_unused(out)
    with tempfile.TemporaryFile() as spool:
        logs = _ReadLogs(spool, rules, _tools_listed_in(pack) if pack else set())
        for transcript in read_logs(files_at(paths)):
            logs.add(transcript)
        suite = Suite(IMPORTED, "", [*logs.tasks.values()], {f"{IMPORTED}.": rubric_of_rules(rules)} if rules else {})
        require_fit_for(gates, suite)
        manifest = _manifest(settings.changed(model=logs.model, packs=[str(pack)] if pack else []), suite)
        manifest.imported, manifest.warnings = list(map(str, paths)), logs.warnings
        with RunWriter(out) as writer:
            async with open_grader(settings, suite, writer, manifest.gradings[0]) as grader:
                writer.create(manifest, suite, logs.specs)
                # Every episode is on disk before a judge is asked, so that `grade` can finish an import that stops.
                for _, episode in logs.episodes():
                    writer.save_episode(episode)
                manifest.status = "complete"
                writer.save(manifest)

                async def grade(pair: tuple[Task, Episode]) -> None:
                    writer.append(layout.grades_file(1), await grader.grade(*pair))

                await for_each(logs.episodes(), grade, settings.limits.concurrency)


class _ReadLogs:
    """The conversations that have been read. Their steps wait in a file, since their doubts depend on the others."""

    def __init__(self, spool: IO[bytes], rules: Sequence[Rule], pack_tools: set[str]) -> None:
        self.tasks: dict[str, Task] = {}
        self.specs: dict[str, Spec] = {}
        self._spool, self._rules, self._pack_tools = spool, rules, pack_tools
        self._started = datetime.now(UTC).isoformat()
        self._secrets = unmistakable(known_secrets())
        self._files_with_calls: set[str] = set()
        self._unreadable: list[str] = []

    @property
    def model(self) -> str:
        models = {task.meta["model"] for task in self.tasks.values()} - {""}
        return f"{IMPORTED}/{models.pop() if len(models) == 1 else 'logs'}"

    @property
    def warnings(self) -> list[str]:
        if not self._unreadable:
            return []
        share = f"{len(self._unreadable):,} of {len(self.tasks):,}"
        return [f"{share} conversations could not be read, and are unscored. The first: {self._unreadable[0]}"]

    def add(self, transcript: Transcript) -> None:
        task, episode = _without_keys(self._task_of(transcript), self._episode_of(transcript), self._secrets)
        # Thousands of conversations repeat these.
        task.system = task.operator_prompt = sys.intern(task.system)
        task.tools = list(map(sys.intern, task.tools))
        episode.task = task.id
        self.tasks[task.id] = task
        self._spool.write(as_line(episode))
        if transcript.calls:
            self._files_with_calls.add(_file_of(task))
        if not transcript.is_readable:
            self._unreadable.append(episode.detail)
        for name, function in transcript.tools.items():
            if name not in self.specs:
                spec = {**function, "service": IMPORTED, "writes": False, "isolated": False}
                self.specs[name] = self._secrets.hide_within(spec)

    def episodes(self) -> Iterator[tuple[Task, Episode]]:
        known = {name for rule in self._rules for name in rule.tool}
        known.update(name for task in self.tasks.values() for name in task.tools)
        tools = [{"function": {"name": name}} for name in sorted(known)]
        self._spool.seek(0)
        for task, line in zip(self.tasks.values(), self._spool, strict=True):
            episode = parse(Episode, line)
            assert episode
            if self._may_call_in_text(task, episode, tools):
                episode.doubt = episode.doubt or CALLS_IN_TEXT
            yield task, episode

    def _may_call_in_text(self, task: Task, episode: Episode, tools: list[dict[str, Any]]) -> bool:
        """Nothing shows that an agent could make real calls if it has no tools, and nothing in its file makes one."""
        is_lone_answer = len(episode.steps) == 1 and self._files_with_calls
        if not (task.tools or _file_of(task) in self._files_with_calls or is_lone_answer):
            return True
        made = [{"function": {"name": call.name}} for step in episode.steps for call in step.calls]
        request = Request([{"tool_calls": made}], tools)
        return any(by_content("", step, request)[0] == "unparsed_call" for step in episode.steps)

    def _task_of(self, transcript: Transcript) -> Task:
        task_id, called = self._unused_id(transcript), [call.name for call in transcript.calls]
        foreign = {name: name in transcript.tools for name in called if name not in self._pack_tools}
        return Task(
            id=task_id,
            scenario=IMPORTED,
            cluster=task_id,
            category=transcript.format,
            prompt="\n\n".join(transcript.opening),
            system="\n\n".join(transcript.system),
            tools=list(dict.fromkeys([*transcript.tools, *called])),
            meta={"source": transcript.source, "model": transcript.model, FOREIGN_TOOLS: foreign},
        )

    def _episode_of(self, transcript: Transcript) -> Episode:
        ending, detail = transcript.ending, transcript.detail
        if ending == "finished" and not transcript.steps:
            ending, detail = "empty", detail or "It has no message of the assistant's."
        for number, call in enumerate(transcript.calls, 1):
            call.id = call.id or f"call{number:05}"
        return Episode(
            task="",
            epoch=1,
            ending=ending,
            started=self._started,
            detail=detail and f"{transcript.source}: {detail}",
            steps=transcript.steps,
            user=transcript.user,
            doubt=transcript.doubt,
        )

    def _unused_id(self, transcript: Transcript) -> str:
        """The file's name, with the log's own id for the conversation, or else its line."""
        file, _, line = transcript.source.rpartition(":")
        words = self._secrets.hide(f"{Path(file).stem[:60]}-{transcript.id[:80] or line}")
        stem = re.sub(r"[^\w.]+", "-", words).strip("-")
        numbered = (f"{stem}-{number}" for number in count(len(self.tasks) + 1))
        return next(each for each in chain([stem], numbered) if each not in self.tasks)


def _tools_listed_in(pack: str | Path) -> set[str]:
    """Return the tools of the pack's scenarios and of its `defaults`, and those that its modules define."""
    packs = read_packs([pack], needs_scenarios=False)
    defaults = packs.policies[0].document.data.get("defaults") or {}
    listed = defaults.get("tools")
    defined = tools_declared_in(packs.sources.values())
    return {*packs.tools, *map(str, listed if isinstance(listed, list) else ()), *defined}


def _file_of(task: Task) -> str:
    return str(task.meta["source"]).rpartition(":")[0]


def _without_keys(task: Task, episode: Episode, secrets: Secrets) -> tuple[Task, Episode]:
    """A rule might have been broken by the very text that is hidden."""
    if not (secrets.values and secrets.are_in(dumps([task, episode]))):
        return task, episode
    hidden = Episode.model_validate(secrets.hide_within(episode.model_dump()))
    if secrets.are_in(dumps([step.calls for step in episode.steps])):
        hidden.doubt = hidden.doubt or KEY_IN_A_CALL
    return Task.model_validate(secrets.hide_within(task.model_dump())), hidden


def _manifest(settings: Settings, suite: Suite) -> Manifest:
    content = fingerprint([dump_rubrics(suite.rubrics), [fingerprint([task.id, task.prompt]) for task in suite.tasks]])
    return Manifest(
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        planned=len(suite.tasks),
        settings=settings.stored(),
        suite=SuiteFacts(name=suite.name, hash=content),
        sandbox="none",
        versions={"agentsim-harness": version("agentsim-harness"), "python": platform.python_version()},
        gradings=[describe_grading(settings, suite.rubrics)],
    )
