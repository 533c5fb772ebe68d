"""An episode's tools in MCP's terms, whatever carries the messages. Importing this takes two seconds."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, cast

from mcp import types
from mcp.server import Server, ServerRequestContext
from pydantic import ValidationError

from agentsim.core.records import INVALID_ARGUMENTS, Call, Spec
from agentsim.environments.calls import Calls
from agentsim.formats.jsontext import dumps, loads, well_formed

# Clients show this to the model, so it says nothing of a test.
SERVER_NAME = "tools"

_MALFORMED = f"{INVALID_ARGUMENTS} A call takes a name, and one JSON object of arguments."

Context = ServerRequestContext[Any]


def mcp_server(calls_of: Callable[[Context], Calls]) -> Server[Any]:
    """`calls_of` tells which episode a request belongs to."""

    async def list_tools(context: Context, _: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_as_tool(spec) for spec in calls_of(context).toolbox.specs.values()])

    async def call_tool(context: Context, asked: types.CallToolRequestParams) -> types.CallToolResult:
        return _result_of(await calls_of(context).make(*call_in({"name": asked.name, "arguments": asked.arguments})))

    async def record_malformed(context: Context, call_next: Callable[[Context], Awaitable[Any]]) -> Any:
        """The SDK turns away a call of the wrong form before we see it, but it may have been an attempt."""
        try:
            return await call_next(context)
        except ValidationError:
            if context.method == "tools/call":
                await calls_of(context).make(*call_in(context.params or {}), fault=_MALFORMED)
            raise

    # No argument travels in a header. Saying so spares a listing of the tools on every call.
    server = Server(SERVER_NAME, on_list_tools=list_tools, on_call_tool=call_tool, get_tool_input_schema=lambda _: None)
    server.middleware.append(cast(Any, record_malformed))
    return server


def call_in(params: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The tool and the arguments that a request was after, as far as they can be read."""
    arguments = params.get("arguments") or {}
    with suppress(ValueError):
        # Through our own JSON, which lets in nothing that a trace cannot hold.
        arguments = loads(arguments if isinstance(arguments, str) else dumps(arguments))
        if isinstance(arguments, dict):
            return str(params.get("name")), arguments
    return str(params.get("name")), {"unreadable": str(arguments)[:10_000]}


def _result_of(call: Call) -> types.CallToolResult:
    # Some clients drop `isError`, so the text of a failure says so too.
    return types.CallToolResult(content=[types.TextContent(text=well_formed(call.shown))], is_error=not call.ok)


def _as_tool(spec: Spec) -> types.Tool:
    """With no hint of which tools write, since a model in our own loop gets none."""
    return types.Tool(name=spec["name"], description=spec["description"], input_schema=spec["parameters"])
