"""A built site on a local host, and a phone-sized Chromium that has it open."""

import os
from contextlib import nullcontext
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Host
from tests.browser.quick import QuickTable
from tests.browser.shell_steps import rebuilt
from tests.browser.table import PATIENCE_MS, Table
from tests.browser.visits import opened
from tests.browser.warm import WarmContext
from tools import chromium
from tools.site import build

expect.set_options(timeout=PATIENCE_MS)
# The shell's own scripts are real. In place of Python, main.py holds JavaScript.
NO_PYTHON = {
    "static/interpreter.js": lambda _: "",
    "pyscript/core.js": lambda _: (
        """export const hooks = { main: { onReady: new Set() } };
      fetch("py/main.py").then((response) => response.text()).then((text) => eval(text));"""
    ),
    "py/main.py": lambda _: "shell.ready()",
}


def is_marked(request, *marks):
    return any(map(request.node.get_closest_marker, marks))


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | chromium.shell_launch_options()


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return browser_context_args | {"viewport": {"width": 390, "height": 844}}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site. Set WAYWORN_SITE to test a folder that is already built."""
    if "WAYWORN_SITE" in os.environ:
        return Path(os.environ["WAYWORN_SITE"]).resolve()
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture(scope="session")
def bare_site(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bare") / "site"
    return rebuilt(site, folder, NO_PYTHON, without=("*.wasm", "*.zip", "*.xz"))


@pytest.fixture(scope="session")
def warm(browser, browser_context_args, site):
    """Closing the browser closes it."""
    return WarmContext(browser.new_context(**browser_context_args), Host(site))


@pytest.fixture
def server(request, warm, site):
    """A test that needs the network, or changes what is cached, is a `first_visit`."""
    if not is_marked(request, "same_page"):
        warm.close_running_page()
    if is_marked(request, "first_visit", "cold", "bare"):
        host = Host(request.getfixturevalue("bare_site") if is_marked(request, "bare") else site)
        yield host
        warm.forget(host)
        host.stop()
        return
    warm.visit_once()
    yield warm.host
    if not is_marked(request, "same_page"):
        warm.forget(warm.host)


@pytest.fixture
def launch(browser_type, browser_type_launch_args, browser_context_args, tmp_path):
    """Starts the whole of Chromium, on a profile that lasts as long as the test."""
    options = browser_type_launch_args | chromium.launch_options() | browser_context_args
    return lambda: browser_type.launch_persistent_context(tmp_path, **options)


@pytest.fixture
def context(request, warm, launch):
    with launch() if is_marked(request, "cold") else nullcontext(warm.context) as context:
        yield context


@pytest.fixture
def page(request, warm, context, server):
    if is_marked(request, "same_page"):
        yield (page := warm.running_page())
        warm.hand_on(page)
    else:
        yield context.pages[0] if is_marked(request, "cold") else warm.new_page()


@pytest.fixture
def watched(context, server):
    """Fails the test on an uncaught error or a request to another origin, in any tab."""
    faults = []

    def check_origin(request):
        own, worker = (server.origin + "/", "blob:", "data:"), request.service_worker
        if worker and not worker.url.startswith(own):
            return  # An earlier test's worker, on its way out.
        if not request.url.startswith(own):
            faults.append(f"request to {request.url}")

    listeners = {"request": check_origin, "weberror": lambda event: faults.append(str(event.error))}
    for event, listener in listeners.items():
        context.on(event, listener)
    yield
    for event, listener in listeners.items():
        context.remove_listener(event, listener)
    assert faults == []


@pytest.fixture
def app(request, watched, page, server):
    """The page with no campaign, ready for taps."""
    return page if is_marked(request, "same_page") else opened(page, server).page


@pytest.fixture
def table(request, app):
    return (Table if is_marked(request, "by_hand") else QuickTable)(app)
