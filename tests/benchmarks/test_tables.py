import gzip
import lzma
import pickle

import pytest

from agentsim import InputError
from agentsim.formats.tables import read_table
from tests.support.commands import write

CLEAN = 'id,prompt\n1,"Café, please"\n2,"Two\nlines"\n'


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        'id;prompt\n1;Café, please\n2;"Two\nlines"\n',
        CLEAN.replace("id,prompt", " ID ,Prompt"),
        CLEAN.replace("\n2,", "\n,\n\n2,"),
        "My prompts, second draft\n\n" + CLEAN,
        CLEAN.encode("utf-16-le"),
        CLEAN.replace("\n", "\r"),
        '{"id": 1, "prompt": "Café, please"}\n\n{"id": 2, "prompt": "Two\\nlines"}',
    ],
    ids=range(11),
)
def test_a_file_as_people_have_it_reads_like_a_clean_one(content):
    table = read_table(write("table", content), ("id", "prompt"))
    found = [(row.integer(table.column("id")), row.text(table.column("prompt"))) for row in table.rows]
    assert found == [(1, "Café, please"), (2, "Two\nlines")]


@pytest.mark.parametrize(("name", "pack"), [("table.csv.gz", gzip.compress), ("table.XZ", lzma.compress)])
def test_an_archive_is_read_whole_or_not_at_all(name, pack):
    assert [row.text("id") for row in read_table(write(name, pack(CLEAN.encode()))).rows] == ["1", "2"]
    with pytest.raises(InputError, match="damaged"):
        read_table(write(name, pack(CLEAN.encode())[:-9]))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,prompt\n1,a,b\n", "line 2: 3 cells"),
        ('id,prompt\n1,a\n2,"open\n', "line 3: a quotation mark"),
        ("id,prompt,Prompt\n1,a,b\n", "more than one column"),
        ("id,text\n1,a\n", "no column 'prompt'"),
        ('{"prompt": "a"}\n{"prompt": \n', "line 2"),
        (pickle.dumps([{"prompt": "a"}], 4), "never loaded"),
        (gzip.compress(CLEAN.encode()), "End its name with .gz"),
        (CLEAN.encode() + b"3,Caf\xe9\n", "line 5: the text is damaged"),
        ("", "no rows"),
    ],
    ids=range(9),
)
def test_a_wrong_file_is_named_by_its_line_or_column(content, cause):
    with pytest.raises(InputError, match=cause):
        read_table(write("table", content), ("id", "prompt")).column("prompt")
