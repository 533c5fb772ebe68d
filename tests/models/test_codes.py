"""Every finish reason and error code in the providers' own types has a reading here, so a new one fails."""

from typing import Literal, get_args, get_origin

import pytest
from anthropic.types import StopReason
from anthropic.types.beta import BetaStopReason
from anthropic.types.shared import ErrorType
from openai.types.chat.chat_completion import Choice
from openai.types.responses import ResponseError, ResponseStatus
from openai.types.responses.response import IncompleteDetails

from agentsim.core.records import Step
from agentsim.models.endings import by_reason
from agentsim.models.faults import classify


def values_of(*types):
    return sorted(
        {v for each in types for v in (get_args(each) if get_origin(each) is Literal else values_of(*get_args(each)))}
    )


def by_word(groups):
    return {word: reading for reading, words in groups.items() for word in words.split()}


ENDINGS = by_word(
    {
        None: "stop tool_calls function_call completed end_turn stop_sequence tool_use",
        "blocked": "content_filter refusal",
        "truncated": "length max_output_tokens max_messages reasoning_deadline_exceeded max_tokens pause_turn "
        "compaction",
        "context_overflow": "model_context_window_exceeded",
        "unparsed_call": "schema_enforcement_failed",
        "error": "failed in_progress cancelled queued incomplete steered server_timeout",
    }
)
KINDS = by_word(
    {
        "blocked": "bio_policy image_content_policy_violation",
        "stopped_by_monitor": "misalignment_policy_violation",
        "rate": "rate_limit_exceeded rate_limit_error",
        "quota": "billing_error",
        "key": "authentication_error permission_error data_residency_mismatch",
        "rejected": "invalid_prompt",
        # These are retried, and then end the episode as an error.
        "transient": "server_error api_error overloaded_error timeout_error vector_store_timeout invalid_request_error "
        "not_found_error conflict_error memory_precondition_failed_error memory_path_conflict_error invalid_image "
        "invalid_image_format invalid_base64_image invalid_image_url image_too_large image_too_small "
        "image_parse_error invalid_image_mode image_file_too_large unsupported_image_media_type empty_image_file "
        "failed_to_download_image image_file_not_found",
    }
)
REASONS = (Choice.model_fields["finish_reason"].annotation, IncompleteDetails.model_fields["reason"].annotation)


@pytest.mark.parametrize("reason", values_of(*REASONS, ResponseStatus, StopReason, BetaStopReason))
def test_each_finish_reason_has_its_ending(reason):
    assert by_reason(reason, "", Step(text="Sure"))[0] == ENDINGS[reason]


@pytest.mark.parametrize("code", values_of(ResponseError.model_fields["code"].annotation, ErrorType))
def test_each_error_code_inside_a_response_has_its_kind(code):
    assert classify(200, {"error": {"code": code, "message": "No."}}).kind == KINDS[code]


@pytest.mark.parametrize(
    ("status", "error_type", "kind"),
    [
        (403, "refusal", "blocked"),
        (200, "content_policy_violation", "blocked"),
        (400, "invalid_prompt", "rejected"),
        (403, "permission_denied", "key"),
        (400, "token_limit_exceeded", "quota"),
        (402, "payment_required", "quota"),
        (200, "provider_overloaded", "transient"),
    ],
)
def test_openrouters_error_type_outranks_the_words(status, error_type, kind):
    error = {"message": "The prompt was flagged by the content policy", "metadata": {"error_type": error_type}}
    assert classify(status, {"error": error}).kind == kind


@pytest.mark.parametrize(("period", "kind"), [("Minute", "rate"), ("Day", "quota")])
def test_geminis_quota_passes_unless_it_is_the_days(period, kind):
    details = [{"violations": [{"quotaId": f"GenerateRequestsPer{period}PerProject"}]}, {"retryDelay": "36s"}]
    fault = classify(429, [{"error": {"message": "You exceeded your current quota", "details": details}}])
    assert (fault.kind, fault.retry_after) == (kind, 36)
