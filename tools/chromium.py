"""Finds Chromium for the browser tests. `python -m tools.chromium` installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"  # Chromium's engine without its windows, and so lighter
# A test browser has no business with its maker's servers.
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
HOW = """The browser tests need Chromium, and none could be installed.
Install it (Debian: sudo apt-get install chromium), or set CHROMIUM to the path of Chrome."""


def find() -> str | None:
    """The CHROMIUM setting or a browser on PATH. None leaves Playwright to use its own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch_options() -> dict[str, Any]:
    # The channel picks Playwright's full browser over its cut-down headless shell.
    return {"executable_path": find(), "channel": "chromium", "args": FLAGS}


def shell_launch_options() -> dict[str, Any]:
    """For the headless shell if there is one, unless the CHROMIUM setting names a browser."""
    path = os.environ.get("CHROMIUM") or shutil.which(SHELL) or find()
    return {"executable_path": path, "args": FLAGS}


def install() -> None:
    if find() or _playwright_has_one():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        apt = ["apt-get", "install", "-qqy", "--no-install-recommends", "chromium", SHELL]
        subprocess.run(apt, check=False, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    playwright = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not find() and subprocess.run(playwright, check=False).returncode:
        raise SystemExit(HOW)


def _playwright_has_one() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


if __name__ == "__main__":
    install()
