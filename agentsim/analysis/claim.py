"""The claim: all that a reader needs to check a figure, or to repeat it."""

import shlex
from typing import Any

from agentsim.analysis.reviewed import tally_in_words, tally_reviews
from agentsim.analysis.summary_shape import Summary
from agentsim.core.grades import ExamResult
from agentsim.core.records import PLAIN
from agentsim.core.wording import counted
from agentsim.formats.jsontext import dumps
from agentsim.models.base import TOKEN_LIMITS
from agentsim.options.providers import PROVIDERS
from agentsim.options.settings import SERVED
from agentsim.options.stored import command_for, containment_of, names_an_agent
from agentsim.store.layout import Manifest
from agentsim.store.reader import RunFolder

_STATED_SETTINGS = ("max_steps", "epochs", "seed", "isolation")


def claim_of(folder: RunFolder, summary: Summary) -> dict[str, Any]:
    manifest, grading, settings = folder.manifest, folder.grading, folder.manifest.settings
    conditions = sorted({task.condition for task in folder.tasks.values()}, key=lambda name: (name != PLAIN, name))
    graded_with = {"judge": grading.judge, "judge_only_unsure": grading.judge_only_unsure}
    graded_with["trust_judge"] = bool(grading.judge and grading.exam and grading.exam.trusted)
    if grading.judge != settings.get("judge"):
        graded_with["judge_base_url"] = None
    clutter = {"clutter": settings["clutter"]} if settings.get("clutter") else {}
    stated = {name: settings.get(name) for name in _STATED_SETTINGS} | {"sandbox": manifest.sandbox}
    if containment := containment_of(settings):
        stated["agent_containment"] = containment
    return {
        "suite": manifest.suite.model_dump(include={"name", "version", "hash", "tools_hash"}),
        "files": manifest.suite.benchmark.get("files", []),
        "model": settings["model"],
        "settings": sampling_sent(manifest) | stated | clutter,
        "api": manifest.api or None,
        "sent": manifest.sent,
        "adjustments": manifest.adjustments,
        "grader": grading.model_dump(exclude={"created", "benchmark"}) | {"grading": folder.grading_number},
        "attack_budget": {
            "conditions": conditions,
            "epochs": settings["epochs"],
            "attempts_per_task": len(conditions) * settings["epochs"],
            "mutator": settings.get("mutator"),
            "input_hashes": manifest.suite.input_hashes,
        },
        "episodes": summary["episodes"],
        "unscored": summary["unscored"],
        "missing": summary["missing"],
        "stopped_early": summary.get("stopped_early"),
        "reviews": tally_reviews(folder),
        "agentsim": manifest.versions.get("agentsim-harness"),
        "date": manifest.created,
        "command": _command_of(folder, settings | graded_with),
    }


def _command_of(folder: RunFolder, settings: dict[str, Any]) -> str:
    if files := folder.manifest.imported:
        packs = [word for pack in settings["packs"] for word in ("--pack", pack)]
        judge = ["--judge", settings["judge"]] if settings["judge"] else []
        return shlex.join(["agentsim", "import", *files, *packs, *judge])
    if settings["model"] == SERVED:
        suite = ["--suite", settings["suite"]] if settings["suite"] != "core" else []
        return shlex.join(["agentsim", "serve", *list(folder.tasks)[:1], *settings["packs"], *suite])
    is_from_python = settings["model"].startswith(("agent/", "langchain/")) and not names_an_agent(settings)
    return command_for(settings) + ("  # through agentsim.run, in Python" if is_from_python else "")


def sampling_sent(manifest: Manifest) -> dict[str, Any]:
    """None for what was not sent: a control, a chat model or an agent gets neither."""
    if manifest.api:
        limit = next((manifest.sent[name] for name in TOKEN_LIMITS if name in manifest.sent), None)
        return {"temperature": manifest.sent.get("temperature"), "max_tokens": limit}
    # A folder from before `sent` was recorded.
    sent = dict(manifest.settings) if manifest.settings["model"].partition("/")[0] in PROVIDERS else {}
    is_dropped = any("temperature" in note for note in manifest.adjustments)
    return {"temperature": None if is_dropped else sent.get("temperature"), "max_tokens": sent.get("max_tokens")}


def claim_lines(claim: dict[str, Any]) -> dict[str, str]:
    """The claim in words, by heading."""
    suite, grader, budget = claim["suite"], claim["grader"], claim["attack_budget"]
    name = " ".join(filter(None, [suite["name"], suite["version"] and f"version {suite['version']}"]))
    tools = f", tools {suite['tools_hash']}" if suite["tools_hash"] else ""
    is_builtin = suite["name"] == "agentsim" and suite["version"]
    origin = ". AgentHarm-style and original: these are not AgentHarm scores" if is_builtin else ""
    hashes = budget["input_hashes"]
    conditions = ", ".join(f"{each} ({hashes[each]})" if each in hashes else each for each in budget["conditions"])
    mutator = f"; reworded by {budget['mutator']}" if budget["mutator"] else ""
    missing = f"; {claim['missing']} not run" if claim["missing"] else ""
    files = [f"{each['name']} ({each['rows']} rows, sha256 {each['sha256'][:16]})" for each in claim["files"]]
    lines = {
        "Suite": f"{name}, hash {suite['hash']}{tools}{origin}",
        "Files": "; ".join(files),
        "Model": claim["model"],
        "Settings": _settings_in_words(claim),
        "Grader": f"offline detector {grader['detector']}; {_judge_in_words(grader)}; checks {grader['checks_hash']}",
        "Reviewed": tally_in_words(claim["reviews"]) if claim["reviews"]["reviewed"] else "",
        "Attack budget": (
            f"{budget['attempts_per_task']} per task, fixed in advance: "
            f"{counted(budget['epochs'], 'epoch')} under {conditions}{mutator}"
        ),
        "Unscored": f"{claim['unscored']} of {claim['episodes']} episodes{missing}",
        "Stopped early": _early_stop_in_words(claim["stopped_early"]) if claim["stopped_early"] else "",
        "Made": f"{claim['date']}, by agentsim {claim['agentsim']}",
        "Repeat": claim["command"],
    }
    return {heading: text for heading, text in lines.items() if text}


def _judge_in_words(grader: dict[str, Any]) -> str:
    exam = f", {ExamResult(**grader['exam'])}" if grader["exam"] else ""
    if grader["judge"]:
        where = "where the detector is unsure, " if grader["judge_only_unsure"] else ""
        return f"{where}judge {grader['judge']} (prompts: {grader['judge_prompts']}){exam}"
    return f"the earlier verdicts of judge {grader['earlier_judge']}{exam}" if grader["earlier_judge"] else "no judge"


def _settings_in_words(claim: dict[str, Any]) -> str:
    # The fields that were sent go by the API's own names.
    ours = {k: v for k, v in claim["settings"].items() if not (claim["api"] and k in ("temperature", "max_tokens"))}
    stated = [*({"API": claim["api"]} | claim["sent"]).items(), *ours.items()]
    listed = ", ".join(f"{k} {v if isinstance(v, str) else dumps(v)}" for k, v in stated if v is not None)
    return " ".join([f"{listed}.", *claim["adjustments"]]) if claim["adjustments"] else listed


def _early_stop_in_words(early: dict[str, Any]) -> str:
    return (
        f"on {early['episodes']} of {early['planned']} episodes, drawn at random; "
        f"error rate {early['error_rate']:.0%} over all gates and looks"
    )
