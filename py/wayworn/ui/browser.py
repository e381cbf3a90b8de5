"""The one module that touches the browser. static/page.js is its other half."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from wayworn.saves.storage import StorageError
from wayworn.ui.app import App


@contextmanager
def _local_storage() -> Iterator[Any]:
    """With site data blocked, even naming localStorage throws."""
    try:
        yield js.localStorage
    except (JsException, AttributeError) as error:
        raise StorageError(str(error)) from error


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _local_storage() as storage:
            value = storage.getItem(key)
            return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        with _local_storage() as storage:
            storage.setItem(key, value)

    def remove(self, key: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(key)

    def keys(self) -> list[str]:
        with _local_storage() as storage:
            return list(js.Object.keys(storage))


def start() -> None:
    app = App(LocalStorage(), js.device)

    def handle(action: str, fields: str, file: Any = None) -> None:
        app.handle(action, json.loads(fields), None if file is None else file.to_bytes())
        js.page.paint(json.dumps(app.changed_regions()), app.desk.in_play)

    js.page.connect(create_proxy(handle))
    js.shell.ready()
