"""A built site on a local host, and a phone-sized Chromium that has it open."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Host, wait_until_ready
from tests.browser.table import Table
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


@pytest.fixture
def server(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def watched(context, server):
    """Fails the test on an uncaught error or a request to another origin, in any tab."""
    faults = []

    def check_origin(request):
        if not request.url.startswith((server.origin + "/", "blob:", "data:")):
            faults.append(f"request to {request.url}")

    context.on("request", check_origin)
    context.on("weberror", lambda event: faults.append(str(event.error)))
    yield
    assert faults == []


@pytest.fixture
def app(page, server, watched):
    """The page on a first visit, ready for taps."""
    page.goto(server.url)
    wait_until_ready(page)
    return page


@pytest.fixture
def table(app):
    return Table(app)
