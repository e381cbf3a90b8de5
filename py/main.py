"""Starts the page. static/interpreter.js has made the app importable, or restored it imported."""

import gc

# Start-up makes no garbage worth collecting, and what it builds lasts as long as the page.
gc.disable()

from wayworn.ui.runtime.browser import start  # noqa: E402

start()
gc.freeze()
gc.enable()
