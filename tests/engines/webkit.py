"""WebKitGTK's MiniBrowser under Selenium. It needs a display, such as xvfb-run's."""

import os
from contextlib import contextmanager

from selenium import webdriver

# The toolbar would keep the window wider than a phone.
TINY_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; font-size: 1px }"


@contextmanager
def webkit(profile):
    (profile / "gtk-3.0").mkdir()
    (profile / "gtk-3.0/gtk.css").write_text(TINY_TOOLBAR)
    homes = {f"XDG_{kind}_HOME": str(profile) for kind in ("CONFIG", "CACHE", "DATA")}
    service = webdriver.WebKitGTKService(env=os.environ | homes | {"GDK_BACKEND": "x11"})
    with webdriver.WebKitGTK(service=service) as driver:
        yield driver
