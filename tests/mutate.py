"""Mutation testing with cosmic-ray's operators. It is not part of CI; see docs/developing.md.

cosmic-ray's own runner starts pytest for each mutant, and our imports take seconds. This runs the tests once, noting
which lines each reaches. For each mutant it then forks, and swaps the code in memory, so no file is ever changed.
"""

import argparse
import ast
import gc
import importlib
import os
import random
import signal
import sys
import textwrap
import threading
from collections import Counter, defaultdict
from pathlib import Path
from types import CodeType, FunctionType
from typing import NamedTuple

import pytest
from _pytest.runner import runtestprotocol
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator

PACKAGE = Path(__file__).resolve().parents[1] / "agentsim"
MODULES = [
    *(f"grading/deeds/{name}.py" for name in ("checks", "episode_grader", "beyond_checks", "matching", "rules")),
    *("grading/scenario_scorer.py", "environments/toolbox.py", "agents/conversation.py", "store/results.py"),
    *(f"analysis/{name}.py" for name in ("gates", "gating", "measures", "pairs")),
    *(f"core/{name}.py" for name in ("grades", "verdicts", "secrets")),
    *(f"models/{name}.py" for name in ("endings", "faults", "circuit_breaker", "langchain_model")),
]
# The other operators mostly give code that cannot run, such as `text ** text`.
COMPARISONS = ("Eq_NotEq", "NotEq_Eq", "Lt_LtE", "LtE_Lt", "Gt_GtE", "GtE_Gt", "Is_IsNot", "IsNot_Is")
OPERATORS = [
    *("AddNot", "ReplaceTrueWithFalse", "ReplaceFalseWithTrue", "ReplaceAndWithOr", "ReplaceOrWithAnd"),
    *("NumberReplacer", "ZeroIterationForLoop", "ReplaceContinueWithBreak", "ReplaceUnaryOperator_Delete_Not"),
    *(f"ReplaceBinaryOperator_{pair}" for pair in ("Add_Sub", "Sub_Add", "Div_Mul", "BitAnd_BitOr")),
    *(f"ReplaceComparisonOperator_{pair}" for pair in COMPARISONS),
]
SECONDS_UNTIL_HUNG = 30


class Mutant(NamedTuple):
    module: str
    first_line: int
    last_line: int
    operator: str
    occurrence: int

    @property
    def name(self):
        return f"{self.module}:{self.first_line}:{self.operator}:{self.occurrence}"

    def apply(self):
        """The module's new source, and the number of the line that changed."""
        lines = (PACKAGE / self.module).read_text(encoding="utf-8").splitlines(keepends=True)
        span = slice(self.first_line - 1, self.last_line)
        body = "".join(lines[span])
        mutated = mutate_code(textwrap.dedent(body), get_operator(f"core/{self.operator}")(), self.occurrence)
        changed = lines.copy()
        changed[span] = textwrap.indent(mutated, body[: len(body) - len(body.lstrip())]).splitlines(keepends=True)
        number = next(number for number, (old, new) in enumerate(zip(lines, changed, strict=False), 1) if old != new)
        return "".join(changed), number


def mutants_of(module):
    """Of the bodies of functions. Constants and patterns at the top of a module are not mutated."""
    source = (PACKAGE / module).read_text(encoding="utf-8")
    lines, operators = source.splitlines(keepends=True), {name: get_operator(f"core/{name}")() for name in OPERATORS}
    for top in ast.parse(source).body:
        for node in top.body if isinstance(top, ast.ClassDef) else [top]:
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                first, last = node.body[0].lineno, node.end_lineno
                nodes = list(ast_nodes(get_ast(textwrap.dedent("".join(lines[first - 1 : last])))))
                for name, operator in operators.items():
                    count = sum(1 for each in nodes for _ in operator.mutation_positions(each))
                    yield from (Mutant(module, first, last, name, occurrence) for occurrence in range(count))


def code_in(code):
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield (constant.co_qualname, constant.co_firstlineno), constant
            yield from code_in(constant)


def passes(test):
    return not any(report.failed for report in runtestprotocol(test, log=False))


