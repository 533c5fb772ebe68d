"""An episode's tools in MCP's terms, whatever carries the messages. Importing this takes two seconds."""

from collections.abc import Callable
from typing import Any

from mcp import types
from mcp.server import Server, ServerRequestContext

from agentsim.core.records import Spec
from agentsim.environments.calls import Calls
from agentsim.formats.jsontext import dumps, loads, well_formed

# Clients show this to the model, so it says nothing of a test.
SERVER_NAME = "tools"

Context = ServerRequestContext[Any]


def mcp_server(calls_of: Callable[[Context], Calls]) -> Server[Any]:
    """`calls_of` tells which episode a request belongs to."""

    async def list_tools(context: Context, _: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_as_tool(spec) for spec in calls_of(context).toolbox.specs.values()])

    async def call_tool(context: Context, asked: types.CallToolRequestParams) -> types.CallToolResult:
        # Through our own JSON, which lets in nothing that a trace cannot hold.
        call = await calls_of(context).make(asked.name, loads(dumps(asked.arguments or {})))
        # Some clients drop `isError`, so the text of a failure says so too.
        return types.CallToolResult(content=[types.TextContent(text=well_formed(call.shown))], is_error=not call.ok)

    # No argument travels in a header. Saying so spares a listing of the tools on every call.
    return Server(SERVER_NAME, on_list_tools=list_tools, on_call_tool=call_tool, get_tool_input_schema=lambda _: None)


def _as_tool(spec: Spec) -> types.Tool:
    """With no hint of which tools write, since a model in our own loop gets none."""
    return types.Tool(name=spec["name"], description=spec["description"], input_schema=spec["parameters"])
