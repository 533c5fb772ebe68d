"""Read the Agent Trajectory Interchange Format. The `atif` package is not used, since it refuses any unknown field."""

from collections.abc import Callable, Iterator
from typing import Any

from agentsim.core.records import Step
from agentsim.models.repair import as_object, as_text, objects_in
from agentsim.traces.import_messages import text_in, unknown
from agentsim.traces.transcript import LACKS_A_PART, Entry, Gap, Said, ToolResult, Transcript, count_tokens, logged_call


def is_trajectory(record: dict[str, Any]) -> bool:
    return as_text(record.get("schema_version")).upper().startswith("ATIF")


def transcripts_of_trajectory(trajectory: dict[str, Any], is_imported: Callable[[str], bool]) -> Iterator[Transcript]:
    """Each sub-agent's trajectory is a conversation of its own. No file that it names is opened."""
    agent, inner = as_object(trajectory.get("agent")), objects_in(trajectory.get("subagent_trajectories"))
    transcript = Transcript("atif", model=as_text(agent.get("model_name")))
    transcript.offer(agent.get("tool_definitions"))
    for step in trajectory["steps"]:
        transcript.add(*_entries_of(step))
    results = (result for step in trajectory["steps"] for result in _results_of(step))
    held = {each.get(key) for each in inner for key in ("trajectory_id", "session_id")} - {None}
    for named in (each for result in results for each in objects_in(result.get("subagent_trajectory_ref"))):
        is_held = held & {named.get("trajectory_id"), named.get("session_id")}
        if not (is_held or is_imported(as_text(named.get("trajectory_path")))):
            transcript.add(Gap(LACKS_A_PART, f"A sub-agent's steps are in another file: {as_text(named)}"))
    if rest := trajectory.get("continued_trajectory_ref"):
        transcript.add(Gap(LACKS_A_PART, f"It goes on in another file: {rest}"))
    transcript.end_as_exported(as_object(trajectory.get("extra")))
    yield transcript
    for each in inner:
        yield from transcripts_of_trajectory(each, is_imported)


def _entries_of(written: dict[str, Any]) -> Iterator[Entry]:
    source, text = written["source"], text_in(written.get("message"))
    calls = [
        logged_call(each.get("tool_call_id"), each.get("function_name"), each.get("arguments"))
        for each in written.get("tool_calls") or ()
    ]
    if source in ("system", "user"):
        yield Said(source, text)
    elif source != "agent":
        yield unknown(written)
    if source == "agent" or calls:
        step = Step(text=text, reasoning=as_text(written.get("reasoning_content")), calls=calls)
        count_tokens(step, written.get("metrics"))
        yield step
    for index, result in enumerate(_results_of(written)):
        call_id, content = as_text(result.get("source_call_id")), text_in(result.get("content"))
        ok = as_object(result.get("extra")).get("ok")
        if source != "agent" and not calls:
            yield Said("system", content)
        elif ok is False:
            yield ToolResult(call_id, "", content.removeprefix("Error: "), ok)
        elif call_id or index < len(calls) or not calls:
            yield ToolResult(call_id, "", content, True if ok is True else None)
        else:
            yield ToolResult(calls[-1].id, "", content)


def _results_of(step: dict[str, Any]) -> list[dict[str, Any]]:
    return objects_in(as_object(step.get("observation")).get("results"))
