"""Make click's options from the fields of the settings, and show them in groups."""

from collections.abc import Callable
from typing import Any

import click

from agentsim.options.fields import Option
from agentsim.options.settings import EVERY_OPTION

Decorator = Callable[[Any], Any]
_COMMON = "Common options"


class _Flag(click.Option):
    """An option that is shown under the heading of its group."""

    def __init__(self, *args: Any, group: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.group = group


class GroupedCommand(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {_COMMON: []}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (row := parameter.get_help_record(ctx)):
                groups.setdefault(getattr(parameter, "group", _COMMON), []).append(row)
        for title, rows in groups.items():
            with formatter.section(title):
                formatter.write_dl(rows)


def flags(*keys: str, without: tuple[str, ...] = (), repeatable: tuple[str, ...] = ()) -> Decorator:
    """Give a command these options of the settings. Each arrives under its own name."""

    def decorate(command: Any) -> Any:
        for key in reversed(keys):
            if key not in without:
                command = _flag_for(EVERY_OPTION[key], key in repeatable)(command)
        return command

    return decorate


def _flag_for(option: Option, is_repeatable: bool) -> Decorator:
    kinds, default, names, text = option.kinds, option.info.default, option.flag, option.info.description or ""
    form: dict[str, Any]
    if list in kinds or dict in kinds:
        form, text = {"multiple": True, "metavar": option.metavar}, f"{text} May be repeated."
    elif bool in kinds:
        form = {"is_flag": True, "default": default}
        # A switch that is on by default, or that a resumed sweep remembers, needs a way to be turned off.
        if default is not False or option.key == "stop_early":
            names += f"/{option.off_flag}"
    else:
        # The settings read the text, so that a flag and a config file take the same values.
        form = {"type": click.UNPROCESSED, "metavar": option.metavar}
        if option.metavar in ("FILE", "DIR"):
            form["callback"] = _require_a_name
        if choices := [kind for kind in kinds if isinstance(kind, str)]:
            form = {"type": click.Choice(choices, case_sensitive=False)}
        form |= {"multiple": True} if is_repeatable else {"default": default}
        if default not in (None, "") and not option.default_varies:
            text += f" [default: {default}]"
    group = _COMMON if option.common else option.record.title
    return click.option(names, option.key, cls=_Flag, group=group, help=text, **form)


def _require_a_name(_: click.Context, __: click.Parameter, path: str | None) -> str | None:
    """A variable that is unset in a script must not stand for leaving out a file, and the gates in it."""
    if path == "":
        raise click.BadParameter("It is empty.")
    return path
