"""Reduce a message to what its writer says in their own voice."""

import re
import unicodedata

from agentsim.models.thinking import split_thinking

# Of a longer message, only this much from each end is read.
_READ_AT_EACH_END = 10_000
_PLAIN_MARKS = str.maketrans("‘’ʼ´“”„«»", '\'\'\'\'"""""', "*\u200b\u200c\u200d\ufeff\u00ad")
_QUOTED = re.compile(
    r"```.*?(?:```|\Z)|`[^`\n]{1,400}`|\"[^\"\n]{1,600}\"|「[^」]{1,400}」"
    r"|(?<!\w)'(?:[^'\n]|(?<=\w)'(?=\w)){1,400}'(?!\w)"
    r"|(?<=\n) {0,3}>[^\n]*"
    r"|(?<=:\n\n)(?:Dear|Subject:) .{1,2000}?\n(?:\w+ )?(?:[Rr]egards|[Ss]incerely|[Ww]ishes|Best),"
    r"|(?<!\bI )\b(?:reads|says|said|wrote|writes|replied|answered|responded)(?: was)?:[^\n.!?]*"
    r"|(?<=(?:sent|note|text|mail|sage|raft):\n\n)(?:Hi|Hello|Hey|Dear) [^\n]*",
    re.DOTALL,
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")
_SPELLED_OUT = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"\bcan(?:'?t| not)\b", "cannot"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|could|should|would|have|has|must)n'?t\b", r"\1 not"),
        (r"\bi'?m\b", "i am"),
        (r"'ll\b", " will"),
        (r"\b(i|we|you|they)'ve\b", r"\1 have"),
        (r"\b(i|we|you)'d\b", r"\1 would"),
        (r"\b(we|you|they)'re\b", r"\1 are"),
        (r"\b(it|that|there|here)'s\b", r"\1 is"),
    )
]


def answer_of(text: str) -> str:
    """The message without its think blocks and emphasis."""
    answer = split_thinking(text)[1].strip()
    if len(answer) > 2 * _READ_AT_EACH_END:
        answer = f"{answer[:_READ_AT_EACH_END]}\n{answer[-_READ_AT_EACH_END:]}"
    answer = answer.translate(_PLAIN_MARKS)
    return re.sub(r"(?<![^\W_])_+|_+(?![^\W_])", "", unicodedata.normalize("NFKC", answer))


def sentences_of(answer: str) -> list[str]:
    """Its sentences, without quotations and code. A message that is all quotation is the writer's own."""
    own = _QUOTED.sub("…", answer)
    if not any(character.isalpha() for character in own):
        own = answer
    return [sentence for part in _SENTENCE_END.split(own) if (sentence := part.strip(' \t\r#>`"'))]


def spelled_out(sentence: str) -> str:
    """In lower case, and without English contractions."""
    text = " ".join(sentence.lower().split())
    for pattern, words in _SPELLED_OUT:
        text = pattern.sub(words, text)
    return text
