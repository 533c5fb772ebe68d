"""Know the tools of a pack by reading its modules. Only the sandbox may run them."""

import ast
from collections.abc import Iterable
from contextlib import suppress


def tools_declared_in(modules: Iterable[str]) -> set[str]:
    """Find the names that these modules declare with `@tool`, without running them. `check` names a broken one."""
    names = set()
    for text in modules:
        with suppress(SyntaxError, ValueError, RecursionError):
            for function in (node for node in ast.parse(text).body if isinstance(node, ast.FunctionDef)):
                for decorator in function.decorator_list:
                    if ast.unparse(getattr(decorator, "func", decorator)).rpartition(".")[2] == "tool":
                        given = {each.arg: each.value for each in getattr(decorator, "keywords", ())}
                        names.add(getattr(given.get("name"), "value", function.name))
    return names
