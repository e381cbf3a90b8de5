"""Names for what a button can do and what a dialog can show."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node

from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields
from wayworn.ui.screen import Sheet


class Dialog(NamedTuple):
    title: str
    body: Node


Action = Callable[[Desk, Fields], None]
View = Callable[[Desk, Sheet], Dialog]

ACTIONS: dict[str, Action] = {}
SHEETS: dict[str, View] = {}


def action(name: str) -> Callable[[Action], Action]:
    return lambda handler: ACTIONS.setdefault(name, handler)


def sheet(name: str) -> Callable[[View], View]:
    return lambda view: SHEETS.setdefault(name, view)
