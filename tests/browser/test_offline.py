"""After one visit the site needs no server."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import forget_http_cache, wait_until_cached, wait_until_ready
from tests.browser.shell_steps import DROP_CACHES, button, clock, play_a_turn


def test_play_carries_on_in_a_new_tab_with_the_server_down(app, server, context):
    play_a_turn(app)
    assert server.is_down
    app.close()
    later = context.new_page()
    later.goto(server.url + "index.html?from=bookmark")
    wait_until_ready(later)
    button(later, "+1 turn").click()
    expect(clock(later)).to_contain_text("06:20")


@pytest.mark.bare
def test_a_vanished_cache_is_refilled(app, server):
    wait_until_cached(app)
    app.evaluate(DROP_CACHES)
    app.reload()
    wait_until_cached(app)
    server.stop()
    forget_http_cache(app)
    app.reload()
    wait_until_ready(app)
    assert app.evaluate("async () => (await fetch('licences.txt')).ok")


@pytest.mark.first_visit
def test_with_no_room_for_the_cache_it_still_opens_online(app, server, context):
    wait_until_cached(app)
    app.evaluate(DROP_CACHES)
    quota = {"origin": server.origin, "quotaSize": 1000}
    context.new_cdp_session(app).send("Storage.overrideQuotaForOrigin", quota)
    app.reload()
    wait_until_ready(app)
    play_a_turn(app)
    assert app.locator("html[data-offline]").count() == 0


@pytest.mark.bare
def test_a_vanished_cache_with_no_network_gives_a_message(app, server):
    wait_until_cached(app)
    app.evaluate(DROP_CACHES)
    server.stop()
    forget_http_cache(app)
    app.reload()
    expect(app.get_by_text("needs a connection")).to_be_visible()
    expect(button(app, "Retry")).to_be_visible()


@pytest.mark.bare
def test_a_vanished_runtime_with_no_network_gives_a_message(page, server):
    page.goto(server.url)
    wait_until_cached(page)
    page.evaluate("""async () => {
      for (const name of await caches.keys())
        await (await caches.open(name)).delete("pyodide/pyodide.asm.wasm");
    }""")
    server.stop()
    forget_http_cache(page)
    page.reload()
    expect(page.get_by_text("Wayworn could not start")).to_be_visible()


@pytest.mark.bare
def test_chromium_finds_the_site_installable(app, context):
    problems = context.new_cdp_session(app).send("Page.getInstallabilityErrors")
    assert {problem["errorId"] for problem in problems["installabilityErrors"]} <= {"in-incognito"}
