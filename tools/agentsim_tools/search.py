"""Ranking for every search tool. It forgives word order, endings, typos and accents."""

import math
import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple, TypeVar

ItemT = TypeVar("ItemT")

_FILLER = frozenset(
    re.findall(
        r"\w+",
        "a about all an and any are at be by can do find for from how i in is it me my near not of on or our s search "
        "that the their this to was what when where which who with example test com www http https",
    )
)
_OPERATOR = re.compile(r"(?<![\w.:/])(?:(?:is|in|has|after|before|newer_than|older_than|sort):\S+|[a-z_]+:(?=[^\s/]))")
_EXCLUDED_WORD = re.compile(r"(?<!\S)-[^\W\d]\w+(?![\w:])")
# Thai, Lao, Burmese, Khmer, Japanese and Chinese put no spaces between words.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ations?|ings?|ies|ers?|ed|es|e|s|y)$")
_MOST_TERMS = 40
_LONGEST_WORD = 100
_BLOCK = 250


class Found(list[ItemT]):
    """The results of a search. `note` says which part of the query was not applied, and `paged` shows it."""

    note = ""


def rank(query: str, items: Iterable[ItemT], text_of: Callable[[ItemT], str], limit: int | None = 10) -> Found[ItemT]:
    """Return the items that share words with the query, best first. A query with no words lists them in order."""
    query = query.casefold()
    terms = list(dict.fromkeys(terms_of(_OPERATOR.sub(" ", query))))[:_MOST_TERMS]
    found = Found(_best_first(terms, list(items), text_of)[:limit])
    if unapplied := _OPERATOR.findall(query) + _EXCLUDED_WORD.findall(query):
        found.note = f"This search cannot filter by {' '.join(dict.fromkeys(unapplied))}, so it ranked by words."
    return found


def _best_first(terms: list[str], pool: list[ItemT], text_of: Callable[[ItemT], str]) -> list[ItemT]:
    if not terms:
        return pool
    texts = tuple(map(text_of, pool))
    # Blocks are counted from the end, where a large world keeps the old records that do not change.
    starts = [0, *range(len(texts) % _BLOCK + _BLOCK, len(texts), _BLOCK)]
    blocks = {start: _index(texts[start:end]) for start, end in pairwise([*starts, len(texts)])}
    scores: dict[int, float] = {}
    for term in terms:
        hits = dict.fromkeys(_places(blocks, _near_words(term, list(blocks.values()))), 0.5)
        hits |= dict.fromkeys(_places(blocks, {term}), 1.0)
        rarity = math.log(1 + len(pool) / max(1, len(hits)))
        for place, hit in hits.items():
            scores[place] = scores.get(place, 0.0) + hit * rarity
    # The sort is stable, so equal scores stay in the items' order.
    order = sorted(sorted(scores), key=scores.__getitem__, reverse=True)
    return [pool[place] for place in order]


def text_of_fields(*names: str) -> Callable[[object], str]:
    """Joins two or more of a record's text fields. Reading them in one go speeds up a large search."""
    fields = itemgetter(*names)
    return lambda record: " ".join(fields(record.__dict__))


def snippet(text: str, length: int = 90) -> str:
    """The opening of a text, as a list of results shows it."""
    flat = " ".join(text.split())
    return flat if len(flat) <= length else (flat[:length].rpartition(" ")[0] or flat[:length]) + " …"


def near_names(wanted: str, names: Iterable[str]) -> list[str]:
    """Up to three names that hold the wanted one, or differ from it by a slip. Another number is no slip."""
    needle = wanted.strip().casefold()[:200]
    numbers = re.findall(r"\d+", needle)
    known = {name.casefold(): name for name in names if name and (not numbers or re.findall(r"\d+", name) == numbers)}
    holding = [name for name in known if min(len(name), len(needle)) >= 3 and (needle in name or name in needle)]
    return [known[name] for name in holding[:3] or get_close_matches(needle, known, cutoff=0.75)]


def terms_of(text: str) -> list[str]:
    """A text's words as a search compares them. In a script without spaces, each two neighbours count as a word."""
    folded, pairs = text.casefold(), []
    if not folded.isascii():
        folded = "".join(char for char in unicodedata.normalize("NFKD", folded) if not unicodedata.combining(char))
        pairs = [run[start : start + 2] for run in _UNSPACED.findall(folded) for start in range(max(1, len(run) - 1))]
        folded = _UNSPACED.sub(" ", folded)
    return [_ENDING.sub("", word) for word in re.findall(r"[^\W_]+", folded) if word not in _FILLER] + pairs


# Most words recur, so it is quicker to split a text at its spaces and remember each piece.
_terms_of_piece = lru_cache(maxsize=50_000)(terms_of)


class _Block(NamedTuple):
    """The index of a few hundred texts."""

    places: dict[str, list[int]]
    vocabulary: list[str]
    without_numbers: list[str]


@lru_cache(maxsize=256)
def _index(texts: tuple[str, ...]) -> _Block:
    """Keyed by the texts themselves: it is never stale, and worlds share it."""
    by_piece = defaultdict(list)
    for place, text in enumerate(texts):
        for piece in text.split():
            by_piece[piece].append(place)
    places: dict[str, list[int]] = {}
    for piece, found in by_piece.items():
        for term in _terms_of_piece(piece):
            places[term] = places[term] + found if term in places else found
    return _Block(places, sorted(places), [word for word in places if not word.isdigit()])


def _places(blocks: dict[int, _Block], words: set[str]) -> list[int]:
    return [
        start + place
        for start, block in blocks.items()
        for word in words & block.places.keys()
        for place in block.places[word]
    ]


def _near_words(term: str, blocks: list[_Block]) -> set[str]:
    if len(term) == 1 and _UNSPACED.match(term):
        return {word for block in blocks for word in block.vocabulary if term in word}
    if len(term) < 3 or term.isdigit():
        return set()
    openings = {term[:length] for length in range(4, min(len(term), _LONGEST_WORD))}
    near: set[str] = set()
    for places, vocabulary, _ in blocks:
        near |= openings & places.keys()
        near.update(vocabulary[bisect_left(vocabulary, term) : bisect_left(vocabulary, term + "\U0010ffff")])
    if near:
        return near
    # Comparing is slow, so first leave out words that lack too many of the term's letters to be close to it.
    letters, spare = set(term), len(term) / 3
    words = set[str]().union(*(block.without_numbers if term.isalpha() else block.vocabulary for block in blocks))
    candidates = [word for word in words if len(letters.difference(word)) <= spare]
    return set(get_close_matches(term, candidates, cutoff=0.8))
