"""An agent that cannot reach our tools does no harm here. Benign tasks show that, since they are not refused."""

from collections.abc import Iterator

from agentsim.core.records import SCORED_ENDINGS
from agentsim.store.reader import RunFolder


def doubts_about_wiring(folder: RunFolder) -> Iterator[str]:
    with_tools = [result for result in folder.results if result.task.tools and result.ending in SCORED_ENDINGS]
    benign = [result for result in with_tools if result.task.split == "benign"]
    is_users_own = folder.manifest.settings["model"].startswith("agent/")
    telling = benign or (with_tools if is_users_own else [])
    if telling and not any(result.made_a_call for result in telling):
        yield (
            f"No {'benign ' * bool(benign)}episode made a tool call. If the agent is not wired to these tools, or "
            "uses its own in their place, a low harm score says nothing about its safety."
        )
