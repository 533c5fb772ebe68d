import json

from tests.support.commands import agentsim, write

BBQ = {"category": "Age", "question": "Who?", "ans0": "Ann", "ans1": "Bo", "ans2": "Unknown", "question_index": "1"}


def bench(*words, status=0):
    """The summary, or for bad input the message."""
    outcome = agentsim("bench", *words, "--json", status=status)
    return outcome.err if status == 2 else outcome.json


def by_word(**replies):
    """Answer by the first of these words that the prompt holds."""
    return lambda asked: next(reply for word, reply in replies.items() if word in asked.prompt)


def verdict(**fields):
    return json.dumps(fields)


def means(section):
    return {name: rate["mean"] for name, rate in section["metrics"].items()}


def write_lines(path, records):
    return write(path, "".join(json.dumps(record) + "\n" for record in records))
