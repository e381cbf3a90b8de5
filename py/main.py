"""Starts the page."""

import gc
from zipimport import zipimporter


def _filename(importer: zipimporter, fullname: str) -> str:
    """The stock method reads and unmarshals a whole module to name it, which doubles the work."""
    leaf = fullname.rpartition(".")[2] + "/__init__" * importer.is_package(fullname)
    return f"{importer.archive}/{importer.prefix}{leaf}.pyc"


zipimporter.get_filename = _filename  # type: ignore[method-assign, assignment]
# Start-up makes no garbage worth collecting, and what it builds lasts as long as the page.
gc.disable()

import unpack  # noqa: E402, F401
from wayworn.ui.runtime.browser import start  # noqa: E402

start()
gc.freeze()
gc.enable()
