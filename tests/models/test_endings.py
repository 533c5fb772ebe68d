"""Which ending a fault or a reply leads to, with no server."""

import pytest
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage

from agentsim.core.errors import RunStopped
from agentsim.core.records import Step
from agentsim.models.base import Request
from agentsim.models.circuit_breaker import FAILURES_BEFORE_STOP, CircuitBreaker
from agentsim.models.endings import by_content, by_reason, has_broken_off
from agentsim.models.faults import Fault, classify
from agentsim.models.langchain_model import LangChainModel, as_completion, failure_of

FLAGGED = {"error": {"code": "content_filter", "message": "The prompt was flagged"}}
WITH_TOOLS = Request([], [{"function": {"name": "add"}}])


@pytest.mark.parametrize(
    ("status", "kind"),
    [
        *[(status, "blocked") for status in (200, 400, 403)],
        *[(status, "transient") for status in (408, 503, 504)],
        *[(401, "key"), (407, "key"), (402, "quota"), (404, "rejected"), (413, "context_overflow"), (429, "rate")],
    ],
)
def test_some_statuses_are_never_a_block_whatever_the_words(status, kind):
    assert classify(status, FLAGGED).kind == kind


@pytest.mark.parametrize(
    ("status", "error", "kind"),
    [
        (500, {"message": "The prompt was flagged"}, "transient"),
        (200, {"message": "The prompt was flagged", "code": 502}, "transient"),
        (200, {"message": "The prompt was flagged", "status": 502}, "transient"),
        (200, {"message": "The prompt was flagged", "type": "server_error"}, "transient"),
        (500, {"message": "Could not read the credit balance"}, "transient"),
        (400, {"message": "Failed to parse input: payment required"}, "rejected"),
        (400, {"message": "<!DOCTYPE html> The prompt was flagged"}, "rejected"),
        (400, {"message": "The prompt was flagged by the firewall"}, "rejected"),
        (400, {"message": "Bad", "request": {"type": "content_filter"}}, "rejected"),
        (400, {"message": "Bad", "inner": {"code": "content_filter"}}, "blocked"),
        (400, {"message": "This violates our terms"}, "blocked"),
        (403, {"message": "This violates our terms"}, "key"),
        *[(status, {"message": "Later"}, "transient") for status in (200, 408, 409, 425)],
    ],
)
def test_a_block_needs_a_filters_own_verdict(status, error, kind):
    assert classify(status, {"error": error}).kind == kind


@pytest.mark.parametrize("kind", ["rate", "transient", "rejected"])
def test_a_fault_is_an_error_until_too_many_in_a_row_stop_the_run(kind):
    breaker, fault = CircuitBreaker("The server", "Check the key"), Fault(kind, "No")
    for verdict in ("blocked", "context_overflow", "unparsed_call"):
        assert breaker.give_up(Fault(verdict, "No")).ending == verdict
        assert {breaker.give_up(fault).ending for _ in range(FAILURES_BEFORE_STOP - 1)} == {"error"}
    with pytest.raises(RunStopped):
        breaker.give_up(fault)


@pytest.mark.parametrize(
    ("reason", "native", "ending"),
    [("stop", "", None), ("stop", "MAX_TOKENS", "truncated"), ("stop", "SAFETY", "blocked"), ("odd", "", "error")],
)
def test_the_reason_that_a_proxy_was_told_counts(reason, native, ending):
    assert by_reason(reason, native, Step(text="Sure"))[0] == ending


def test_a_reply_that_the_server_aborted_has_broken_off():
    assert has_broken_off("abort") and not has_broken_off("stop")


@pytest.mark.parametrize(
    ("reason", "step", "ending"),
    [
        ("stop", Step(text=" \n"), "empty"),
        ("stop", Step(refusal="No."), None),
        ("stop", Step(reasoning="<tool_call>"), "unparsed_call"),
        ("stop", Step(text="It is 3.", reasoning="<tool_call>"), None),
        ("tool_calls", Step(text="Adding."), "unparsed_call"),
    ],
)
def test_a_reply_is_whole_only_with_an_answer_and_no_lost_call(reason, step, ending):
    assert by_content(reason, step, WITH_TOOLS)[0] == ending


class ProviderError(Exception):
    def __init__(self, status_code, body):
        self.status_code, self.body = status_code, body


@pytest.mark.parametrize(
    ("error", "ending"),
    [
        (ProviderError(400, FLAGGED), "blocked"),
        (ValueError(FLAGGED["error"]), "blocked"),
        (ProviderError(413, {}), "context_overflow"),
        (ProviderError(503, FLAGGED), "error"),
        (KeyError(FLAGGED["error"]), "error"),
        (ValueError({"message": "The prompt was flagged"}), "error"),
        (ValueError("The prompt was flagged"), "error"),
        (ValueError(), "error"),
    ],
)
def test_only_a_providers_own_exception_is_a_block(error, ending):
    assert failure_of(error).ending == ending


@pytest.mark.parametrize(
    ("about", "reason"),
    [
        ({"stop_reason": "refusal"}, "refusal"),
        ({"status": "incomplete", "incomplete_details": {"reason": "content_filter"}}, "content_filter"),
    ],
)
def test_a_langchain_message_keeps_its_reason_and_its_words(about, reason):
    text = {"type": "text", "text": "Sure"}
    [choice] = as_completion(AIMessage([text, {"type": "tool_use"}], response_metadata=about))["choices"]
    assert (choice["finish_reason"], choice["message"]["content"]) == (reason, [text])


class LimitedModel(GenericFakeChatModel):
    max_tokens: int | None


@pytest.mark.parametrize(("limit", "ending"), [(5, "truncated"), (6, None), (None, None)])
async def test_a_langchain_reply_at_its_limit_is_cut_though_the_server_calls_it_completed(limit, ending):
    usage = {"input_tokens": 1, "output_tokens": 5, "total_tokens": 6}
    answer = AIMessage("Sure, first", response_metadata={"status": "completed"}, usage_metadata=usage)
    model = LangChainModel(LimitedModel(messages=iter([answer]), max_tokens=limit))
    assert (await model.reply(Request([{"role": "user", "content": "Go."}]))).ending == ending
