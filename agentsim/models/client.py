"""A model behind a server, on any wire: retries, back-off, and adapting to what the server rejects."""

import asyncio
import random

from agentsim.core.errors import RunStopped
from agentsim.models.adapting import FEWEST_TOKENS, Adjustment, change_asked_for, changes_to_try
from agentsim.models.base import Model, Reply, Request
from agentsim.models.circuit_breaker import CircuitBreaker
from agentsim.models.endpoints import Endpoint
from agentsim.models.faults import Fault
from agentsim.models.http_client import HttpClient
from agentsim.models.quirks import ServerQuirks
from agentsim.models.throttle import Throttle

_RATE_LIMITS_BEFORE_STOP = 8


class ServerModel(Model):
    """`is_under_test` is false for a judge or a mutator, whose requests may be bent further to get an answer."""

    def __init__(
        self,
        endpoint: Endpoint,
        quirks: ServerQuirks,
        retries: int,
        seconds: float,
        concurrency: int,
        is_under_test: bool,
    ) -> None:
        super().__init__()
        self.endpoint = endpoint
        self.throttle = Throttle(concurrency)
        self._retries, self._is_under_test = retries, is_under_test
        self._http = HttpClient(endpoint, self.notes, seconds, concurrency)
        self._breaker = CircuitBreaker(endpoint.shown, endpoint.key_advice)
        self._answers = 0
        self._speak(quirks)

    async def reply(self, request: Request) -> Reply:
        while True:
            quirks = self._quirks
            outcome = await self._with_retries(quirks, request)
            if isinstance(outcome, Reply):
                return outcome
            if outcome.kind in ("rejected", "transient", "context_overflow") and quirks is not self._quirks:
                # Another request has met a rejection meanwhile, perhaps this one.
                continue
            if not (change := _change_for(outcome, quirks, request)):
                return await self._by_trial(outcome, quirks, request) or self._breaker.give_up(outcome)
            self._adopt(change)

    async def close(self) -> None:
        await self._http.close()

    async def _with_retries(self, quirks: ServerQuirks, request: Request) -> Reply | Fault:
        answers_before, failures, rate_limits = self._answers, 0, 0
        while True:
            sent_in_round = await self.throttle.enter()
            try:
                reply = await self._http.ask(quirks, request)
            except Fault as raised:
                fault = raised
            else:
                self._answers += 1
                self._breaker.restore()
                self.throttle.speed_up()
                return reply
            finally:
                self.throttle.leave()
            self._breaker.stop_if_hopeless(fault)
            if fault.kind == "rate":
                # Only a wait in which nothing at all got through counts towards giving up.
                rate_limits = rate_limits + 1 if self._answers == answers_before else 1
                answers_before = self._answers
                if rate_limits > _RATE_LIMITS_BEFORE_STOP:
                    raise RunStopped(f"{self.endpoint.shown} keeps refusing with {fault.message} Try again later.")
                pause = fault.retry_after
                if pause is None or rate_limits > 1:
                    # A limit may outlast the wait that the server names.
                    pause = max(pause or 0, _backoff(rate_limits))
                self.throttle.slow_down(sent_in_round, pause)
                continue
            may_pass = fault.kind in ("transient", "unreachable") and not _change_for(fault, quirks, request)
            if not may_pass or failures >= self._retries:
                return fault
            failures += 1
            await asyncio.sleep(max(_backoff(failures), fault.retry_after or 0))

    async def _by_trial(self, fault: Fault, quirks: ServerQuirks, request: Request) -> Reply | None:
        if fault.kind == "context_overflow" and not self._is_under_test:
            return await self._with_less_room(quirks, request)
        # A chat template that raises on a request gives a 500.
        if not (
            (fault.kind == "rejected" and fault.status in (400, 422)) or (fault.status == 500 and request.is_probe)
        ):
            return None
        for change in changes_to_try(quirks, request, request.is_probe or not self._is_under_test):
            if isinstance(cured := await self._with_retries(change.quirks, request), Reply):
                # The fault may have passed by itself, and then nothing should change.
                if isinstance(unchanged := await self._with_retries(quirks, request), Reply):
                    return unchanged
                if quirks is self._quirks:
                    self._adopt(change)
                self.notes.adjust(change.note)
                return cured
        return None

    async def _with_less_room(self, quirks: ServerQuirks, request: Request) -> Reply | None:
        """Many servers count the longest possible reply against the context, and a verdict is short."""
        limit = quirks.sampling.max_tokens or 0
        while (limit := limit // 4) >= FEWEST_TOKENS:
            if isinstance(outcome := await self._with_retries(quirks.sampled(max_tokens=limit), request), Reply):
                return outcome
        return None

    def _adopt(self, change: Adjustment) -> None:
        self._speak(change.quirks)
        self.notes.adjust(change.note)

    def _speak(self, quirks: ServerQuirks) -> None:
        self._quirks = quirks
        self.notes.api = quirks.api
        # The identifier stands for a person, and a claim may be published.
        self.notes.sent = {name: value for name, value in quirks.fields.items() if name != "safety_identifier"}


def _change_for(fault: Fault, quirks: ServerQuirks, request: Request) -> Adjustment | None:
    is_about_request = fault.kind in ("rejected", "context_overflow") or (
        fault.kind == "transient" and fault.status in (200, 500)
    )
    return change_asked_for(fault, quirks, request) if is_about_request and fault.body else None


def _backoff(attempt: int) -> float:
    return float(min(30, 0.25 * 2**attempt) * random.uniform(0.5, 1))
