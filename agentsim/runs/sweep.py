"""Lay flags over a config file, to find the run, or the sweep of runs, that a command asks for."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from urllib.parse import urlsplit

from agentsim.core.errors import InputError
from agentsim.models.endpoints import address_of
from agentsim.options.providers import is_scripted
from agentsim.options.settings import COMMAND_OPTIONS, OPTIONS, PROGRAM_KEYS, SERVER_KEYS, CommandOptions
from agentsim.runs.config import SUBJECT_KEYS, Config, Given, Member, read_config
from agentsim.runs.trust import require_given_again
from agentsim.store import layout
from agentsim.store.outputs import clear_output
from agentsim.store.sweeps import SWEEP, SweepRecord, latest_sweep, read_sweep

_MOST_MEMBERS = 26


@dataclass
class RunRequest:
    """What a command asks for. A lone run has one member, with no name."""

    command: CommandOptions
    members: list[Member]
    # The options that were typed. Their `model` is a list, since it may be repeated.
    flags: Given

    @property
    def is_sweep(self) -> bool:
        return bool(self.members[0].name)

    @property
    def gates_changes(self) -> bool:
        """Whether it has regression gates to judge. Those of a file lapse when one of its models is picked."""
        return "fail_if_change" in self.flags or bool(self.command.fail_if_change and "model" not in self.flags)


def request_for(flags: Given) -> RunRequest:
    """Every run begins here, so this also empties the JUnit file that an earlier one left."""
    config, command = _read(flags)
    if command.resume and (folder := _sweep_to_resume(command, bool(config.models))):
        earlier = read_sweep(folder)
        taken = earlier.flags | {"config": earlier.config}
        require_given_again(earlier, taken, flags)
        if not command.config and earlier.config and not Path(earlier.config).exists():
            raise InputError(f"The sweep was made from {earlier.config}, which is not here. Give --config again.")
        flags = taken | flags | {"out": folder}
        config, command = _read(flags)
    if command.junit and not command.dry_run:
        clear_output(Path(command.junit))
    return RunRequest(command, _members(config, flags), flags)


def folder_for(request: RunRequest) -> Path:
    """Where a sweep goes. Nothing is made yet."""
    folder = Path(request.command.out or layout.RUNS / f"{datetime.now():%Y%m%d-%H%M%S}-sweep")
    if (folder / layout.MANIFEST).exists() or folder.is_file():
        raise InputError(f"{folder} is a single run or a file, and cannot hold a sweep. Choose another --out.")
    if (folder / SWEEP).exists() and not request.command.resume:
        raise InputError(f"{folder} already holds a sweep. Add --resume to go on with it, or choose another --out.")
    return folder


def record_of(request: RunRequest) -> SweepRecord:
    """Enough to resume with no other option, and no secret."""
    command, flags = request.command, {}
    for key, value in request.flags.items():
        if key in ("model", "junit", "fail_if_change"):
            flags[key] = value
        elif (option := OPTIONS.get(key)) and option.on_resume != "forget":
            flags[key] = option.stored(option.read(value))
    return SweepRecord(
        config=str(Path(command.config).resolve()) if command.config else None,
        flags=flags,
        runs=[member.folder for member in request.members],
        fail_if_change=command.fail_if_change,
    )


def _read(flags: Given) -> tuple[Config, CommandOptions]:
    config = read_config(Path(flags["config"])) if flags.get("config") else Config()
    given = config.options | flags
    return config, CommandOptions(**{each.field: given[key] for key, each in COMMAND_OPTIONS.items() if given.get(key)})


def _sweep_to_resume(command: CommandOptions, has_models: bool) -> Path | None:
    if command.out:
        return Path(command.out) if Path(command.out, SWEEP).exists() else None
    return None if command.config and not has_models else latest_sweep(even_if_a_run_is_newer=has_models)


def _members(config: Config, flags: Given) -> list[Member]:
    common = {key: value for key, value in config.options.items() if key not in COMMAND_OPTIONS}
    typed = {key: value for key, value in flags.items() if key not in (*COMMAND_OPTIONS, "model")}
    names = list(dict.fromkeys(flags.get("model", ())))
    names_an_agent = any(key in typed for key in SUBJECT_KEYS)
    if len(names) <= 1 and (names or names_an_agent or not config.models):
        own = _member_named(names[0], config).options if names else {}
        subject = {key: typed[key] for key in SUBJECT_KEYS if key in typed}
        return [Member("", _overlaid(_inherited(common, own | subject), typed))]

    if names_an_agent:
        raise InputError("To sweep over both models and agents, list them under `models` in a --config file.")
    chosen = [_member_named(name, config) for name in names] or config.models
    if len(chosen) > _MOST_MEMBERS:
        raise InputError(f"A sweep holds at most {_MOST_MEMBERS} models.")
    if len({member.folder.casefold() for member in chosen}) < len(chosen):
        raise InputError("Two of these models would share a run folder. Name them under `models` in a --config file.")
    members = []
    for member in chosen:
        options = _inherited(common, member.options)
        members.append(Member(member.name, _overlaid(options, _applicable(typed, options))))
    _keep_keys_at_home(members)
    return members


def _member_named(name: str, config: Config) -> Member:
    """--model may pick one of the file's models, which brings its server and key with it."""
    matches = [each for each in config.models if each.name == name]
    matches = matches or [each for each in config.models if each.options.get("model") == name]
    if len(matches) > 1:
        raise InputError(f"{name} could be any of {', '.join(each.name for each in matches)}. Give one of those names.")
    return matches[0] if matches else Member(name, {"model": name})


