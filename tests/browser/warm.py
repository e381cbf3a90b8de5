"""One browser process for many tests, since a start from nothing costs more than most tests do.

A test's page is opened by a page that holds the compiled runtime, so they share a process. At the
context's own host a visit is a return with no network, to the cached site and its snapshot but to
no saves. Any other host is another origin, so a visit there is a first one.
"""

from tests.browser.hosting import wait_until_cached
from tests.browser.visits import opened

SAVES = "indexeddb,local_storage"
HOLD_THE_RUNTIME = """async (paths) => {
  const compiled = async (path) => WebAssembly.compile(await (await fetch(path)).arrayBuffer());
  window.held = await Promise.all(paths.map(compiled));
}"""
# By the app's own handlers, whatever dialog is in the way.
ERASE_EVERYTHING = """() => {
  const app = document.getElementById("app");
  const heads = Object.keys(localStorage).filter((key) => key.endsWith(":head"));
  for (const does of ["leave", ...heads.map((key) => `erase?id=${key.split(":")[1]}`)]) {
    app.insertAdjacentHTML("beforeend", `<button type="button" data-do="${does}"></button>`);
    app.lastElementChild.click();
    app.lastElementChild.remove();
  }
  for (const fold of app.querySelectorAll("details")) fold.open = false;
  return app.innerText;
}"""
# What these do to a context would outlast a test's pages.
LASTING = (
    *("add_init_script", "expose_binding", "expose_function", "route"),
    *("set_default_timeout", "set_extra_http_headers", "set_offline", "close"),
)
CLOCK = ("install", "pause_at", "set_fixed_time", "set_system_time", "fast_forward", "run_for")


def _refuse(*arguments, **keywords):
    raise AssertionError("Other tests share this context. Do that to a page, or mark it `cold`.")


class WarmContext:
    def __init__(self, context, host):
        self.context, self.host = context, host
        self.holder = context.new_page()
        self.holder.goto(host.url + "licences.txt")
        runtime = [path.relative_to(host.site).as_posix() for path in host.site.rglob("*.wasm")]
        self.holder.evaluate(HOLD_THE_RUNTIME, runtime)
        self.devtools = context.new_cdp_session(self.holder)
        self.saved_at_first = self._first_screen = self._running = None
        self._was_visited = False
        for owner, names in ((context, LASTING), (context.clock, CLOCK)):
            for name in names:
                setattr(owner, name, _refuse)

    def new_page(self):
        with self.holder.expect_popup() as popup:
            self.holder.evaluate("void open()")
        return popup.value

    def visit_once(self):
        """The first visit, in which someone plays and the snapshot is made with no network."""
        if self.host.is_down:
            assert self._was_visited, "The first visit, which this test shares, failed."
            return
        table = opened(self.new_page(), self.host)
        self._first_screen = table.live.inner_text()
        wait_until_cached(table.tap("Try a sample party", "+1 turn").page)
        self.host.is_down = True
        self.devtools.send("Network.clearBrowserCache")
        self.saved_at_first = table.page.evaluate("({ ...localStorage })")
        table.page.evaluate("shell.makeSnapshot()")
        assert table.page.locator("html").get_attribute("data-snapshot") == "kept"
        errors = table.page.page_errors()  # No test is watching yet.
        self.forget(self.host)
        assert errors == []
        self._was_visited = True

    def running_page(self):
        """The app at its first screen, in the page that `hand_on` kept if there is one."""
        if page := self._running:
            self._running = None
            return page
        self.forget(self.host)
        return opened(self.new_page(), self.host).page

    def hand_on(self, page):
        """Keeps a page for the next test, if it can be made as good as new."""
        page.set_viewport_size(self.holder.viewport_size)
        alone = self.context.pages == [self.holder, page]
        if alone and page.evaluate(ERASE_EVERYTHING) == self._first_screen:
            self._running = page
        else:
            self.forget(self.host)

    def close_running_page(self):
        if self._running:
            self.forget(self.host)

    def forget(self, host):
        """All of a passing host, since a later one may be given the same port."""
        self._running = None
        for page in self.context.pages:
            if page is not self.holder:
                page.close()
        kinds = SAVES if host is self.host else "all"
        self.devtools.send(
            "Storage.clearDataForOrigin", {"origin": host.origin, "storageTypes": kinds}
        )
        self.devtools.send("Network.clearBrowserCache")
        self.context.clear_permissions()
