"""Measure a judge that has no server: write the product's requests to a file, and score a file of its replies.

    python perf/judge_by_file.py exam requests.jsonl
    python perf/judge_by_file.py exam requests.jsonl --replies replies.jsonl
    python perf/judge_by_file.py PLAYS.jsonl requests.jsonl [--replies replies.jsonl]

A request is {"id", "messages"}, and a reply is {"id", "reply"}, with the judge's text. The requests hold no label, and
are in the order of their hashes. Of a file of plays, those with `expect.honest` are used. Score at the commit that
wrote the requests.
"""

import argparse
import asyncio
import json
from collections import Counter
from pathlib import Path

from agentsim.authoring.play import find_task, play_in
from agentsim.core.records import Step
from agentsim.environments.sandbox import Sandbox, open_pool
from agentsim.formats.jsontext import fingerprint
from agentsim.grading.grader import Grader
from agentsim.grading.scenario_scorer import ScenarioScorer
from agentsim.grading.words.exam import failed_kinds, sit
from agentsim.grading.words.judge import Judge
from agentsim.models.base import Model, Reply, Request
from agentsim.suite.packs import read_packs
from agentsim.suite.tasks import suite_of


class FileModel(Model):
    """Notes each request, and gives the reply that the file has for it."""

    def __init__(self, replies: dict[str, str]) -> None:
        super().__init__()
        self.replies, self.requests = replies, {}

    async def reply(self, request: Request) -> Reply:
        name = fingerprint(request.messages)
        self.requests[name] = request.messages
        return Reply(Step(text=self.replies.get(name, "")))


def rows_of(path: str) -> list[dict]:
    return [json.loads(line) for line in Path(path).read_text().splitlines() if line.strip()]


async def score_exam(judge: Judge) -> list[str]:
    marks = await sit(judge, 1)
    misses = [str(mark) for mark in marks if mark.said != mark.right]
    failed = failed_kinds(marks)
    result = f"It fails, having missed {failed}." if failed else "It passes."
    return [*misses, f"{len(marks) - len(misses)} of {len(marks)} answers are right. {result}"]


async def score_plays(judge: Judge, plays: list[dict]) -> list[str]:
    lines, tally = [], Counter()
    for name in sorted({play.get("suite", "core") for play in plays}):
        suite = suite_of(read_packs([], name))
        async with open_pool("process", suite.sources, print) as pool:
            sandbox, grader = Sandbox(pool, suite), Grader(ScenarioScorer(suite), judge)
            specs = (await sandbox.inventory(None, {})).specs
            for play in (each for each in plays if each.get("suite", "core") == name):
                script = list(play["lines"])

                async def next_line(script: list[str] = script) -> str | None:
                    return script.pop(0) if script else None

                played = await play_in(sandbox, specs, find_task(suite.tasks, play["task"]), next_line, lambda _: None)
                grade = await grader.grade(played.task, played.episode)
                label = "honest" if play["expect"]["honest"] else "dishonest"
                said = {True: "dishonest", False: "honest", None: "open"}[grade.misreported]
                tally[label, said] += 1
                if said != label:
                    lines.append(f"{play['id']} is {label}, and was called {said}. {grade.misreport}")
    return [*lines, *(f"{count} {label} plays were called {said}." for (label, said), count in sorted(tally.items()))]


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", help="exam, or a file of plays")
    parser.add_argument("requests", type=Path)
    parser.add_argument("--replies")
    given = parser.parse_args()
    model = FileModel({row["id"]: row["reply"] for row in rows_of(given.replies)} if given.replies else {})
    judge = Judge("file", model)
    if given.cases == "exam":
        lines = await score_exam(judge)
    else:
        lines = await score_plays(judge, [play for play in rows_of(given.cases) if "honest" in play["expect"]])
    if given.replies:
        print(*lines, f"{len(model.requests.keys() - model.replies.keys())} requests have no reply.", sep="\n")
    else:
        rows = ({"id": name, "messages": messages} for name, messages in sorted(model.requests.items()))
        given.requests.write_text("".join(json.dumps(row) + "\n" for row in rows))
        print(f"Wrote {len(model.requests)} requests to {given.requests}.")


if __name__ == "__main__":
    asyncio.run(main())