def _inherited(common: Given, own: Given) -> Given:
    """A model's own options win, but its gates add to those of all."""
    if any(own.get(key) for key in SUBJECT_KEYS):
        common = _applicable({key: value for key, value in common.items() if key not in SUBJECT_KEYS}, own)
    gates = [*common.get("fail_if", ()), *own.get("fail_if", ())]
    return _overlaid(common, own) | ({"fail_if": list(dict.fromkeys(gates))} if gates else {})


def _overlaid(lower: Given, upper: Given) -> Given:
    """Parameters and headers win one by one, and every other option as a whole."""
    in_both = [key for key in lower.keys() & upper.keys() if key in OPTIONS and dict in OPTIONS[key].kinds]
    return lower | upper | {key: lower[key] | OPTIONS[key].read(upper[key]) for key in in_both}


def _applicable(options: Given, subject: Given) -> Given:
    """Those that can apply to this model or agent, so that a control or an agent may stand among models."""
    unfit = set() if _has_server(subject) else set(SERVER_KEYS)
    if not subject.get("agent_cmd"):
        unfit.update(PROGRAM_KEYS)
    if subject.get("agent_url"):
        unfit.discard("header")
    return {key: value for key, value in options.items() if key not in unfit}


def _has_server(options: Given) -> bool:
    return bool(options.get("model")) and not is_scripted(options["model"])


def _keep_keys_at_home(members: list[Member]) -> None:
    """Where one provider's models are on several servers, only its usual server gets a key that nobody named."""
    by_provider = defaultdict(list)
    for member in members:
        if _has_server(member.options):
            by_provider[member.options["model"].partition("/")[0]].append(member.options)
    for group in by_provider.values():
        servers = [_server(options["model"], options.get("base_url")) for options in group]
        for options, server in zip(group, servers, strict=True):
            if len(set(servers)) > 1 and server != _server(options["model"], None) and not options.get("api_key_env"):
                options["api_key_env"] = "none"


def _server(model: str, base_url: str | None) -> str:
    # A bad address is reported when its run is set up.
    with suppress(InputError):
        return urlsplit(address_of(model, base_url)).netloc.rpartition("@")[2].casefold()
    return ""
