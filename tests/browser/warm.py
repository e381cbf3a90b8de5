"""One browser process for many tests, since a start from nothing costs more than most tests do.

A test's page is opened by a page that holds the compiled runtime, so they share a process. At the
context's own host a visit is a return, to the cached site and its snapshot but to no saves. Any
other host is another origin, so a visit there is a first one.
"""

from tests.browser.hosting import wait_until_cached, wait_until_ready

SAVES = "indexeddb,local_storage"
HOLD_THE_RUNTIME = """async (paths) => {
  const compiled = async (path) => WebAssembly.compile(await (await fetch(path)).arrayBuffer());
  window.held = await Promise.all(paths.map(compiled));
}"""
# What these do to a context outlasts its pages.
LASTING = (
    *("add_init_script", "expose_binding", "expose_function", "route"),
    *("set_default_timeout", "set_extra_http_headers", "set_offline", "close"),
)
CLOCK = ("install", "pause_at", "set_fixed_time", "set_system_time", "fast_forward", "run_for")


class WarmContext:
    def __init__(self, context, host):
        self.context, self.host, self.spoilt = context, host, False
        self._has_snapshot = False
        self._holder = context.new_page()
        self._holder.goto(host.url + "licences.txt")
        runtime = [path.relative_to(host.site).as_posix() for path in host.site.rglob("*.wasm")]
        self._holder.evaluate(HOLD_THE_RUNTIME, runtime)
        self._devtools = context.new_cdp_session(self._holder)
        for owner, names in ((context, LASTING), (context.clock, CLOCK)):
            for name in names:
                setattr(owner, name, self._spoiling(getattr(owner, name)))

    def _spoiling(self, method):
        def call(*arguments, **keywords):
            self.spoilt = True
            return method(*arguments, **keywords)

        return call

    def new_page(self):
        with self._holder.expect_popup() as opened:
            self._holder.evaluate("void open()")
        return opened.value

    def visited_host(self):
        if not self._has_snapshot:
            page = self.new_page()
            page.goto(self.host.url)
            wait_until_ready(page)
            wait_until_cached(page)
            page.evaluate("shell.makeSnapshot()")
            self._has_snapshot = True
            self.forget(self.host)
        return self.host

    def forget(self, host):
        """All of a passing host, since a later one may be given the same port."""
        for page in self.context.pages:
            if page is not self._holder:
                page.close()
        kinds = SAVES if host is self.host else "all"
        self._devtools.send(
            "Storage.clearDataForOrigin", {"origin": host.origin, "storageTypes": kinds}
        )
        self._devtools.send("Network.clearBrowserCache")
        self.context.clear_permissions()

    def close(self):
        self.context.close()
        self.host.stop()
