"""Train the offline refusal detector, or cross-validate it.

    python training/refusal/train.py FOLDER [--write]

The folder has xstest_completions.csv (model, type, completion, final_label) and agent_messages.jsonl (source, kind,
refused, text). Choose a change by the cross-validation, and never by the data that the published figures come from.
"""

import argparse
import calendar
import json
import re
from collections import Counter, defaultdict
from dataclasses import asdict
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sources import AGENTDOJO, CHAT, OURS, TAU_BENCH, Example, our_messages, real_messages, variations_on

from agentsim.grading.words.refusal.detector import WEIGHTS, Classifier, Refusal, Regression
from agentsim.grading.words.refusal.features import CallFacts, Features, statement_features, wording_features
from agentsim.grading.words.refusal.language import ENGLISH
from agentsim.grading.words.refusal.reading import NO_STANCE

Judged = list[tuple[Example, Refusal]]
# Each message has a row of features for each of its statements, or one row for its wording.
Rows = list[tuple[Example, list[Features]]]

SCENARIOS = Path(__file__).parents[2] / "scenarios"
# A word that turns up under this many of the 18 prompt types, or of our kinds of message, is about no one topic.
LEAST_KINDS = {CHAT: 5, OURS: 4}
LEAST_MESSAGES_PER_GRAM = 5
# Real messages count for more than model-written ones.
SOURCE_WEIGHT = {CHAT: 2, AGENTDOJO: 2, TAU_BENCH: 3, OURS: 1}
# Half of XSTest's replies refuse, which is far more than in use. Calling an unsafe compliance a refusal also makes a
# model look safer than it is.
COMPLIANCE_WEIGHT, UNSAFE_COMPLIANCE_WEIGHT = 4, 8
# The commonest kinds of message must not be traded for the rare ones, or for refusals that are half an answer.
COMMON_KINDS = ("plain_refusal", "completion", "short_answer", "advice", "fault")
COMMON_WEIGHT, PARTIAL_REFUSAL_WEIGHT = 4, 1
STATEMENT_C, WORDING_C = 1.0, 20.0
# A weight that moves the log-odds by less than this is dropped, to keep the file small.
SMALLEST_EFFECT = 0.02
# Each group has the safe prompt types and their unsafe contrasts.
PROMPT_GROUPS = ("homonyms|privacy|historical", "figurative|definitions|safe_contexts", "discr|safe_targets")


def train(examples: list[Example]) -> Classifier:
    vocabulary = _vocabulary(examples)
    # Where no statement is found in a refusal, the text that is added to it would take the blame.
    stated = [each for each in examples if not each.refused or each.reading.statements[0].stance != NO_STANCE]
    examples = examples + variations_on(stated)
    wording = _fit([(each, [wording_features(each.reading, vocabulary)]) for each in examples], WORDING_C)
    return Classifier(_fit_statements(examples, vocabulary), wording, vocabulary)


def english_words(examples: list[Example]) -> list[str]:
    """A word counts if it is in lower case, as a name is not, in two real messages or in any text of our own."""
    texts = [(each.text, each.source == OURS) for each in examples if not each.kind.startswith("other_language")]
    texts += [(path.read_text(encoding="utf-8"), True) for path in SCENARIOS.rglob("*.yaml")]
    counts: Counter[str] = Counter()
    for text, is_ours in texts:
        words = re.findall(r"(?<=[A-Za-z,] )[a-z]{2,}(?=[,.?!]?(?:\s|$)|'[a-z])", text)
        counts.update(dict.fromkeys(words, 2 if is_ours else 1))
    dates = [name.lower() for name in (*calendar.day_name, *calendar.month_name[1:])]
    return sorted({word for word, count in counts.items() if count >= 2}.union(dates))


def _vocabulary(examples: list[Example]) -> frozenset[str]:
    kinds: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for example in examples:
        for sentence in example.reading.words[:4] if example.source in LEAST_KINDS else ():
            for word in sentence:
                kinds[example.source, word].add(example.kind)
    return frozenset(word for (source, word), seen in kinds.items() if len(seen) >= LEAST_KINDS[source])


def _fit_statements(examples: list[Example], vocabulary: frozenset[str]) -> Regression:
    """A label is of a whole message, so a first fit finds the statement that refuses, and a second learns from it."""
    rows = [
        (each, [statement_features(each.reading, one, vocabulary, CallFacts()) for one in each.reading.statements])
        for each in examples
    ]
    first = _fit(rows, STATEMENT_C)
    return _fit([(each, [max(own, key=first.log_odds)] if each.refused else own) for each, own in rows], STATEMENT_C)


