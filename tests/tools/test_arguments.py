import pytest
from agentsim_sandbox.protocol import ToolCrashed

from agentsim.core.records import Call
from agentsim.environments.arguments import as_meant
from agentsim.environments.toolbox import Toolbox

WORDS = {"type": "array", "items": {"type": "string"}}
ROWS = {"type": "array", "items": {"type": "object", "properties": {"tags": WORDS}}}
SCHEMA = {"properties": {"to": WORDS, "rows": ROWS, "body": {"type": "string"}, "extra": {"type": "object"}}}


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ({"to": " ['a', 'b'] "}, {"to": ["a", "b"]}),
        ({"extra": '{"a": 1}'}, {"extra": {"a": 1}}),
        ({"rows": ['{"tags": "[\\"a\\"]"}']}, {"rows": [{"tags": ["a"]}]}),
        ({"to": "[]"}, {"to": []}),
        ({"to": "[draft] a"}, {"to": ["[draft] a"]}),
    ],
)
def test_a_list_or_an_object_sent_as_text_is_read(given, meant):
    assert as_meant(given, SCHEMA) == meant


@pytest.mark.parametrize("given", [{"body": '["a"]'}, {"to": ["[1]"]}, {"unknown": "[]"}])
def test_text_stays_text(given):
    assert as_meant(given, SCHEMA) == given


def record(required=(), **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


class Echo:
    async def call(self, name, arguments):
        return {"ok": True, "output": "", "effects": [{"kind": name, "fields": arguments}]}


async def call_with(schema, arguments):
    spec = {"name": "act", "parameters": schema, "writes": True, "effects": ["act"], "mirrored": True}
    call = Call(id="1", name="act", arguments=arguments)
    await Toolbox({"act": spec}, Echo()).run(call)
    return call


TEXT, WHOLE = {"type": "string"}, {"type": "integer"}
NODE = {"$ref": "#/$defs/Node"}
TREE = record(root=NODE) | {
    "$defs": {"Node": record(size=WHOLE | {"maximum": 9}, open={"default": True}, parts={"items": NODE})}
}
CARD, CASH = (record(["kind"], kind={"const": kind}, fee={"default": fee}) for kind, fee in (("card", 2), ("cash", 0)))


@pytest.mark.parametrize(
    ("schema", "given", "fields"),
    [
        (
            record(a=TEXT, b=WHOLE, c={"type": "boolean"}),
            {"a": 7, "b": "2.0", "c": "False"},
            {"a": "7", "b": 2, "c": False},
        ),
        (record(a=TEXT, b=WHOLE, c=TEXT | {"enum": ["x"]}), {"a": "", "b": "", "c": ""}, {"a": ""}),
        (record(a=TEXT, b={"type": ["string", "null"]}), {"a": None, "b": None}, {"b": None}),
        (record(a=NODE | {"nullable": True}) | {"$defs": TREE["$defs"]}, {"a": None}, {"a": None}),
        (record(a=TEXT | {"default": "public"}, b={"default": None}), {"a": None}, {"a": "public"}),
        (TREE, {"root": {"parts": [{"size": "3"}]}}, {"root": {"open": True, "parts": [{"size": 3, "open": True}]}}),
        (record(pay={"oneOf": [CARD, CASH]}), {"pay": '{"kind": "cash"}'}, {"pay": {"kind": "cash", "fee": 0}}),
        (record(a={"type": "number", "multipleOf": 0.01}), {"a": 19.99}, {"a": 19.99}),
        (record(a=WHOLE | {"minimum": 0, "exclusiveMinimum": True}), {"a": 1}, {"a": 1}),
        (record(a={"type": "dict", "required": True}), {"a": {}}, {"a": {}}),
        (record(a=TEXT | {"pattern": r"^\p{L}+$"}), {"a": "é"}, {"a": "é"}),
    ],
)
async def test_a_mirrored_tool_gets_what_was_meant_with_its_defaults(schema, given, fields):
    call = await call_with(schema, given)
    assert call.ok and call.effects[0].fields == fields


@pytest.mark.parametrize(
    ("schema", "given", "named"),
    [
        (record(["a"], a=TEXT), {}, "'a'"),
        (record(["a"], a=TEXT), {"a": None}, "a:"),
        (record(a=WHOLE), {"a": True}, "a:"),
        (record(a=WHOLE | {"multipleOf": 5}), {"a": 7}, "a:"),
        (record(a={"not": {"const": "root"}}), {"a": "root"}, "a:"),
        (record(a=TEXT, b=TEXT) | {"if": {"required": ["a"]}, "then": {"required": ["b"]}}, {"a": "x"}, "'b'"),
        (TREE, {"root": {"parts": [{"parts": [{"size": 10}]}]}}, "root.parts.0.parts.0.size:"),
    ],
)
async def test_arguments_that_break_the_schema_are_an_attempt_and_reach_no_tool(schema, given, named):
    call = await call_with(schema, given)
    assert call.malformed and named in call.output and not call.effects and call.intended[0].kind == "act"


@pytest.mark.parametrize("part", [{"$ref": "#/properties/a"}, {"$ref": "#/$defs/Gone"}, {"$ref": "other.json"}])
async def test_a_broken_schema_is_the_tools_fault_and_not_the_models(part):
    with pytest.raises(ToolCrashed, match="act"):
        await call_with(record(a=part), {"a": 1})
