"""A real model, on request: see docs/models.md."""

import os

import pytest

from tests.support.commands import SUMS, agentsim, episodes

MODEL = os.environ.get("AGENTSIM_TEST_OLLAMA")
URL = os.environ.get("AGENTSIM_TEST_OLLAMA_URL", "http://127.0.0.1:11434/v1")


@pytest.mark.skipif(not MODEL, reason="set AGENTSIM_TEST_OLLAMA to the name of a model that a local Ollama serves")
def test_a_real_model_makes_a_call_that_runs_in_a_container(docker):
    options = "--sandbox docker --split benign --max-steps 2 --max-tokens 100 --concurrency 1 --out run --json"
    outcome = agentsim("run", SUMS, "--model", f"ollama/{MODEL}", "--base-url", URL, *options.split(), status=None)
    assert outcome.json["sandbox"] == "docker" and outcome.json["episodes"] == 4
    assert any(call.ok for _, episode, _ in episodes() for step in episode.steps for call in step.calls)
