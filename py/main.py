"""Starts the page. static/interpreter.js has already fetched the app's bytecode."""

import gc
import lzma
import sys
from pathlib import Path
from zipimport import zipimporter


def _filename(importer: zipimporter, fullname: str) -> str:
    """The stock method reads and unmarshals a whole module to name it, which doubles the work."""
    leaf = fullname.rpartition(".")[2] + "/__init__" * importer.is_package(fullname)
    return f"{importer.archive}/{importer.prefix}{leaf}.pyc"


zipimporter.get_filename = _filename  # type: ignore[method-assign, assignment]
# Start-up makes no garbage worth collecting, and what it builds lasts as long as the page.
gc.disable()
app = Path("app.zip").absolute()
app.write_bytes(lzma.decompress(Path("app.zip.xz").read_bytes()))
sys.path.append(str(app))

from wayworn.ui.runtime.browser import start  # noqa: E402

start()
gc.freeze()
gc.enable()
