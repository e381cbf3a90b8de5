"""Names for what a button can do and what a dialog can show."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from htpy import Node

from wayworn.ui.kit.forms import Fields
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.screen import Dialog


class Content(NamedTuple):
    title: str
    body: Node


Handler = Callable[[App, Fields], None]
View = Callable[[App, Dialog], Content]

F = TypeVar("F")

HANDLERS: dict[str, Handler] = {}
DIALOGS: dict[str, View] = {}


def _register(table: dict[str, F], name: str, function: F) -> F:
    if table.setdefault(name, function) is not function:
        raise ValueError(f"The name {name!r} is taken.")
    return function


def handler(name: str) -> Callable[[Handler], Handler]:
    return lambda function: _register(HANDLERS, name, function)


def dialog(name: str) -> Callable[[View], View]:
    return lambda view: _register(DIALOGS, name, view)
