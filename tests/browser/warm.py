"""One browser process for many tests, since compiling Pyodide is most of a start.

A test's page is opened by a page that holds the compiled runtime, so they share a process. Each
test's server is another origin, so its visit is still a first one, with nothing stored or cached.
"""

HOLD_THE_RUNTIME = """async (paths) => {
  const compiled = async (path) => WebAssembly.compile(await (await fetch(path)).arrayBuffer());
  window.held = await Promise.all(paths.map(compiled));
}"""
# What these do to a context outlasts its pages.
LASTING = (
    *("add_init_script", "expose_binding", "expose_function", "grant_permissions", "route"),
    *("set_default_timeout", "set_extra_http_headers", "set_offline", "close"),
)
CLOCK = ("install", "pause_at", "set_fixed_time", "set_system_time", "fast_forward", "run_for")


class WarmContext:
    def __init__(self, context, host):
        self.context, self.spoilt = context, False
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

    def forget(self, origin):
        """A later server may be given the same port."""
        for page in self.context.pages:
            if page is not self._holder:
                page.close()
        self._devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        self._devtools.send("Network.clearBrowserCache")
