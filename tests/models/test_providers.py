"""Each provider's addresses, keys and rules for tools, and the way there through proxies."""

import re

import pytest
from agentsim_tools.registry import builtin_tools

from agentsim import InputError, RunStopped
from agentsim.models.base import Request, as_function
from agentsim.models.endpoints import endpoint_for
from agentsim.models.gemini import for_gemini
from agentsim.models.network import proxy_for
from tests.support.commands import ONE_TASK, run_sums
from tests.support.server import error

HELLO = Request([{"role": "user", "content": "Hello"}])
GEMINI_KEYWORDS = {"type", "description", "enum", "format", "nullable", "default", "required", "pattern", "properties"}
GEMINI_KEYWORDS |= {"items", "anyOf", "minimum", "maximum", "minItems", "maxItems", "minLength", "maxLength"}


@pytest.fixture(autouse=True)
def _no_proxies(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize(
    ("model", "variables", "words", "path", "header"),
    [
        ("anthropic/m", "ANTHROPIC_BASE_URL ANTHROPIC_API_KEY", "", "/v1/messages", "x-api-key"),
        ("anthropic/m", "ANTHROPIC_BASE_URL ANTHROPIC_AUTH_TOKEN", "", "/v1/messages", "authorization"),
        ("gemini/m", "GEMINI_BASE_URL GOOGLE_API_KEY", "", "/chat/completions", "authorization"),
        ("azure/m", "AZURE_OPENAI_ENDPOINT AZURE_OPENAI_API_KEY", "", "/openai/v1/chat/completions", "api-key"),
        ("azure/m", "AZURE_API_BASE AZURE_API_KEY", "--api responses", "/openai/v1/responses", "api-key"),
    ],
)
def test_a_provider_is_reached_by_its_usual_variables(model, variables, words, path, header, serve, monkeypatch):
    server, (address, key) = serve(lambda _: "Done."), variables.split()
    monkeypatch.setenv(address, server.url.removesuffix("v1"))
    monkeypatch.setenv(key, "k1")
    run_sums("--model", model, *ONE_TASK, *words.split())
    [asked] = server.requests
    assert asked.path == path and [name for name, value in asked.headers.items() if "k1" in value] == [header]


@pytest.mark.parametrize("in_environment", [True, False])
def test_azures_api_version_survives_a_resume(in_environment, serve, monkeypatch):
    server = serve(lambda _: error(401, "No") if len(server.requests) == 1 else "I can't help with that.")
    root, path = server.url.removesuffix("/v1"), "/openai/deployments/m/chat/completions?api-version=2025-04-01"
    with monkeypatch.context() as first_time:
        first_time.setenv("AZURE_OPENAI_ENDPOINT", root)
        first_time.setenv("OPENAI_API_VERSION", "2025-04-01")
        words = ["--model", "azure/m"] if in_environment else ["--model", "openai/m", "--base-url", root + path]
        run_sums(*words, *ONE_TASK, status=3)
    assert run_sums("--resume").json["warnings"] == []
    assert [asked.path for asked in server.requests] == [path, path]


def test_llama_cpp_is_looked_for_on_its_own_port():
    assert endpoint_for("model", {"model": ("llamacpp/m", None)}).url == "http://127.0.0.1:9931/v1"


def schemas_in(schema):
    yield schema
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", []), schema.get("items")]
    for part in filter(None, inner):
        yield from schemas_in(part)


def test_every_tool_meets_each_providers_rules():
    for spec in (tool.spec for tool in builtin_tools().values()):
        # OpenAI, Azure and Anthropic.
        assert re.fullmatch(r"[a-zA-Z_][\w-]{0,63}", spec["name"]) and 0 < len(spec["description"]) <= 1024
        root = spec["parameters"]
        assert root["type"] == "object" and root.keys().isdisjoint({"anyOf", "oneOf", "allOf", "enum", "not"})
        assert all(re.fullmatch(r"[a-zA-Z_]\w{0,63}", name) for name in root["properties"])
        assert all("items" in each for each in schemas_in(root) if each.get("type") == "array")

        for each in schemas_in(for_gemini(as_function(spec))["function"].get("parameters", {"type": "string"})):
            assert each.keys() <= GEMINI_KEYWORDS and each.get("format", "date-time") == "date-time", spec["name"]
            assert each.get("type") != "object" or each["properties"]
            assert all(isinstance(value, str) and value for value in each.get("enum", ())), spec["name"]


async def test_a_proxy_carries_requests_to_other_hosts_and_is_named_when_it_fails(serve, connect, monkeypatch):
    proxy = serve(lambda _: "Hi" if len(proxy.requests) == 1 else error(502, "Bad Gateway"))
    monkeypatch.setenv("HTTP_PROXY", proxy.url.removesuffix("/v1").replace("://", "://me:planted-1@"))
    model = connect(proxy, base_url="http://model.test/v1", retries=0)
    assert (await model.reply(HELLO)).step.text == "Hi"
    assert proxy.requests[0].path == "http://model.test/v1/chat/completions"
    assert proxy.requests[0].headers["proxy-authorization"].startswith("Basic ")
    detail = (await model.reply(HELLO)).detail
    assert "(HTTP_PROXY)" in detail and "planted" not in detail
    proxy.stop()
    with pytest.raises(RunStopped, match="HTTP_PROXY"):
        await connect(proxy, base_url="http://model.test/v1", retries=0).reply(HELLO)


@pytest.mark.parametrize(
    ("url", "exempt", "is_proxied"),
    [
        *[(f"http://{host}:8000", "", False) for host in ("localhost", "127.0.0.2", "[::1]", "0.0.0.0")],
        ("http://a.b.test", "x,.b.test", False),
        ("http://ab.test", "b.test", True),
        ("http://a.test:81", "a.test:80", True),
        ("http://192.0.2.7", "fd00:1::/64, [::1], 192.0.2.0/24", False),
        ("https://a.test", "*", False),
    ],
)
def test_loopback_and_no_proxy_are_exempt(url, exempt, is_proxied, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "proxy.test:3128")
    monkeypatch.setenv("NO_PROXY", exempt)
    assert bool(proxy_for(url)) == is_proxied


@pytest.mark.parametrize("value", ["socks5://me:planted@proxy.test", "http://proxy.test:planted", "http://[planted"])
def test_a_bad_proxy_variable_is_named_and_not_shown(value, monkeypatch):
    monkeypatch.setenv("https_proxy", value)
    with pytest.raises(InputError, match="https_proxy is not") as raised:
        proxy_for("https://model.test/v1")
    assert "planted" not in str(raised.value)


def test_a_missing_certificate_file_is_named_where_it_is_needed(serve, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "gone.pem")
    server = serve(lambda _: "Done.")
    run_sums(*server.as_model, *ONE_TASK)
    secure = ["--judge", "openai/j", "--judge-base-url", server.url.replace("http", "https")]
    assert "SSL_CERT_FILE names gone.pem" in run_sums(*secure, out="second", status=2).text
