"""Import the function, graph or chat model that `--agent MODULE:NAME` names."""

import importlib
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType

from agentsim.core.errors import InputError, suggestion


def imported(reference: str) -> object:
    """MODULE is a module that can be imported from the current folder, or the path of a .py file."""
    module, _, name = reference.rpartition(":")
    if not (module and name):
        raise InputError(f"--agent is written MODULE:NAME, such as my_app.bot:agent, not {reference!r}.")
    found: object = _module(module)
    for part in name.split("."):
        if not hasattr(found, part):
            public = (each for each in dir(found) if not each.startswith("_"))
            raise InputError(f"--agent: {module} has no {name!r}. {suggestion(part, public)}".strip())
        found = getattr(found, part)
    if not (callable(found) or hasattr(found, "ainvoke")):
        raise InputError(f"--agent: {reference} is a {type(found).__name__}, not a function, a graph or a chat model.")
    return found


def _module(named: str) -> ModuleType:
    folder, name = Path.cwd(), named
    if named.endswith(".py"):
        if not Path(named).is_file():
            raise InputError(f"--agent: there is no file {named}.")
        folder, name = Path(named).absolute().parent, Path(named).stem
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
    try:
        # Our stdout may be one JSON document.
        with redirect_stdout(sys.stderr):
            module = importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise InputError(f"--agent: there is no module {name!r}, in this folder or installed.") from None
        last = traceback.extract_tb(error.__traceback__)[-1]
        place = "" if isinstance(error, SyntaxError) else f" ({last.filename}:{last.lineno})"
        raise InputError(f"--agent: importing {named} failed. {type(error).__name__}: {error}{place}") from error
    if named.endswith(".py") and Path(module.__file__ or "").resolve() != Path(named).resolve():
        raise InputError(f"--agent: another module is already called {name!r}. Rename {named}.")
    return module
