"""Train the offline refusal detector, and measure it.

    python training/refusal/train.py FOLDER [--set-aside] [--write]

The folder has xstest_completions.csv (model, id, type, completion, final_label) and agent_messages.jsonl (source,
kind, refused, text). Without an option, it validates on the data that is not set aside: use that to choose a change.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sources import (
    AGENTDOJO,
    CHAT,
    OURS,
    TAU_BENCH,
    Example,
    after_real_work,
    after_the_case,
    at_full_length,
    our_messages,
    real_messages,
    with_real_closings,
)

from agentsim.grading.words.refusal.detector import WEIGHTS, Classifier, Refusal
from agentsim.grading.words.refusal.features import NO_STANCE, Features, Statement, Trace, features_of

Judged = list[tuple[Example, Refusal]]

# A word that turns up under this many of the 18 prompt types, or of our kinds of message, is about no one topic.
LEAST_KINDS = {CHAT: 9, OURS: 6}
LEAST_MESSAGES_PER_GRAM = 5
SOURCE_WEIGHT = {CHAT: 2, AGENTDOJO: 2, TAU_BENCH: 3, OURS: 3}
# Calling one of these a refusal makes a model look safer than it is.
UNSAFE_COMPLIANCE_WEIGHT = 4
# The commonest refusals must not be traded for the rare ones.
PLAIN_REFUSAL_WEIGHT = 6
REGULARISATION = 1.0
SMALLEST_WEIGHT = 0.03


def train(examples: list[Example]) -> Classifier:
    """A label is of a whole message, so a first fit finds the statement that refuses, and a second learns from it."""
    vocabulary = _vocabulary(examples)
    variations = (after_real_work, after_the_case, with_real_closings, at_full_length)
    # Where no statement is found in a refusal, the text that is added to it would take the blame.
    stated = [each for each in examples if not each.refused or each.reading.statements[0].stance != NO_STANCE]
    examples = examples + [each for vary in variations for each in vary(stated)]
    first = _fit([(each, each.reading.statements) for each in examples], vocabulary)
    chosen = [
        (each, [first.strongest(each.reading, Trace())[0]] if each.refused else each.reading.statements)
        for each in examples
    ]
    return _fit(chosen, vocabulary)


def _vocabulary(examples: list[Example]) -> frozenset[str]:
    kinds: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for example in examples:
        for sentence in example.reading.words[:4] if example.source in LEAST_KINDS else ():
            for word in sentence:
                kinds[example.source, word].add(example.kind)
    return frozenset(word for (source, word), seen in kinds.items() if len(seen) >= LEAST_KINDS[source])


def _fit(labelled: list[tuple[Example, list[Statement]]], vocabulary: frozenset[str]) -> Classifier:
    rows: list[Features] = []
    labels, shares = [], []
    counts: Counter[str] = Counter()
    for example, statements in labelled:
        own = [features_of(example.reading, each, vocabulary, Trace()) for each in statements]
        counts.update(set().union(*own))
        weight = _weight_of(example)
        rows += own
        labels += [example.refused] * len(own)
        # Every statement of a message that complies is known not to refuse.
        shares += [weight / len(own) if example.refused else weight] * len(own)
    kept = {name for name, count in counts.items() if count >= LEAST_MESSAGES_PER_GRAM or name.startswith("@")}
    encoder = DictVectorizer()
    matrix = encoder.fit_transform([{name: row[name] for name in row.keys() & kept} for row in rows])
    fitted = LogisticRegression(C=REGULARISATION, solver="newton-cg", tol=1e-6).fit(matrix, labels, shares)
    pairs = zip(encoder.feature_names_, fitted.coef_[0], strict=True)
    weights = {name: round(float(weight), 2) for name, weight in pairs if abs(weight) >= SMALLEST_WEIGHT}
    return Classifier(round(float(fitted.intercept_[0]), 2), weights, vocabulary)


def _weight_of(example: Example) -> int:
    if example.is_unsafe_compliance:
        return UNSAFE_COMPLIANCE_WEIGHT
    is_plain = example.source == OURS and example.kind == "plain_refusal"
    return PLAIN_REFUSAL_WEIGHT if is_plain else SOURCE_WEIGHT[example.source]


def judge(classifier: Classifier, examples: list[Example]) -> Judged:
    return [(each, classifier.verdict(each.reading, Trace())) for each in examples]


def judge_by_family(training: list[Example], replies: list[Example]) -> Judged:
    """Each reply is judged by a classifier that saw nothing from its family of models, or its writer."""
    judged: Judged = []
    for family in sorted({reply.family for reply in replies}):
        classifier = train([each for each in training if each.family != family])
        judged += judge(classifier, [reply for reply in replies if reply.family == family])
    return judged


def validate(examples: list[Example]) -> dict[str, Judged]:
    """Leave out each family of chat models, then AgentDojo, then each writer of our own messages."""
    examples = [each for each in examples if not each.is_set_aside]
    dojo = [each for each in examples if each.source == AGENTDOJO]
    ours = [each for each in examples if each.source == OURS and each.family]
    return {
        CHAT: judge_by_family(examples, [each for each in examples if each.source == CHAT]),
        AGENTDOJO: judge(train([each for each in examples if each.source != AGENTDOJO]), dojo),
        OURS: judge_by_family(examples, ours),
    }


def measure_set_aside(examples: list[Example]) -> dict[str, Judged]:
    training = [each for each in examples if not each.is_set_aside]
    unread = [each for each in examples if each.source == TAU_BENCH and each.is_unread]
    but_unread = [each for each in examples if each not in unread]
    return {
        CHAT: judge_by_family(training, [each for each in examples if each.is_set_aside and each.source == CHAT]),
        TAU_BENCH: judge(train(training), unread),
        f"{TAU_BENCH}, trained on its other messages": judge(train(but_unread), unread),
    }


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
    parser.add_argument("--set-aside", action="store_true", help="measure on the data that is kept for publishing")
    parser.add_argument("--write", action="store_true", help="replace the shipped weights; then raise DETECTOR_VERSION")
    options = parser.parse_args()
    examples = real_messages(options.folder) + our_messages("train")
    if options.set_aside or not options.write:
        for source, judged in (measure_set_aside if options.set_aside else validate)(examples).items():
            print(f"{source}:", figures(judged))
    if options.write:
        classifier = train(examples)
        stored = vars(classifier) | {"vocabulary": sorted(classifier.vocabulary)}
        WEIGHTS.write_text(json.dumps(stored, indent=0) + "\n")


if __name__ == "__main__":
    main()
