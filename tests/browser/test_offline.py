"""After one visit the site needs no server."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import forget_http_cache, wait_until_cached, wait_until_ready
from tests.browser.shell_steps import DROP_CACHES, button, clock, play_a_turn
from tests.browser.visits import installed, opened

CACHED = """async () => {
  const urls = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url);
  return (await Promise.all((await caches.keys()).map(urls))).flat().sort();
}"""


def test_play_carries_on_in_a_new_tab_with_the_server_down(app, server, warm):
    play_a_turn(app)
    assert server.is_down
    app.close()
    later = warm.new_page()
    later.goto(server.url + "index.html?from=bookmark")
    wait_until_ready(later)
    button(later, "+1 turn").click()
    expect(clock(later)).to_contain_text("06:20")


@pytest.mark.bare
def test_a_vanished_cache_is_refilled(app, server):
    wait_until_cached(app)
    whole = app.evaluate(CACHED)
    app.evaluate(DROP_CACHES)
    app.reload()
    wait_until_cached(app)
    assert app.evaluate(CACHED) == whole
    server.stop()
    forget_http_cache(app)
    app.reload()
    wait_until_ready(app)
    assert app.evaluate("async () => (await fetch('licences.txt')).ok")


@pytest.mark.first_visit
def test_with_no_room_for_the_cache_it_still_opens_online(page, server, context, watched):
    installed(page, server).evaluate(DROP_CACHES)
    quota = {"origin": server.origin, "quotaSize": 1000}
    context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    play_a_turn(opened(page, server).page)
    assert page.locator("html[data-offline]").count() == 0


@pytest.mark.bare
def test_a_vanished_cache_with_no_network_gives_a_message(app, server):
    wait_until_cached(app)
    app.evaluate(DROP_CACHES)
    server.stop()
    forget_http_cache(app)
    app.reload()
    expect(app.get_by_text("needs a connection")).to_be_visible()
    expect(button(app, "Retry")).to_be_visible()


@pytest.mark.first_visit
def test_a_vanished_runtime_with_no_network_gives_a_message(page, server):
    installed(page, server).evaluate("""async () => {
      for (const name of await caches.keys())
        await (await caches.open(name)).delete("pyodide/pyodide.asm.wasm");
    }""")
    server.stop()
    forget_http_cache(page)
    page.goto(server.url)
    expect(page.get_by_text("Wayworn could not start")).to_be_visible()


@pytest.mark.bare
@pytest.mark.cold
def test_chromium_finds_the_site_installable(app, context):
    problems = context.new_cdp_session(app).send("Page.getInstallabilityErrors")
    assert problems["installabilityErrors"] == []
