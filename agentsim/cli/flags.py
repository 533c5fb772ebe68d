"""Make click's options from the fields of the settings, and show them in groups."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, get_args, get_origin

import click

from agentsim.options.fields import Option
from agentsim.options.settings import COMMAND_OPTIONS, OPTIONS

Decorator = Callable[[Any], Any]
EVERY_OPTION = OPTIONS | COMMAND_OPTIONS
COMMON = "Common options"


class Flag(click.Option):
    """An option that is shown under the heading of its group."""

    def __init__(self, *args: Any, group: str = COMMON, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.group = group


class GroupedCommand(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {COMMON: []}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (row := parameter.get_help_record(ctx)):
                groups.setdefault(getattr(parameter, "group", COMMON), []).append(row)
        for title, rows in groups.items():
            with formatter.section(title):
                formatter.write_dl(rows)


def flags(*keys: str, repeatable: tuple[str, ...] = ()) -> Decorator:
    """Give a command these options of the settings. Each arrives under its own name."""

    def decorate(command: Any) -> Any:
        for key in reversed(keys):
            command = _flag_for(EVERY_OPTION[key], key in repeatable)(command)
        return command

    return decorate


def keys_of(record: type) -> list[str]:
    return [key for key, each in EVERY_OPTION.items() if each.record is record]


def _flag_for(option: Option, is_repeatable: bool) -> Decorator:
    kinds, default = list(_alternatives(option.info.annotation)), option.info.default
    group = COMMON if option.traits.common else option.record.title
    shared: dict[str, Any] = {"cls": Flag, "group": group, "help": _help_for(option)}
    if option.is_list or option.is_mapping or is_repeatable:
        return click.option(option.flag, option.key, multiple=True, metavar=option.traits.metavar, **shared)
    if bool in kinds:
        # A switch that is on by default, or that a resumed sweep remembers, needs a way to be turned off.
        can_turn_off = default is not False or option.key == "stop_early"
        names = f"{option.flag}/{option.off_flag}" if can_turn_off else option.flag
        return click.option(names, option.key, is_flag=True, default=default, **shared)
    if choices := [value for kind in kinds if get_origin(kind) is Literal for value in get_args(kind)]:
        choice = click.Choice(choices, case_sensitive=False)
        return click.option(option.flag, option.key, type=choice, default=default, **shared)
    # The settings read the text, so that a flag and a config file take the same values.
    metavar = option.traits.metavar or "N"
    return click.option(option.flag, option.key, type=click.UNPROCESSED, default=default, metavar=metavar, **shared)


def _help_for(option: Option) -> str:
    text, default = option.info.description or "", option.info.default
    if option.is_list or option.is_mapping:
        return f"{text} May be repeated."
    has_default_to_show = default not in (None, "") and not isinstance(default, bool) and "[default" not in text
    return f"{text} [default: {default}]" if has_default_to_show else text


def _alternatives(annotation: Any) -> Iterator[Any]:
    yield annotation
    yield from get_args(annotation)
