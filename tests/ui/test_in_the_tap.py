"""Safari copies, shares and opens windows only inside a tap, so those must not wait for a turn."""

import ast
import re

from tools import ROOT

HANDS_OVER = re.compile(r"\bdevice\.(?:copy|download|openPlayers|print|share)")


def handlers_that_hand_something_over():
    for path in (ROOT / "py/wayworn/ui").rglob("*.py"):
        if HANDS_OVER.search(source := path.read_text("utf-8")):
            for node in ast.parse(source).body:
                if HANDS_OVER.search(text := ast.unparse(node)):
                    named = re.match(r"@handler\('(.+)'\)", text)
                    yield named[1] if named else f"{path.name}:{node.lineno}, which is no handler"


def test_those_that_hand_something_over_are_the_ones_that_never_wait():
    listed = re.search(r"IN_THE_TAP = \[([^\]]*)", (ROOT / "static/tabs.js").read_text("utf-8"))
    assert {*handlers_that_hand_something_over()} == {*re.findall(r'"(.+?)"', listed[1])}
