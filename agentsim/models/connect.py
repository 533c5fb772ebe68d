"""Open the model, the judge or the mutator that the settings name."""

import hashlib
import os
import re
from collections.abc import Mapping

from agentsim.core.errors import InputError
from agentsim.core.lazy import quick_imports
from agentsim.models.base import Model
from agentsim.models.endpoints import Endpoint, address_of, endpoint_for, origin_of
from agentsim.models.quirks import ServerQuirks
from agentsim.models.scripted import ScriptedModel
from agentsim.models.wires import Sampling
from agentsim.options.models import ModelOptions
from agentsim.options.providers import is_scripted, require_known, usual_api
from agentsim.options.settings import Settings
from agentsim.suite.schema import Rubric

# These think only when told to, so a request for summaries would change what is measured.
_CLAUDE_BEFORE_5 = re.compile(r"claude-(?:[a-z]+-)?[34]\b")


def require_usable(name: str, base_url: str | None) -> None:
    """Raise InputError for a model that cannot be opened, whatever keys there are."""
    require_known(name)
    if not is_scripted(name):
        address_of(name, base_url)
    elif base_url:
        raise InputError(f"{name} is a control, and uses no server. Name a model, such as openai/NAME.")


def require_credentials(settings: Settings, role: str) -> None:
    """Raise InputError if the environment lacks the role's key, or names a proxy or certificates that cannot work."""
    from agentsim.models.network import proxy_for, trusted_certificates

    if not is_scripted(settings.roles[role].name):
        url = endpoint_of(settings, role).url
        proxy_for(url)
        if url.startswith("https"):
            trusted_certificates()


def open_model(settings: Settings, role: str = "model", rubrics: Mapping[str, Rubric] | None = None) -> Model:
    name, limits = settings.roles[role].name, settings.limits
    require_known(name)
    if is_scripted(name):
        return ScriptedModel(name.partition("/")[2], rubrics or {})
    endpoint, quirks = endpoint_of(settings, role), _quirks_of(settings, role)
    with quick_imports():
        from agentsim.models.client import ServerModel
    return ServerModel(endpoint, quirks, limits.retries, limits.timeout, limits.concurrency, role == "model")


def endpoint_of(settings: Settings, role: str) -> Endpoint:
    own = settings.roles[role]
    # Headers may be keys, so the model's go to no other server.
    shared = settings.model.header if _is_at_models_server(settings, own) else {}
    servers = {name: (each.name, each.base_url) for name, each in settings.roles.items()}
    return endpoint_for(role, servers, shared | own.header, own.api_key_env)


def _quirks_of(settings: Settings, role: str) -> ServerQuirks:
    own, tested = settings.roles[role], settings.model
    is_beside_model = _is_at_models_server(settings, own)
    is_like_model = is_beside_model and own.provider == tested.provider
    api = own.api or (tested.api if is_like_model else None) or usual_api(own.name)
    temperature = own.temperature if api != "messages" or "temperature" in own.model_fields_set else None
    stream = own.stream or (tested.stream and is_beside_model)
    cache = role == "model" and (api == "messages" or own.name.startswith("openrouter/anthropic/"))
    summaries = role == "model" and _can_ask_for_summaries(own, api)
    identifier = _safety_identifier() if own.provider == "openai" else None
    sampling = Sampling(temperature, own.max_tokens, own.reasoning_effort, stream, cache, summaries, identifier)
    return ServerQuirks(api, sampling, own.param, is_pinned=bool(own.api), is_gemini=own.provider == "gemini")


def _can_ask_for_summaries(own: ModelOptions, api: str) -> bool:
    if own.reasoning_effort == "none" or own.param.keys() & {"reasoning", "thinking", "extra_body"}:
        return False
    if api == "chat":
        # Gemini takes either an effort or its own thinking_config, and not both.
        return own.provider == "gemini" and not own.reasoning_effort and "reasoning_effort" not in own.param
    return not _CLAUDE_BEFORE_5.search(own.name)


def _safety_identifier() -> str:
    """It is the same in each of one user's runs: a hash of the path of their home folder."""
    home = os.fsencode(os.path.expanduser("~"))  # noqa: PTH111  (Path.home raises for a user who has none.)
    return f"agentsim-{hashlib.sha256(home).hexdigest()[:16]}"


def _is_at_models_server(settings: Settings, other: ModelOptions) -> bool:
    tested = settings.model
    if not tested.has_server:
        return False
    return origin_of(address_of(other.name, other.base_url)) == origin_of(address_of(tested.name, tested.base_url))
