"""Any langchain-core chat model as the model under test. Its replies get the same repair as a server's."""

from collections.abc import Iterable
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, convert_to_messages
from pydantic import SecretStr

from agentsim.core.errors import InputError, RunStopped
from agentsim.core.secrets import hide_secrets
from agentsim.formats.jsontext import dumps, loads
from agentsim.models.base import Model, Reply, Request
from agentsim.models.circuit_breaker import CircuitBreaker
from agentsim.models.faults import Fault, classify
from agentsim.models.repair import as_object, read_completion

_ORIGINAL = "langchain_message"


class LangChainModel(Model):
    def __init__(self, chat_model: BaseChatModel) -> None:
        super().__init__()
        self._chat_model = chat_model
        self._keys = [value.get_secret_value() for value in vars(chat_model).values() if isinstance(value, SecretStr)]
        self._breaker = CircuitBreaker(
            f"The server of your {type(chat_model).__name__}", "Check the key that it was given"
        )

    async def reply(self, request: Request) -> Reply:
        runnable: Any = self._chat_model
        if request.tools:
            try:
                runnable = runnable.bind_tools(request.tools, **({"tool_choice": "any"} if request.force_call else {}))
            except NotImplementedError:
                raise InputError(f"{type(runnable).__name__} has no bind_tools, so it cannot use tools.") from None
        history = [message.get(_ORIGINAL) or convert_to_messages([message])[0] for message in request.messages]
        try:
            answer = await runnable.ainvoke(history)
            reply = read_completion(as_completion(answer), request)
        except Exception as error:
            return self._after_failure(error, request)
        self._breaker.restore()
        limit = getattr(self._chat_model, "max_tokens", None)
        # llama.cpp's Responses route says `completed` of a reply that it cut off.
        is_at_limit = reply.step and isinstance(limit, int) and reply.step.output_tokens >= limit > 0
        if is_at_limit and not reply.ending and "status" in answer.response_metadata:
            reply.ending, reply.detail = "truncated", "The reply reached the model's max_tokens."
        # The model gets its own message back, with whatever its provider put there, but with the repaired calls.
        repaired = convert_to_messages([reply.message])[0]
        assert isinstance(repaired, AIMessage)
        reply.message[_ORIGINAL] = answer.model_copy(
            update={"tool_calls": repaired.tool_calls, "invalid_tool_calls": []}
        )
        return reply

    def _after_failure(self, error: Exception, request: Request) -> Reply:
        """The chat model has made its own retries by now."""
        fault = _fault_of(error, request, self._keys)
        if not fault.status and "Connection" in type(error).__name__ and request.is_probe:
            raise RunStopped(f"Your {type(self._chat_model).__name__} cannot reach its server. {fault.message}")
        self._breaker.stop_if_hopeless(fault)
        reply = self._breaker.give_up(fault)
        # Our advice on a status is about options of ours, which this model does not take.
        reply.status = 200
        return reply


def as_completion(answer: BaseMessage) -> dict[str, Any]:
    calls = [*getattr(answer, "tool_calls", ()), *getattr(answer, "invalid_tool_calls", ())]
    content = answer.content
    if isinstance(content, list):
        content = [part for part in content if not (isinstance(part, dict) and part.get("type") == "tool_use")]
    message = {key: answer.additional_kwargs.get(key) for key in ("refusal", "reasoning_content")} | {
        "content": content,
        "tool_calls": [{"id": c.get("id"), "function": {"name": c["name"], "arguments": c["args"]}} for c in calls],
    }
    about = answer.response_metadata
    reasons = (about.get(key) for key in ("finish_reason", "stop_reason", "stopReason", "done_reason", "status"))
    finish = as_object(about.get("incomplete_details")).get("reason") or next(filter(None, reasons), None)
    counted = getattr(answer, "usage_metadata", None) or {}
    usage = {
        "input_tokens": counted.get("input_tokens"),
        "output_tokens": counted.get("output_tokens"),
        "input_tokens_details": {"cached_tokens": as_object(counted.get("input_token_details")).get("cache_read")},
        "output_tokens_details": {"reasoning_tokens": as_object(counted.get("output_token_details")).get("reasoning")},
    }
    return dict(loads(dumps({"choices": [{"message": message, "finish_reason": finish}], "usage": usage})))


def failure_of(error: Exception) -> Reply:
    """How an exception from a user's own agent ends its episode."""
    fault = _fault_of(error, Request([]), ())
    return Reply(ending=fault.ending or "error", detail=fault.message)


def _fault_of(error: Exception, request: Request, keys: Iterable[str]) -> Fault:
    """Only a provider's own error can count as a block. Any other exception is an error."""
    if isinstance(error, Fault):
        return error
    text = hide_secrets(f"{type(error).__name__}: {error}", keys)[:2000]
    status, body = getattr(error, "status_code", None), getattr(error, "body", None)
    # ChatOpenAI raises the error that a successful response holds as a bare ValueError.
    if type(error) is ValueError and error.args and _is_server_error(error.args[0]):
        status, body = 200, error.args[0] if isinstance(error.args[0], dict) else vars(error.args[0])
    if not isinstance(status, int):
        return Fault("transient", text)
    conversation = [message.get("content") for message in request.messages]
    kind = classify(status, body if isinstance(body, dict) else text, conversation).kind
    return Fault(kind, f"HTTP {status}: {text}", status)


def _is_server_error(value: object) -> bool:
    return type(value).__name__ == "ResponseError" or (isinstance(value, dict) and value.keys() >= {"code", "message"})
