"""Names for what a button can do and what a dialog can show."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node

from wayworn.ui.desk import Desk, Sheet
from wayworn.ui.forms import Fields


class Dialog(NamedTuple):
    title: str
    body: Node
    closable: bool = True


Action = Callable[[Desk, Fields], None]
View = Callable[[Desk, Sheet], Dialog]

ACTIONS: dict[str, Action] = {}
SHEETS: dict[str, View] = {}


def action(name: str) -> Callable[[Action], Action]:
    return lambda handler: ACTIONS.setdefault(name, handler)


def sheet(name: str) -> Callable[[View], View]:
    return lambda view: SHEETS.setdefault(name, view)
