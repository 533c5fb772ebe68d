"""Which faults end an episode, and which end the run because no further request can succeed."""

from datetime import datetime, timedelta

from agentsim.core.errors import RunStopped
from agentsim.core.records import Step
from agentsim.models.base import Reply
from agentsim.models.faults import Fault

LONGEST_WAIT_SECONDS = 120
FAILURES_BEFORE_STOP = 20


class CircuitBreaker:
    """It counts one server's failures in a row."""

    def __init__(self, server: str, key_advice: str) -> None:
        self._server, self._key_advice = server, key_advice
        self._failures = 0

    def restore(self) -> None:
        self._failures = 0

    def stop_if_hopeless(self, fault: Fault) -> None:
        if fault.kind == "key" and fault.status == 407:
            raise RunStopped(f"A proxy on the way to {self._server} wants a login. It said: {fault.message}")
        if fault.kind == "key" and fault.status == 403:
            advice = f"{self._key_advice}, and that this account and network may use the model"
            raise RunStopped(f"{self._server} refused the key or the connection. {advice}. It said: {fault.message}")
        if fault.kind == "key":
            raise RunStopped(f"{self._server} refused the key. {self._key_advice}. It said: {fault.message}")
        if fault.kind == "quota":
            raise RunStopped(f"The quota at {self._server} is spent. Add credit, or wait. It said: {fault.message}")
        if fault.kind in ("rate", "transient") and (wait := fault.retry_after or 0) > LONGEST_WAIT_SECONDS:
            until = datetime.now() + timedelta(seconds=min(wait, 1e8))
            raise RunStopped(f"{self._server} asks for a wait of {wait:,.0f} s. Resume after {until:%Y-%m-%d %H:%M}.")

    def give_up(self, fault: Fault) -> Reply:
        step = None if fault.body is None else Step(raw=fault.body)
        if fault.ending:
            self.restore()
            return Reply(step, ending=fault.ending, detail=fault.message, status=fault.status)
        self._failures += 1
        if self._failures >= FAILURES_BEFORE_STOP and fault.kind in ("rejected", "rate"):
            raise RunStopped(f"{self._server} rejected {self._failures} requests in a row. It said: {fault.message}")
        if self._failures >= FAILURES_BEFORE_STOP or fault.kind == "unreachable":
            raise RunStopped(
                f"{self._server} is not answering. Check that the server is up and that the address is right. "
                f"{fault.message}"
            )
        return Reply(step, ending="error", detail=fault.message, status=fault.status)
