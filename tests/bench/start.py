"""Download size, and warm starts beside a stock empty Pyodide page."""

import gzip
import shutil
from statistics import median

from tests.browser.hosting import START_MS, Host, wait_until_cached, wait_until_ready
from tools import NODE_MODULES
from tools.precache import RUNTIME

RUNS = 15
_stock_starts = [1700]
STOCK = """<!doctype html><title>Stock</title><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("pass");
document.documentElement.dataset.ready = "";
</script>"""
STOPWATCH = """window.times = {};
new MutationObserver(() => {
  if ("ready" in document.documentElement.dataset) times.ready ??= performance.now();
  if (document.querySelector(".member") && !times.seen) {
    times.seen = true;
    requestAnimationFrame(() => setTimeout(() => (times.readable = performance.now())));
  }
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def stock_milliseconds():
    """As measured in this run, or else as it usually is."""
    return _stock_starts[-1]


def sizes(site):
    packed = {
        path: len(gzip.compress(path.read_bytes())) for path in site.rglob("*") if path.is_file()
    }
    own = sum(
        size
        for path, size in packed.items()
        if not path.relative_to(site).as_posix().startswith(RUNTIME)
    )
    whole = sum(packed.values())
    yield "First download, gzipped", f"{whole / 1e6:.2f} MB", "8 MB", whole <= 8e6
    yield "An update of the app alone, gzipped", f"{own / 1e3:.0f} KB", "650 KB", own <= 650e3


def _start(context, url, stay_ms=700):
    page = context.new_page()
    page.goto(url)
    wait_until_ready(page)
    page.wait_for_timeout(stay_ms)
    times = page.evaluate("times")
    page.close()
    return times


def warm_starts(context, url, scratch):
    shutil.copytree(NODE_MODULES / "pyodide", scratch / "stock")
    (scratch / "stock/index.html").write_text(STOCK)
    stock = Host(scratch / "stock")
    context.add_init_script(STOPWATCH)
    page = context.new_page()
    page.goto(url)
    page.get_by_role("button", name="Try a sample party").click()
    wait_until_cached(page)
    page.wait_for_selector("html[data-snapshot=kept]", state="attached", timeout=START_MS)
    page.wait_for_timeout(1000)
    page.close()
    # Chromium keeps compiled WebAssembly only once a page has been quiet for some seconds.
    for each in (stock.url, url) * 2:
        _start(context, each, stay_ms=6000)
    # They take turns, so that a busy machine slows both alike.
    runs = [(_start(context, stock.url), _start(context, url)) for _ in range(RUNS)]
    stock.stop()
    base = median(theirs["ready"] for theirs, _ in runs)
    _stock_starts.append(base)
    yield "Stock empty Pyodide page", f"{base:.0f} ms", "", True
    for what, key, most in (
        ("taps work", "ready", 0.5),
        ("the party is readable", "readable", 0.15),
    ):
        ours = median(times[key] for _, times in runs)
        measured = f"{ours:.0f} ms, {ours / base:.2f} times"
        yield f"Warm start until {what}", measured, f"{most} times", ours / base <= most
