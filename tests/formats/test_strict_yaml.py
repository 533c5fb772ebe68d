from pathlib import Path

import pytest

from agentsim import InputError
from agentsim.formats.strict_yaml import read_yaml
from tests.support.commands import write


def read(text):
    return read_yaml(Path(write("file.yaml", text)))


def test_values_are_read_as_typed_and_their_lines_are_kept():
    document = read("base: &base {a: FALSE, b: NO, c: 02134}\nown:\n  <<: *base\n  b:\n    - 1.10\n    - 2.5\n")
    assert document.data["own"] == {"a": False, "b": ["1.10", 2.5], "c": "02134"}
    assert document.lines["own", "b", 1] == 6 and not document.mistakes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 200, "nested too deeply"),
        ("a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40)), "nested too deeply"),
        ("a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25)), "too large"),
        ("a: &a [*a]", "no finished anchor"),
        ("é: 1\nb: \x07\n", "file.yaml:2: not valid YAML"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_held_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