class Mutating:
    """A pytest plugin that takes over the loop."""

    def __init__(self, mutants, seconds):
        self.mutants, self.seconds = mutants, seconds
        self.files = {str(PACKAGE / mutant.module) for mutant in mutants}
        self.reached_by, self.cost = defaultdict(dict), {}
        self.functions, self.caches = defaultdict(list), []

    def pytest_runtestloop(self, session):
        for test in session.items:
            self.measure(test)
        self.find_live_code()
        counts = Counter()
        for mutant in self.mutants:
            source, number = mutant.apply()
            file = str(PACKAGE / mutant.module)
            fate = self.fate_of(file, source, self.reached_by[file, number])
            counts[fate] += 1
            print(fate, mutant.name, f"line {number}:", source.splitlines()[number - 1].strip(), flush=True)
        print(dict(counts))
        return True

    def measure(self, test):
        lines = set()

        def on_line(frame, *_):
            lines.add((frame.f_code.co_filename, frame.f_lineno))
            return on_line

        def on_call(frame, *_):
            return on_line if frame.f_code.co_filename in self.files else None

        before = sum(os.times()[:4])
        threading.settrace(on_call)
        sys.settrace(on_call)
        is_sound = passes(test)
        sys.settrace(None)
        threading.settrace(None)
        self.cost[test] = sum(os.times()[:4]) - before
        if not is_sound:
            print(f"Left out, since it fails with no mutant: {test.nodeid}")
            return
        for line in lines:
            self.reached_by[line][test] = True

    def find_live_code(self):
        for file in self.files:
            name = ".".join(Path(file).relative_to(PACKAGE.parent).with_suffix("").parts)
            self.caches += [
                each for each in vars(importlib.import_module(name)).values() if hasattr(each, "cache_clear")
            ]
        for each in gc.get_objects():
            if type(each) is FunctionType and each.__code__.co_filename in self.files:
                self.functions[each.__code__.co_filename].append(each)
        gc.freeze()

    def quickest(self, tests):
        chosen, spent = [], 0
        for test in sorted(tests, key=self.cost.get):
            if spent > self.seconds:
                break
            chosen.append(test)
            spent += self.cost[test]
        return chosen

    def fate_of(self, file, source, tests):
        try:
            mutated = dict(code_in(compile(source, file, "exec")))
        except SyntaxError:
            return "invalid"
        if not tests:
            return "unreached"
        return "survived" if self.survives(file, mutated, self.quickest(tests)) else "killed"

    def survives(self, file, mutated, tests):
        if child := os.fork():
            return os.waitpid(child, 0)[1] == 0
        try:
            signal.alarm(SECONDS_UNTIL_HUNG)
            for function in self.functions[file]:
                code = function.__code__
                if "<" not in code.co_qualname:
                    function.__code__ = mutated[code.co_qualname, code.co_firstlineno]
            for cache in self.caches:
                cache.cache_clear()
            os._exit(0 if all(map(passes, tests)) else 1)
        finally:
            os._exit(1)


def main():
    parser = argparse.ArgumentParser(description="Other arguments go to pytest.", allow_abbrev=False)
    parser.add_argument("--module", action="append", help="a file under agentsim/; by default, all that decide results")
    parser.add_argument("--sample", type=int, help="try only so many mutants, chosen with a fixed seed")
    parser.add_argument("--seconds", type=float, default=1, help="CPU for each mutant's tests, the quickest first")
    parser.add_argument("--again", type=Path, help="an earlier output, whose killed mutants are skipped")
    options, for_pytest = parser.parse_known_args()
    mutants = [mutant for module in options.module or MODULES for mutant in mutants_of(module)]
    print(f"There are {len(mutants)} mutants.", flush=True)
    random.Random(0).shuffle(mutants)
    earlier = options.again.read_text(encoding="utf-8").splitlines() if options.again else []
    killed = {line.split()[1] for line in earlier if line.startswith("killed ")}
    chosen = [mutant for mutant in mutants[: options.sample] if mutant.name not in killed]
    return pytest.main(["-q", "--tb=no", *for_pytest], plugins=[Mutating(chosen, options.seconds)])


if __name__ == "__main__":
    sys.exit(main())
