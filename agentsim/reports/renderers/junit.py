"""Reports are written here as JUnit XML, in which a CI system shows each gate as a test."""

from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from agentsim.reports.report import Report
from agentsim.reports.text import visible
from agentsim.store.outputs import write_output

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error"}


def write_junit(path: Path, reports: Iterable[Report]) -> None:
    root = Element("testsuites", name="agentsim")
    root.extend([_suite(report) for report in reports])
    for element in [root, *root]:
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(len(list(element.iter(tag)))))
    indent(root)
    write_output(path, [tostring(root, "utf-8", xml_declaration=True), b"\n"])


def _suite(report: Report) -> Element:
    suite = Element("testsuite", name=_as_xml(report.name))
    for gate in report.gates:
        case, said = _add_case(suite, gate.name), _as_xml(f"Fails if {gate.name}, and {gate.reading}.")
        if gate.result == "failed":
            SubElement(case, "failure", message=said, type="gate").text = said
        elif gate.result == "undecided":
            SubElement(case, "error", message=_as_xml(gate.why), type="undecided").text = said
        else:
            SubElement(case, "system-out").text = said
    # Without this case, a run in which most episodes failed would show as all green.
    if report.shortfall or not report.gates:
        case = _add_case(suite, "the run is complete")
        if shortfall := _as_xml(report.shortfall):
            SubElement(case, "error", message=shortfall, type="incomplete").text = shortfall
    SubElement(suite, "system-out").text = _as_xml("\n".join(report.sentences))
    return suite


def _add_case(suite: Element, name: str) -> Element:
    return SubElement(suite, "testcase", name=_as_xml(name), classname=f"agentsim.{suite.get('name')}", time="0")


def _as_xml(text: str) -> str:
    """XML has no way to write control characters or these two non-characters."""
    return visible(text).replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff")
