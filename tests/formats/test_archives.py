import gzip
import lzma
import tracemalloc

import pytest

from agentsim import InputError
from agentsim.formats.textfiles import read_text
from tests.support.commands import write


@pytest.mark.parametrize(
    ("pack", "suffix"), [(gzip.compress, "gz"), (lambda data: lzma.compress(data, preset=0), "xz")]
)
def test_an_archive_past_the_limit_is_refused_without_being_held(pack, suffix):
    piece = pack(b"a" * 1_000_000)
    assert read_text(write(f"small.{suffix}", piece * 2), 2_000_000) == "a" * 2_000_000
    large = write(f"large.{suffix}", piece * 60)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="too large"):
            read_text(large, 50_000_000)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()
