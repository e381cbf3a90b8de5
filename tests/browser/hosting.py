"""A stand-in for GitHub Pages, and waiting for a page that it serves."""

from http.server import ThreadingHTTPServer
from threading import Thread

from wayworn.cli import SiteHandler

SUB_PATH = "/some/wayworn/"
START_MS = 60_000


class PagesHandler(SiteHandler):
    cache_control = "max-age=600"

    def do_GET(self):  # noqa: N802
        host = self.server
        name = self.path.removeprefix(SUB_PATH)
        if name == self.path or name in host.missing:
            self.cache_control = "no-store"
            self.send_error(404)
            return
        # Pages compares content. Dates cannot tell apart two builds made in one second.
        del self.headers["If-Modified-Since"]
        host.requested.append(name)
        self.path, self.directory = "/" + name, str(host.site)
        super().do_GET()


class Host(ThreadingHTTPServer):
    """Set `site` to deploy another build; add a path to `missing` to lose that file."""

    request_queue_size = 64
    is_down = False  # Unlike a stopped one, it keeps its port from any other host.

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), PagesHandler)
        self.site = site
        self.missing = set()
        self.requested = []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def verify_request(self, request, client_address):
        return not self.is_down

    def stop(self):
        self.shutdown()
        self.server_close()


def wait_until_ready(page):
    """Wait until taps work, or fail at once with the reason why Python did not start."""
    outcome = "html[data-ready], #shell-failed:not([hidden])"
    page.wait_for_selector(outcome, state="attached", timeout=START_MS)
    assert page.locator("html[data-ready]").count(), page.text_content("#shell-failed samp")


def wait_until_cached(page):
    """Wait until the whole site would load with the server stopped."""
    page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=START_MS)


def forget_http_cache(page):
    """As after a week away: only the service worker can now stand in for the server."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
