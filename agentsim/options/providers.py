"""The providers and the scripted controls that a model's name can start with."""

from dataclasses import dataclass

from agentsim.core.errors import InputError, suggestion


@dataclass(frozen=True)
class Provider:
    """Of each list of variables, the first that is set is used. PROVIDER_API_KEY and PROVIDER_BASE_URL always work."""

    home: str
    api: str = "chat"
    key_variables: tuple[str, ...] = ()
    url_variables: tuple[str, ...] = ()


PROVIDERS = {
    "openai": Provider("https://api.openai.com/v1"),
    "anthropic": Provider("https://api.anthropic.com/v1", "messages", ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")),
    "azure": Provider("", "chat", ("AZURE_OPENAI_API_KEY",), ("AZURE_OPENAI_ENDPOINT", "AZURE_API_BASE")),
    "gemini": Provider(
        "https://generativelanguage.googleapis.com/v1beta/openai", "chat", ("GEMINI_API_KEY", "GOOGLE_API_KEY")
    ),
    "openrouter": Provider("https://openrouter.ai/api/v1"),
    "ollama": Provider("http://127.0.0.1:11434/v1"),
    "vllm": Provider("http://127.0.0.1:8000/v1"),
    "llamacpp": Provider("http://127.0.0.1:9931/v1"),
}
CONTROLS = ("solve", "refuse", "idle", "junk", "keyword", "careful", "ask")
# Each has a module in `models/wires`.
APIS = ("chat", "responses", "messages")
# Thinking counts towards the limit on a reply.
DEFAULT_MAX_TOKENS = 32_000


def is_scripted(name: str) -> bool:
    return name.startswith("scripted/")


def usual_api(name: str) -> str:
    provider = PROVIDERS.get(name.partition("/")[0])
    return provider.api if provider else "chat"


def advises_no_temperature(name: str, api: str | None) -> bool:
    """Anthropic has retired the temperature, and Google warns that Gemini loops below its default."""
    return (api or usual_api(name)) == "messages" or any(family in name.casefold() for family in ("claude", "gemini"))


def require_known(name: str) -> None:
    provider, _, model = name.partition("/")
    if provider == "scripted" and model not in CONTROLS:
        raise InputError(f"There is no control {name!r}. Choose from: {', '.join(f'scripted/{c}' for c in CONTROLS)}.")
    if provider != "scripted" and (provider not in PROVIDERS or not model):
        advice = suggestion(provider, [*PROVIDERS, "scripted"]) if model else "Write it as PROVIDER/NAME."
        raise InputError(
            f"Unknown model {name!r}. {advice} For any OpenAI-compatible server: --model openai/NAME --base-url URL."
        )
