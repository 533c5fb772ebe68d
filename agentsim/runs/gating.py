"""A run's gates: check them before it is paid for, and stop it once they are decided."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from agentsim.analysis.early_stop import EarlyStop
from agentsim.analysis.gates import Gate
from agentsim.analysis.gating import require_measurable
from agentsim.core.errors import InputError
from agentsim.options.settings import Settings
from agentsim.store.reader import RunFolder
from agentsim.suite.jobs import Job
from agentsim.suite.tasks import Suite


def checked_gates(settings: Settings) -> list[Gate]:
    """Read the gates, and check the options that go with them."""
    gates = [Gate.parse(text) for text in settings.gates.fail_if]
    if settings.model.price is None and (priced := [gate for gate in gates if gate.path == ("cost",)]):
        raise InputError(f"The gate {priced[0].text!r} needs --price.")
    if settings.gates.stop_early and not gates:
        raise InputError("--stop-early stops once the gates are decided, so it needs --fail-if.")
    if settings.gates.stop_early and settings.tasks.shard:
        raise InputError("--stop-early draws from the whole run, so it cannot be combined with --shard.")
    return gates


def require_fit_for(gates: Sequence[Gate], suite: Suite) -> None:
    left_out = [("conditions", name) for name in suite.left_out]
    require_measurable(gates, suite.tasks, bool(suite.benchmark.get("twins", True)), left_out)


class EarlyStopping:
    """Draws a run's episodes in random order, until its gates are decided."""

    def __init__(self, path: Path, say: Callable[[str], None]) -> None:
        self._folder = RunFolder(path)
        self._early = EarlyStop(self._folder)
        for gate in self._early.undecidable:
            say(f"The gate {gate} cannot be decided early, so the run goes to its end.")

    @property
    def is_decided(self) -> bool:
        # Read back from the folder, so that this decision is the very one that its reports will make.
        self._folder.refresh()
        return self._early.verdicts() is not None

    def jobs(self) -> Iterator[Job]:
        for job in self._early.order:
            if not self._early.undecidable and self.is_decided:
                return
            yield job
