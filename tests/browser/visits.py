"""Opening the app in a page."""

from tests.bench.parties import stored
from tests.browser.hosting import wait_until_ready
from tests.browser.quick import QuickTable

INSTALL = """async () => {
  await navigator.serviceWorker.register("sw.js");
  await navigator.serviceWorker.ready;
}"""


def installed(page, server):
    """With the site cached, as a visit leaves it, but without starting Python."""
    page.goto(server.url + "licences.txt")
    page.evaluate(INSTALL)
    return page


def opened(page, server, campaign=None):
    """With that campaign already saved, if one is given."""
    if campaign:
        page.goto(server.url + "licences.txt")
        page.evaluate("items => void Object.assign(localStorage, items)", stored(campaign))
    page.goto(server.url)
    wait_until_ready(page)
    return QuickTable(page)
