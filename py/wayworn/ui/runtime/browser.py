"""The one module that touches the browser. static/page.js and tabs.js are its other half."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from wayworn.saves.storage import StorageError
from wayworn.ui.runtime.controller import Controller
from wayworn.ui.runtime.looking import look


@contextmanager
def _browser_errors() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise StorageError(str(error)) from error


class LocalStorage:
    """Through static/storage.js, which notes each change for the second copy."""

    def __init__(self) -> None:
        self._storage = js.tabs.storage

    def get(self, key: str) -> str | None:
        with _browser_errors():
            value = self._storage.get(key)
            return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        with _browser_errors():
            self._storage.set(key, value)

    def remove(self, key: str) -> None:
        with _browser_errors():
            self._storage.remove(key)

    def keys(self) -> list[str]:
        with _browser_errors():
            return list(self._storage.keys())


def start() -> None:
    controller = Controller(LocalStorage(), js.device)
    app = controller.app

    def handle(action: str, fields: str, file: Any = None) -> bool:
        controller.handle(action, json.loads(fields), None if file is None else file.to_bytes())
        js.shell.showing(app.save.id if app.in_play else "", app.hides_secrets)
        js.page.paint(json.dumps(controller.changed_regions()), app.in_play)
        return bool(app.repository.unsaved())

    js.page.connect(
        js.tabs.takeTurns(create_proxy(handle)), create_proxy(lambda asked: look(app, asked))
    )
    js.shell.ready()
