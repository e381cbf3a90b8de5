"""A built site on a local host, and a phone-sized Chromium that has it open."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Host, wait_until_ready
from tests.browser.quick import QuickTable
from tests.browser.table import Table
from tests.browser.warm import WarmContext
from tools import chromium
from tools.site import build

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | chromium.launch_options()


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
def warm_contexts():
    """By the arguments that each was made with. Closing the browser closes them."""
    return {}


@pytest.fixture
def warm(request, warm_contexts, browser, browser_context_args, site):
    """None for a test marked `cold`, which gets a context and a process of its own."""
    if any(map(request.node.get_closest_marker, ("cold", "browser_context_args"))):
        yield None
        return
    key = repr(browser_context_args)
    if key not in warm_contexts:
        warm_contexts[key] = WarmContext(browser.new_context(**browser_context_args), Host(site))
    yield warm_contexts[key]
    if warm_contexts[key].spoilt:
        warm_contexts.pop(key).close()


@pytest.fixture
def server(request, warm, site):
    """A test that stops the server or changes what it serves is a `first_visit`."""
    returning = warm and not request.node.get_closest_marker("first_visit")
    host = warm.visited_host() if returning else Host(site)
    yield host
    if warm:
        warm.forget(host)
    if returning:
        assert host.socket.fileno() >= 0, "Only a first_visit may stop its server."
    else:
        host.stop()


@pytest.fixture
def context(warm, new_context):
    return warm.context if warm else new_context()


@pytest.fixture
def page(warm, context, server):
    return (warm or context).new_page()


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
def app(page, server, watched):
    """The page with no campaign, ready for taps."""
    page.goto(server.url)
    wait_until_ready(page)
    return page


@pytest.fixture
def table(request, app):
    return (Table if request.node.get_closest_marker("by_hand") else QuickTable)(app)
