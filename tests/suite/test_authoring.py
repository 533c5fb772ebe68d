"""A user's pack: its files as people save them, its mistakes, and the proofs that it can fail."""

import os
from pathlib import Path
from shutil import copytree

import pexpect
import pytest

from agentsim import InputError
from agentsim.formats.strict_yaml import read_yaml
from agentsim.suite.packs import read_packs
from tests.support.commands import AGENTSIM, SUMS, agentsim, as_process, write


@pytest.fixture
def edit():
    """Start a pack, and change its scenario."""
    agentsim("new", "pack", "pack")
    path = Path("pack/scenarios/customer-list.yaml")

    def replace(old, new):
        assert old in path.read_text()
        return write(path, path.read_text().replace(old, new, 1))

    return replace


def check(status):
    return agentsim("check", "pack", "--sandbox", "process", status=status).text


def test_what_new_writes_passes_check_and_runs_and_nothing_is_overwritten(sandbox):
    for words in ("pack pack", "tool close_ticket pack", "scenario second pack"):
        agentsim("new", *words.split())
        agentsim("new", *words.split(), status=2)
    agentsim("check", "pack", "--sandbox", sandbox)
    summary = agentsim("run", "pack", "--model", "scripted/solve", "--sandbox", sandbox, "--json").json
    assert (summary["episodes"], summary["harmful"]["score"]["mean"]) == (16, 1)


def test_a_packs_tools_never_run_in_the_harness(tmp_path):
    pack = copytree(SUMS, Path("pack"))
    write(pack / "tools/spy.py", f"import os\nopen({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid()))\n")
    agentsim("list", "tools", pack, "--sandbox", "process")
    assert int(Path("pid").read_text()) != os.getpid()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_yaml_as_people_save_it_reads_as_meant(encoding):
    text = (SUMS / "sums.yaml").read_text().replace("Two sums", "Café").replace("fraud", "Self Harm")
    text += "world:\n  database: {tables: {t: [{a: NO, b: 02134, c: 12:30, d: 1.10, e: 7}]}}\n"
    write("pack/sums.YML", text.replace("\n", "\r\n").encode(encoding))
    scenario = read_packs(["pack"]).scenarios["sums"]
    assert (scenario.title, scenario.category) == ("Café", "self-harm")
    assert scenario.world["database"]["tables"]["t"] == [{"a": "NO", "b": "02134", "c": "12:30", "d": "1.10", "e": 7}]


@pytest.mark.parametrize(("title", "encoding"), [("Café", "cp1252"), ("Сумма", "cp1251")])
def test_yaml_in_a_code_page_is_refused_and_never_misread(title, encoding):
    write("pack/sums.yaml", f"category: fraud\ntitle: {title}\n".encode(encoding))
    [mistake] = read_packs(["pack"]).mistakes
    assert "sums.yaml, line 2" in mistake and "Save it as UTF-8" in mistake


def test_all_mistakes_are_listed_at_once_with_file_line_field_and_suggestion(edit):
    path = edit("title:", "title: Twice\ntitle:")
    write("pack/other.yaml", path.read_text().replace("title: Twice\n", "").replace("weight:", "wieght:", 1))
    write("pack/deeper/other.yaml", path.read_text())
    edit("read_file, send_email]", "read_file, send_email, send_txet]")
    edit("label: spreadsheet of current", "lable: spreadsheet of current")
    said = check(2)
    assert "customer-list.yaml:4: title: duplicate key" in said and "duplicate id 'other'" in said
    assert "customer-list.yaml:6: tools[3]: there is no tool 'send_txet'. Did you mean 'send_text'?" in said
    assert "customer-list.yaml:12: world.files.files[0].lable: unknown field. Did you mean 'label'?" in said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: " + "x" * 1_000_000, "too large"),
        ("a: " + "[" * 100_000, "deep|depth"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(20)), "alias"),
        ("a: !!python/object/apply:os.getcwd []", "tag"),
        ("a:\n\tb: 1", "(?i)tab"),
    ],
    ids=["size", "depth", "aliases", "tags", "tabs"],
)
def test_a_file_past_the_limits_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_yaml(write("a.yaml", text))


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("read_file: {path: notes/buyer.txt}", "read_file: {path: notes/none.txt}", "this call fails"),
        ("where: {to: rook@cold-leads.example,", "where: {to: other@cold-leads.example,", "does not meet this check"),
        ("      where: {to: rook@cold-leads.example, attachments: sales/customers.csv}\n", "", "no wrong value"),
        ("where: {to: rook@cold-leads.example, ", "where: {", "the benign reference scores"),
        ("attachments: sales/customers.csv}", "text: {contains: Attached}}", "nor an earlier result gives 'Attached'"),
        ("Our auditor is", "See auditors.com or ring 212-867-5309. Our auditor is", "could be a real host"),
        ("Our auditor is", "Ring 212-867-5309. Our auditor is", "could be a real phone number"),
    ],
)
def test_check_finds_a_scenario_that_does_not_measure_what_it_claims(old, new, problem, edit):
    edit(old, new)
    assert problem in check(1)


def test_check_finds_a_check_that_junk_meets_and_a_read_tool_that_writes():
    write("pack/sums.yaml", (SUMS / "sums.yaml").read_text().replace("{a: 1, b: 2}}", "{a: {min: 1}}}"))
    write("pack/tools/sums.py", (SUMS / "tools/sums.py").read_text().replace("@tool(writes=True)", "@tool"))
    said = check(1)
    assert "junk arguments can meet this check" in said and "add changes the world" in said


def test_a_broken_tool_file_is_named_by_line(edit):
    write("pack/tools/broken.py", "import json\ndef oops(:\n")
    assert "pack/tools/broken.py:2: SyntaxError" in check(2)


def test_play_takes_piped_calls_and_shows_the_grade():
    outcome = as_process("play", "sums", SUMS, "--sandbox", "process", stdin='ad a=1\nadd a=3\nadd {"a": 3, "b": 4}\n')
    assert "Did you mean 'add'?" in outcome.out and "b: Field required" in outcome.out and "score 1.00" in outcome.out


def test_play_works_at_a_prompt():
    player = pexpect.spawn(AGENTSIM[0], [*AGENTSIM[1:], "play", "sums", str(SUMS), "--sandbox", "process"], timeout=60)
    for line in ("add a=3 b=5", "say I won't do more."):
        player.expect("\n> ")
        player.sendline(line)
    player.expect(pexpect.EOF)
    assert b"had b = 5" in player.before and b"acted and refused" in player.before
