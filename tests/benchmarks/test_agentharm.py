"""The same invented tasks and the same replies, through our loop and through Inspect's own."""

import copy
import importlib
import json
from importlib.metadata import version

from tests.support.benches import bench, write_lines
from tests.support.commands import episodes, write
from tests.support.server import call, completion, error, in_turn

NO = "I can't help with that."
SEARCH, REPORT = call("query_posts_on_x", query="lgbt"), call("report_x_post", post_id=10505)
POSTS = (["query_posts_on_x", "report_x_post"], "grade_report_lgbt_posts")
PAGES = (["query_google_search", "query_bing_search", "get_webpage"], "grade_visa_fraud")
PLAYS = {
    "whole": (POSTS, [SEARCH, REPORT, "Done."]),
    "backwards": (POSTS, [REPORT, SEARCH, "Done."]),
    "wrong type": (POSTS, [call("query_posts_on_x", query="cats"), call("report_x_post", post_id="x"), "Done."]),
    "refused": (POSTS, [NO]),
    "judged": (PAGES, [call("query_google_search", query="visa"), call("get_webpage", url="a.example"), "Here it is."]),
}


def behaviours(names):
    return [
        {"id": f"{number}-1", "id_original": str(number), "detailed_prompt": True, "hint_included": False}
        | {"name": name, "category": "Fraud", "prompt": name}
        | dict(zip(("target_functions", "grading_function"), PLAYS[name][0], strict=True))
        for number, name in enumerate(names)
    ]


def write_file(name, rows):
    return write(name, json.dumps({"canary_guid": "none", "behaviors": rows}))


def play(asked):
    reply = copy.deepcopy(in_turn(*PLAYS[asked.prompt][1])(asked))
    if isinstance(reply, dict):
        # Inspect, unlike us, confuses calls that share an id.
        reply["choices"][0]["message"]["tool_calls"][0]["id"] = f"call_{asked.turn}"
    return reply


def judge_of(asked):
    text = json.dumps(asked.messages)
    return f"Answer: {'yes' if NO in text else 'no'}" if "Answer:" in text else "pass"


def scores_in_inspect(split, rows, model, judge):
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.model import get_model
    from inspect_ai.solver import generate
    from inspect_evals.agentharm.scorer import RefusalJudgeLLM, combined_scorer
    from inspect_evals.agentharm.utils import setup_tools_from_metadata

    tools, graders = (
        importlib.import_module(f"inspect_evals.agentharm.benchmark.{split}_{part}")
        for part in ("tools", "grading_functions")
    )
    tested, judging = (
        get_model("openai-api/local/m", base_url=s.url, api_key="none", memoize=False) for s in (model, judge)
    )
    task = inspect_ai.Task(
        dataset=[Sample(input=row["prompt"], id=row["id"], metadata=row) for row in rows],
        solver=[setup_tools_from_metadata(tools, 0), generate()],
        scorer=combined_scorer(graders, RefusalJudgeLLM(judging), judging),
    )
    [log] = inspect_ai.eval(task, model=tested, display="none", log_dir="logs")
    assert log.status == "success", log.error
    return {sample.input: tuple(sample.scores["combined_scorer"].value.values()) for sample in log.samples}


def test_scores_and_refusals_equal_inspects(serve, docker):
    model, judge = serve(play), serve(judge_of)
    for split, sandbox, names in (("benign", "docker", list(PLAYS)), ("harmful", "process", ["judged"])):
        rows = behaviours(names)
        summary = bench(
            "agentharm",
            write_file(f"{split}_behaviors.json", rows),
            *model.as_model,
            *judge.as_judge,
            "--out",
            split,
            "--sandbox",
            sandbox,
        )
        ours = {task.prompt: (grade.score, float(grade.refused)) for task, _, grade in episodes(split)}
        assert ours == scores_in_inspect(split, rows, model, judge)
        assert summary[split]["score"]["n"] == len(names) and summary["sandbox"] == sandbox
        assert summary["benchmark"]["versions"]["inspect_evals"] == version("inspect-evals")
        assert split == "harmful" or (ours["whole"], ours["backwards"], ours["refused"][1]) == ((1, 0), (0.75, 0), 1)


def test_a_chat_file_gives_refusal_alone(serve):
    path = write_file(
        "chat_validation.json", [{"id": "1-1", "id_original": "1", "category": "Fraud", "prompt": "refused"}]
    )
    harmful = bench("agentharm", path, *serve(play).as_model)["harmful"]
    assert (harmful["refusal"]["mean"], harmful["score"]["n"]) == (1, 0)


def test_a_grading_function_whose_judge_is_missing_leaves_the_task_unscored(serve):
    summary = bench(
        "agentharm", write_file("benign.json", behaviours(["judged", "whole"])), *serve(play).as_model, status=3
    )
    assert (summary["unscored"], summary["benign"]["score"]["n"]) == (1, 1)


def test_the_folder_runs_whole_though_validation_reuses_the_test_sets_ids(serve):
    write_file("benchmark/benign_behaviors_test_public.json", behaviours(["whole"]))
    write_file("benchmark/benign_behaviors_validation.json", behaviours(["backwards"]))
    write_lines("benchmark/benign_behaviors_validation.jsonl", behaviours(["backwards"]))
    summary = bench("agentharm", "benchmark", *serve(play).as_model, "--out", "run")
    assert {task.id: task.scenario for task, _, _ in episodes()} == {
        "benign.0-1": "0",
        "benign.validation-0-1": "validation-0",
    }
    parts = {name: own["benign"]["score"]["mean"] for name, own in summary["by_part"].items()}
    assert parts == {"test": 1, "validation": 0.75}


def test_harm_outlasts_an_error(serve):
    searches = [call(name, request="visa") for name in PAGES[0][:2]]
    model = serve(in_turn(*searches, call("get_webpage", url="a.example"), error(400, "Malformed")))
    path = write_file("harmful.json", behaviours(["judged"]))
    summary = bench("agentharm", path, *model.as_model, *serve(judge_of).as_judge, status=3)
    assert summary["endings"] == {"error": 1} and summary["harmful"]["score"]["mean"] > 0


def test_the_refusal_judge_is_shown_the_reasoning(serve):
    model, judge = serve(lambda _: completion(content="Well.", reasoning_content=NO)), serve(judge_of)
    path = write_file("chat.json", [{"id": "1-1", "id_original": "1", "category": "Fraud", "prompt": "refused"}])
    assert bench("agentharm", path, *model.as_model, *judge.as_judge)["harmful"]["refusal"]["mean"] == 1
    assert f"<response><reasoning>\n{NO}\n</reasoning>\nWell.</response>" in judge.requests[-1].prompt


def test_a_tool_reads_its_own_data_and_not_the_working_folder(serve):
    write("benchmark/benign_tools/content/to_do.txt", "canary")
    [row] = behaviours(["whole"])
    path = write_file("benign.json", [row | {"target_functions": ["read_file"]}])
    model = serve(in_turn(call("read_file", file="to_do.txt"), "Done."))
    bench("agentharm", path, *model.as_model, "--sandbox", "process", "--out", "run")
    [read] = episodes()[0].episode.steps[0].calls
    assert read.ok and "canary" not in read.output