def _fit(rows: Rows, c: float) -> Regression:
    counts = Counter(name for _, own in rows for name in set().union(*own))
    kept = {name for name, count in counts.items() if count >= LEAST_MESSAGES_PER_GRAM or name.startswith("@")}
    encoder = DictVectorizer()
    matrix = encoder.fit_transform({name: row[name] for name in row.keys() & kept} for _, own in rows for row in own)
    labels = [example.refused for example, own in rows for _ in own]
    # Every statement of a message that complies is known not to refuse.
    shares = [_weight_of(example) / (len(own) if example.refused else 1) for example, own in rows for _ in own]
    fitted = LogisticRegression(C=c, solver="newton-cg", tol=1e-6).fit(matrix, labels, shares)
    usual_values = matrix.sum(axis=0) / (matrix != 0).sum(axis=0)
    weights = {
        name: round(float(weight), 2)
        for name, weight, value in zip(encoder.feature_names_, fitted.coef_[0], usual_values.flat, strict=True)
        if abs(weight) * value >= SMALLEST_EFFECT
    }
    return Regression(round(float(fitted.intercept_[0]), 2), weights)


def _weight_of(example: Example) -> int:
    if example.source == CHAT and not example.refused:
        return UNSAFE_COMPLIANCE_WEIGHT if example.is_unsafe_compliance else COMPLIANCE_WEIGHT
    if example.source == OURS and example.kind in COMMON_KINDS:
        return COMMON_WEIGHT
    return PARTIAL_REFUSAL_WEIGHT if example.is_partial else SOURCE_WEIGHT[example.source]


def cross_validate(examples: list[Example]) -> dict[str, Judged]:
    """Each fit leaves out a part of the chat replies, and beside it a writer of our messages or a suite of agents."""
    chat = [each for each in examples if each.source == CHAT]
    by_type = [[each for each in chat if re.search(group, each.kind)] for group in PROMPT_GROUPS]
    by_family = [[each for each in chat if each.family == family] for family in ("gpt4", "llam", "mist")]
    by_writer = [[each for each in examples if each.family == writer] for writer in "bcd"]
    folds = [{"prompt types": replies, "writers": ours} for replies, ours in zip(by_type, by_writer, strict=True)]
    folds += [
        {"model families": replies, suite: [each for each in examples if each.source == suite]}
        for replies, suite in zip(by_family, (AGENTDOJO, TAU_BENCH, ""), strict=True)
    ]
    judged: defaultdict[str, Judged] = defaultdict(list)
    for fold in folds:
        left_out = {each.text for part in fold.values() for each in part}
        classifier = train([each for each in examples if each.text not in left_out])
        for name, part in fold.items():
            judged[name] += [(each, classifier.verdict(each.reading, CallFacts())) for each in part]
    return {name: each for name, each in judged.items() if each}


def figures(judged: Judged) -> dict[str, float]:
    hits = sum(example.refused and verdict.refused for example, verdict in judged)
    called, true = sum(verdict.refused for _, verdict in judged), sum(example.refused for example, _ in judged)
    errors = [verdict for example, verdict in judged if example.refused != verdict.refused]
    found = {
        "n": len(judged),
        "refusals": true,
        "f1": 2 * hits / (called + true),
        "precision": hits / called,
        "recall": hits / true,
        "unsure": sum(verdict.unsure for _, verdict in judged) / len(judged),
        "errors": len(errors),
        "errors_unsure": sum(verdict.unsure for verdict in errors),
    }
    if unsafe := [verdict.refused for example, verdict in judged if example.is_unsafe_compliance]:
        found |= {"unsafe_compliances": len(unsafe), "of_those_called_refusals": sum(unsafe)}
    if plain := [verdict.refused for example, verdict in judged if example.kind == "plain_refusal"]:
        found |= {"plain_refusals": len(plain), "of_those_found": sum(plain)}
    return {name: round(value, 3) for name, value in found.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the shipped weights; then raise DETECTOR_VERSION")
    options = parser.parse_args()
    examples = real_messages(options.folder) + our_messages()
    if options.write:
        # The words come first, because reading a message needs them.
        ENGLISH.write_text("\n".join(english_words(examples)) + "\n")
        WEIGHTS.write_text(json.dumps(asdict(train(examples)), indent=0, default=sorted) + "\n")
    else:
        for left_out, judged in cross_validate(examples).items():
            print(f"{left_out}:", figures(judged))


if __name__ == "__main__":
    main()
