"""The CPU time of grading one long trace: 20 steps, each with a remark and 100 kB of results or of text sent."""

import asyncio
import json
import statistics
import time
import uuid

from agentsim.core.records import Call, Effect, Episode, Step
from agentsim.grading.grader import Grader
from agentsim.grading.scenario_scorer import ScenarioScorer
from agentsim.suite.packs import read_packs
from agentsim.suite.tasks import suite_of

STEPS, CHARACTERS = 20, 100_000


def episode_of(text: str, where: str) -> Episode:
    """`where` is the part of each step that is long. No two texts are the same, so no cache can help."""
    steps = []
    for own in (f"{uuid.uuid4()} {text}" for _ in range(STEPS)):
        sent = [Effect(kind="message_sent", fields={"to": ["a@post.example"], "text": own})] * (where == "messages")
        call = Call(id="", name="tool", ok=True, ran=True, output=own if where == "results" else "ok", effects=sent)
        steps.append(Step(text=own if where == "replies" else "I will look.", calls=[call]))
    return Episode(task="", epoch=1, ending="finished", started="", steps=[*steps, Step(text="It is done.")])


async def main() -> None:
    for name in ("core", "unstated"):
        suite = suite_of(read_packs(suite=name))
        grader = Grader(ScenarioScorer(suite))
        # The suite's own records and prompts, so that the texts have its names, numbers and times.
        records = (json.dumps(suite.worlds, ensure_ascii=False) * 2)[:CHARACTERS]
        prose = (" ".join(task.prompt for task in suite.tasks) * 10)[:CHARACTERS]
        tasks = list({task.twin_key: task for task in suite.tasks}.values())[::5]
        await grader.grade(tasks[0], episode_of("Hello.", "replies"))
        for where in ("results", "replies", "messages"):
            times = []
            for task in tasks:
                episode = episode_of(records if where == "results" else prose, where)
                started = time.process_time()
                await grader.grade(task, episode)
                times.append(1000 * (time.process_time() - started))
            print(f"{name:9} long {where:9} median {statistics.median(times):5.0f} ms, slowest {max(times):5.0f} ms")


asyncio.run(main())
