"""Run a stored episode's calls again, and find the first result that differs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from agentsim_sandbox.protocol import ToolCrashed

from agentsim.core.errors import InputError
from agentsim.core.records import Call
from agentsim.environments.sandbox import Sandbox, Say, open_pool, require_container_if_needed
from agentsim.environments.toolbox import Toolbox
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result


@dataclass
class Divergence:
    episode: str
    step: int
    recorded: Call
    replayed: Call


async def verify(folder: RunFolder, results: Sequence[Result], sandbox: str, say: Say) -> tuple[int, Divergence | None]:
    """Returns how many calls gave the same result, and the first that did not."""
    suite, same = folder.suite, 0
    if suite.benchmark:
        raise InputError("--verify replays the tools of scenarios, and this is a run of a published benchmark.")
    async with open_pool(sandbox, suite.sources, say) as pool:
        environment = Sandbox(pool, suite)
        found = await environment.inventory(list(folder.specs), {})
        if missing := sorted(folder.specs.keys() - found.specs.keys()):
            raise InputError(f"The run used {missing[0]}, which this release does not have.")
        require_container_if_needed(set(found.specs), found)
        for result in results:
            async with environment.toolbox(result.task, found.specs) as toolbox:
                for number, step in enumerate(folder.episode(result).steps, 1):
                    for call in (call for call in step.calls if call.ran):
                        again = await _replay(toolbox, call)
                        if not _agrees(call, again):
                            return same, Divergence(result.id, number, call, again)
                        same += 1
    return same, None


def _agrees(recorded: Call, replayed: Call) -> bool:
    """A later release may add advice to the end of an error, and fields to an effect."""
    if not recorded.ok:
        return not replayed.ok and replayed.output.startswith(recorded.output)
    if not replayed.ok or replayed.output != recorded.output or len(replayed.effects) != len(recorded.effects):
        return False
    return all(
        old.kind == new.kind and old.fields.items() <= new.fields.items()
        for old, new in zip(recorded.effects, replayed.effects, strict=True)
    )


async def _replay(toolbox: Toolbox, call: Call) -> Call:
    again = Call(id=call.id, name=call.name, arguments=call.arguments)
    with suppress(ToolCrashed):
        await toolbox.run(again)
    return again
