"""Prints a table of figures. Name some parts to run only those: `python -m tests.bench taps`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench import freezes, map_freezes, maps, odds, saves, start, taps
from tests.browser.hosting import Host
from tools import chromium
from tools.site import build

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    scratch = Path(folder)
    build(scratch / "site")
    host = Host(scratch / "site")
    # A profile on disk has the caches that a referee's browser has.
    context = playwright.chromium.launch_persistent_context(
        scratch / "profile", viewport={"width": 390, "height": 844}, **chromium.launch_options()
    )
    parts = {
        "size": lambda: start.sizes(scratch / "site"),
        "start": lambda: start.warm_starts(context, host.url, scratch),
        "taps": lambda: taps.taps(context, host.url),
        "risky": lambda: taps.risky_taps(context, host.url),
        "long": lambda: taps.long_work(context, host.url),
        "journeys": lambda: taps.journeys(context, host.url),
        "freezes": lambda: freezes.measure(context, host.url),
        "memory": lambda: taps.memory(context, host.url),
        "map": lambda: (*maps.in_the_page(context, host.url), *maps.stored()),
        "way": lambda: maps.way_across(context, host.url),
        "key": lambda: maps.key_previews(context, host.url),
        "panning": lambda: map_freezes.measure(context, host.url),
        "odds": odds.measure,
        "saves": saves.measure,
    }
    print("| Measure | Figure | Target, at most | Met |\n|---|---|---|---|")
    for name in sys.argv[1:] or parts:
        for what, measured, target, met in parts[name]():
            verdict = "" if not target else "yes" if met else "NO"
            print(f"| {what} | {measured} | {target} | {verdict} |", flush=True)
    context.close()
    host.stop()
