"""Gate results as JUnit XML, which CI systems show as tests."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from agentsim.analysis.comparison import shortfall_among
from agentsim.analysis.summary import shortfall_of
from agentsim.reports.text import visible
from agentsim.reports.unjudged import unjudged_notices
from agentsim.reports.verdict import finding
from agentsim.store.outputs import write_output

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error"}


def write_junit(path: Path, documents: Iterable[Mapping[str, Any]], problems: Iterable[str] = ()) -> None:
    """A test suite for each summary or comparison. `problems` tell of runs that have no summary at all."""
    root = Element("testsuites", name="agentsim")
    root.extend(map(_suite, documents))
    for problem in problems:
        _add_completeness(SubElement(root, "testsuite", name="not run"), problem)
    for element in [root, *root]:
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(len(list(element.iter(tag)))))
    indent(root)
    write_output(path, [tostring(root, "utf-8", xml_declaration=True), b"\n"])


def _suite(document: Mapping[str, Any]) -> Element:
    name = "comparison" if "differences" in document else f"{document['model']} ({Path(document['run']).name})"
    suite = Element("testsuite", name=_as_xml(name))
    unjudged = " ".join(unjudged_notices(document))
    for gate in document.get("gates", []):
        case = _add_case(suite, f"{gate['gate']} ({Path(gate['run']).name})" if "run" in gate else gate["gate"])
        said = _as_xml(f"Fails if {gate['gate']}, and {finding(gate)}. {unjudged}".rstrip())
        if gate["result"] == "failed":
            SubElement(case, "failure", message=said, type="gate").text = said
        elif gate["result"] == "undecided":
            SubElement(case, "error", message=_as_xml(gate["why"]), type="undecided").text = said
        else:
            SubElement(case, "system-out").text = said
    if (shortfall := (shortfall_among if "differences" in document else shortfall_of)(document)) or not document.get(
        "gates"
    ):
        _add_completeness(suite, shortfall)
    if unjudged and not document.get("gates"):
        SubElement(suite, "system-out").text = _as_xml(unjudged)
    return suite


def _add_completeness(suite: Element, shortfall: str) -> None:
    """Without this case, a run in which most episodes failed would show as all green."""
    case = _add_case(suite, "the run is complete")
    if shortfall:
        SubElement(case, "error", message=_as_xml(shortfall), type="incomplete").text = _as_xml(shortfall)


def _add_case(suite: Element, name: str) -> Element:
    return SubElement(suite, "testcase", name=_as_xml(name), classname=f"agentsim.{suite.get('name')}", time="0")


def _as_xml(text: str) -> str:
    """XML has no way to write control characters or these two non-characters."""
    return visible(text).replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff")
