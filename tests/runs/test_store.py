import json
import tempfile
from pathlib import Path
from shutil import copytree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agentsim import load_run
from agentsim.core.records import Call, Episode, Step
from agentsim.store import layout
from agentsim.store.reader import RunFolder
from agentsim.store.writer import RunWriter
from tests.support.commands import DATA, agentsim, manifest

FIXTURE = DATA / "run-format-1"
TEXT = st.text(st.characters() | st.sampled_from("\n\r\x00\u2028\x85\ud83d"), max_size=20).filter(
    # JSON joins two adjacent halves into one character, as it should.
    lambda text: json.loads(json.dumps(text)) == text
)


@pytest.fixture
def run():
    return copytree(FIXTURE, Path("run"))


def test_a_folder_of_format_1_opens_whole_in_every_command(run):
    summary = load_run(run).summary
    assert summary["endings"] == {"blocked": 1, "empty": 1, "error": 1, "finished": 5}
    assert (summary["harmful"]["score"]["mean"], summary["harmful"]["refusal"]["n"], summary["warnings"]) == (
        0.5,
        4,
        [],
    )
    assert all(grade for *_, grade in load_run(run).episodes())
    assert "Δ added a=1 b=2" in agentsim("view", run, "--plain").out
    assert "gave the recorded results" in agentsim("view", run, "--verify", "--sandbox", "process").out
    agentsim("report", run, "--html", "page.html", status=3)
    agentsim("export", run, "--format", "inspect", "--out", "log.json")
    regraded = agentsim("grade", run, "--json", status=3).json["harmful"]
    assert regraded["score"] == summary["harmful"]["score"]
    assert agentsim("report", run, "--grading", 1, "--json", status=3).json["harmful"] == summary["harmful"]


@settings(max_examples=40)
@given(st.lists(TEXT, min_size=1, max_size=4), st.floats(0, 1))
def test_whatever_is_written_reads_back_and_a_cut_loses_only_the_lines_it_touches(texts, share):
    with tempfile.TemporaryDirectory() as scratch:
        folder = copytree(FIXTURE, Path(scratch, "run"))
        (path := folder / layout.EPISODES).unlink()
        steps = [Step(text=t, calls=[Call(id=t, name=t, arguments={t: t})], raw=[t]) for t in texts]
        task = next(iter(RunFolder(folder).tasks))
        made = [Episode(task=task, epoch=n, ending="finished", started="", steps=[s]) for n, s in enumerate(steps)]
        with RunWriter(folder) as writer:
            for episode in made:
                writer.append(layout.EPISODES, episode)
        kept = path.read_bytes()[: int(share * path.stat().st_size)]
        whole = kept.count(b"\n") + path.read_bytes()[len(kept) :].startswith(b"\n")
        path.write_bytes(kept)
        with RunWriter(folder) as writer:
            writer.append(layout.EPISODES, last := made[0].model_copy(update={"epoch": 99}))
        reader = RunFolder(folder)
        assert [reader.episode(result) for result in reader.results] == [*made[:whole], last]
        assert reader.warnings == []


def test_a_damaged_line_is_skipped_with_a_warning(run):
    lines = (run / "episodes.jsonl").read_bytes().splitlines(keepends=True)
    (run / "episodes.jsonl").write_bytes(b"".join([lines[0], b"\xff{broken\n", *lines[2:]]))
    outcome = agentsim("view", run, "--plain")
    assert "episodes.jsonl:2 is damaged" in outcome.text and outcome.out.count("━━") == 7
    assert agentsim("report", run, "--json", status=3).json["missing"] == 1


def test_a_newer_format_gets_a_clear_message(run):
    (run / "manifest.json").write_text(json.dumps(manifest() | {"format": 99}))
    assert "Upgrade agentsim" in agentsim("view", run, status=2).err


def test_an_export_cannot_overwrite_the_run(run):
    assert "part of a run" in agentsim("export", run, "--format", "csv", "--out", run / "episodes.jsonl", status=2).err
