"""Opening the app in a page."""

from tests.bench.parties import stored
from tests.browser.hosting import wait_until_ready
from tests.browser.quick import QuickTable


def opened(page, server, campaign=None):
    """With that campaign already saved, if one is given."""
    if campaign:
        page.goto(server.url + "licences.txt")
        page.evaluate("items => void Object.assign(localStorage, items)", stored(campaign))
    page.goto(server.url)
    wait_until_ready(page)
    return QuickTable(page)
