"""The built site on a local host, open in a phone-sized WebKit and then Firefox."""

import pytest

from tests.browser.conftest import site  # noqa: F401
from tests.browser.hosting import Host, PagesHandler
from tests.engines.firefox import firefox
from tests.engines.table import Table
from tests.engines.webkit import webkit


@pytest.fixture
def server(site):  # noqa: F811
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture(params=[webkit, firefox])
def table(request, server, tmp_path, monkeypatch):
    # With nothing in the HTTP cache, only the service worker can stand in for the server.
    monkeypatch.setattr(PagesHandler, "cache_control", "no-store")
    with request.param(tmp_path) as driver:
        table = Table(driver).resize(390, 844).visit(server.url)
        yield table
        assert table.faults() == []
