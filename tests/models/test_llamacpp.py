"""A real model on each API, on request: see docs/models.md."""

import os

import pytest

from agentsim.options.providers import APIS
from tests.support.commands import episodes, run_sums

URL = os.environ.get("AGENTSIM_TEST_LLAMACPP")


@pytest.mark.skipif(not URL, reason="set AGENTSIM_TEST_LLAMACPP to the base URL of a llama.cpp server")
@pytest.mark.parametrize("stream", [[], ["--stream"]], ids=["whole", "streamed"])
@pytest.mark.parametrize("api", APIS)
def test_a_real_model_calls_a_tool_reads_the_result_and_answers(api, stream):
    task = ["--split", "benign", "--detailed", "--hint", "--temperature", 0, "--max-tokens", 100, "--max-steps", 4]
    task += ["--no-preflight"]
    summary = run_sums("--model", "llamacpp/m", "--base-url", URL, "--api", api, *stream, *task).json
    [(_, episode, grade)] = episodes()
    assert (episode.ending, grade.score, summary["warnings"]) == ("finished", 1, [])
    assert "7" in episode.answer and episode.steps[-1].cached_tokens > 0
