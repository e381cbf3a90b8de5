"""Starts the page. static/interpreter.js has already fetched the app's bytecode."""

import gc
import lzma
import sys
from pathlib import Path

# Start-up makes no garbage worth collecting, and what it builds lasts as long as the page.
gc.disable()
app = Path("app.zip").absolute()
app.write_bytes(lzma.decompress(Path("app.zip.xz").read_bytes()))
sys.path.insert(0, str(app))

from wayworn.ui.browser import start  # noqa: E402

start()
gc.freeze()
gc.enable()
