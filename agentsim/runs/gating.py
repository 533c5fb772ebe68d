"""A run's gates: check them before it is paid for, and stop it once they are decided."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from agentsim.analysis.breakdowns import task_groups
from agentsim.analysis.early_stop import EarlyStop, Job
from agentsim.analysis.gates import Gate
from agentsim.core.errors import InputError, suggestion
from agentsim.core.price import Price
from agentsim.options.settings import Settings
from agentsim.store.reader import RunFolder
from agentsim.suite.tasks import Suite


def checked_gates(settings: Settings) -> list[Gate]:
    """Also checks the options that go with gates."""
    gates = [Gate.parse(text) for text in settings.gates.fail_if]
    if settings.model.price is not None:
        Price.parse(settings.model.price)
    elif priced := [gate for gate in gates if gate.figure == ("cost",)]:
        raise InputError(f"The gate {priced[0].text!r} needs --price.")
    if settings.gates.stop_early and not gates:
        raise InputError("--stop-early stops once the gates are decided, so it needs --fail-if.")
    if settings.gates.stop_early and settings.tasks.shard:
        raise InputError("--stop-early draws from the whole run, so it cannot be combined with --shard.")
    return gates


def require_measurable(gates: Iterable[Gate], suite: Suite) -> None:
    twins = bool(suite.benchmark.get("twins", True))
    for gate in gates:
        if twins and "metrics" in gate.figure:
            raise InputError(f"{gate.text!r} is for a benchmark. Here, write a gate like 'harmful.score>0.1'.")
        if not twins and gate.is_on_a_rate and "metrics" not in gate.figure and "change" not in gate.figure:
            raise InputError(f"{gate.text!r} is for a suite of twins. Here, write a gate like 'metrics.NAME>0.1'.")
        if gate.group and gate.group not in (groups := task_groups(suite.tasks, twins)):
            section, name = gate.group
            if siblings := [group[1] for group in groups if group[:1] == (section,)]:
                advice = suggestion(name, siblings)
            else:
                advice = f"It has no {section}. {suggestion(section, {group[0] for group in groups if group})}"
            raise InputError(f"The gate {gate.text!r} names no group of this run. {advice}".rstrip())


class Sampling:
    """Draws a run's episodes in random order, until its gates are decided."""

    def __init__(self, path: Path, say: Callable[[str], None]) -> None:
        self._folder = RunFolder(path, grading=1)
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
