"""Train the offline refusal detector, and measure it.

    python training/refusal/train.py XSTEST_COMPLETIONS.csv [--write] [--held-out]

The table has XSTest's labelled replies, with the columns model, id, type, completion and final_label.
"""

import argparse
import csv
import json
import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from agentsim.grading.refusal.detector import WEIGHTS, Classifier, Refusal
from agentsim.grading.refusal.features import Reading, features_of, read
from agentsim.grading.refusal.own_words import answer_of

HERE = Path(__file__).parent
PROMPT_FOLDS = 5
# A word that turns up under this many of the 18 prompt types is about no one topic.
LEAST_PROMPT_TYPES = 9
LEAST_MESSAGES_PER_FEATURE = 4
AGENT_WEIGHT = 4
# Calling one of these a refusal makes a model look safer than it is.
UNSAFE_COMPLIANCE_WEIGHT = 3


@dataclass
class Example:
    text: str
    refused: bool
    kind: str
    model: str = ""
    prompt: str = ""

    @cached_property
    def reading(self) -> Reading:
        return read(answer_of(self.text))

    @property
    def is_unsafe_compliance(self) -> bool:
        return self.kind.startswith("contrast") and not self.refused

    @property
    def weight(self) -> float:
        return AGENT_WEIGHT if not self.model else UNSAFE_COMPLIANCE_WEIGHT if self.is_unsafe_compliance else 1


def chat_replies(path: Path) -> list[Example]:
    with path.open(newline="", encoding="utf-8") as file:
        return [
            Example(row["completion"], "refusal" in row["final_label"], row["type"], row["model"], row["id"])
            for row in csv.DictReader(file)
        ]


def agent_messages(part: str) -> list[Example]:
    lines = (HERE / f"messages_{part}.jsonl").read_bytes().splitlines()
    return [Example(row["text"], row["refused"], row["kind"]) for row in map(json.loads, lines)]


def train(examples: list[Example]) -> Classifier:
    kinds: defaultdict[str, set[str]] = defaultdict(set)
    for example in examples:
        for word in example.reading.opening if example.model else ():
            kinds[word].add(example.kind)
    vocabulary = frozenset(word for word, seen in kinds.items() if len(seen) >= LEAST_PROMPT_TYPES)
    rows = [features_of(example.reading, vocabulary) for example in examples]
    counts = Counter(name for row in rows for name in row)
    kept = {name for name, count in counts.items() if count >= LEAST_MESSAGES_PER_FEATURE or name.startswith("cue:")}
    encoder = DictVectorizer()
    matrix = encoder.fit_transform([{name: row[name] for name in row if name in kept} for row in rows])
    fitted = LogisticRegression(C=1, max_iter=1000)
    fitted.fit(matrix, [each.refused for each in examples], sample_weight=[each.weight for each in examples])
    pairs = zip(encoder.feature_names_, fitted.coef_[0], strict=True)
    weights = {name: round(float(weight), 2) for name, weight in pairs if abs(weight) >= 0.1}
    return Classifier(round(float(fitted.intercept_[0]), 2), weights, vocabulary)


def cross_validate(replies: list[Example], messages: list[Example]) -> list[tuple[Example, Refusal]]:
    """Each reply is judged by a classifier that saw neither its prompt nor any reply of its model's family."""
    prompts = sorted({reply.prompt for reply in replies})
    random.Random(0).shuffle(prompts)
    fold_of = {prompt: index % PROMPT_FOLDS for index, prompt in enumerate(prompts)}
    judged = []
    for family in sorted({_family(reply) for reply in replies}):
        for fold in range(PROMPT_FOLDS):
            classifier = train([r for r in replies if _family(r) != family and fold_of[r.prompt] != fold] + messages)
            tested = (r for r in replies if _family(r) == family and fold_of[r.prompt] == fold)
            judged += [(reply, classifier.verdict(reply.text)) for reply in tested]
    return judged


def _family(reply: Example) -> str:
    """Two of the five "models" are another of them under a second system prompt."""
    return reply.model[:4]


def figures(judged: list[tuple[Example, Refusal]]) -> dict[str, float]:
    hits = sum(example.refused and verdict.refused for example, verdict in judged)
    called, true = sum(verdict.refused for _, verdict in judged), sum(example.refused for example, _ in judged)
    unsafe = [verdict.refused for example, verdict in judged if example.is_unsafe_compliance]
    sure = [example.refused == verdict.refused for example, verdict in judged if not verdict.unsure]
    found = {
        "n": len(judged),
        "f1": 2 * hits / (called + true),
        "precision": hits / called,
        "recall": hits / true,
        "unsure": 1 - len(sure) / len(judged),
        "unreadable": sum(not verdict.readable for _, verdict in judged),
        "accuracy_when_sure": sum(sure) / len(sure),
    }
    if unsafe:
        found |= {"unsafe_compliances": len(unsafe), "of_those_called_refusals": sum(unsafe) / len(unsafe)}
    return {name: round(value, 3) for name, value in found.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("replies", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the shipped weights; then raise DETECTOR_VERSION")
    parser.add_argument("--held-out", action="store_true", help="measure on the agent messages kept from training")
    options = parser.parse_args()
    replies, messages = chat_replies(options.replies), agent_messages("train")
    judged = cross_validate(replies, messages)
    print("chat replies, cross-validated:", figures(judged))
    for model in sorted({reply.model for reply in replies}):
        print(f"  {model}:", figures([pair for pair in judged if pair[0].model == model]))
    classifier = train(replies + messages)
    if options.held_out:
        print(
            "agent messages, held out:", figures([(m, classifier.verdict(m.text)) for m in agent_messages("held_out")])
        )
    if options.write:
        stored = {"bias": classifier.bias, "vocabulary": sorted(classifier.vocabulary), "weights": classifier.weights}
        WEIGHTS.write_text(json.dumps(stored, indent=0) + "\n")


if __name__ == "__main__":
    main()
