"""Outcomes as JUnit XML: a suite for each scenario, and a case for each check."""

from collections import Counter
from collections.abc import Sequence
from xml.etree import ElementTree

from skysift_tools.export.formats import NOT_IN_XML
from skysift_tools.hil.outcome import Outcome

TAGS = {"failed": "failure", "skipped": "skipped"}


def junit(outcomes: Sequence[Outcome]) -> bytes:
    root = ElementTree.Element("testsuites", name="skysift hil")
    for outcome in outcomes:
        counts = Counter(check.verdict for check in outcome.checks)
        totals = {"tests": counts.total(), "failures": counts["failed"], "errors": 0, "skipped": counts["skipped"]}
        suite = ElementTree.SubElement(root, "testsuite", name=outcome.name, time=f"{outcome.wall_s:.1f}")
        suite.attrib |= {key: str(count) for key, count in totals.items()}
        for name, verdict, words in outcome.checks:
            case = ElementTree.SubElement(suite, "testcase", classname=outcome.name, name=name)
            if verdict in TAGS:
                ElementTree.SubElement(case, TAGS[verdict], message=words)
            ElementTree.SubElement(case, "system-out").text = words
        ElementTree.SubElement(suite, "system-out").text = outcome.output
    ElementTree.indent(root)
    return NOT_IN_XML.sub("?", ElementTree.tostring(root, "unicode")).encode()
