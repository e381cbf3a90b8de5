"""From one build to the next, on a host that sends max-age=600."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import START_MS, forget_http_cache, wait_until_cached, wait_until_ready
from tests.browser.shell_steps import DROP_CACHES, button, clock, play_a_turn, rebuilt

# A mark in the page, its script and its main.py shows which build each came from.
MARKS = {
    "index.html": lambda text: text + "<script>window.newPage = true</script>",
    "static/boot.js": lambda text: text + "\nwindow.newScript = true;",
    "py/main.py": lambda text: text + "\nimport js\njs.newMain = True",
}
BARE_MARKS = MARKS | {"py/main.py": lambda text: "window.newMain = true;" + text}
OLD, NEW = [False] * 3, [True] * 3
SAVES = "({ ...localStorage, 'wayworn:screen': null })"


@pytest.fixture
def next_build(server, site, tmp_path):
    return rebuilt(server.site, tmp_path / "next", MARKS if server.site == site else BARE_MARKS)


def marks(page):
    wait_until_ready(page)
    return page.evaluate("['newPage', 'newScript', 'newMain'].map((mark) => mark in window)")


def deploy(page, server, build):
    wait_until_cached(page)
    server.site = build
    server.requested.clear()
    page.reload()


def accept_update(page):
    with page.expect_navigation():
        page.get_by_label("Update", exact=True).get_by_role("button", name="Reload").click()


@pytest.mark.first_visit
def test_an_update_waits_for_a_tap_keeps_the_saves_and_works_offline(app, server, next_build):
    play_a_turn(app)
    deploy(app, server, next_build)
    expect(app.get_by_text("Update ready")).to_be_visible()
    assert marks(app) == OLD
    saves = app.evaluate(SAVES)
    server.stop()
    forget_http_cache(app)
    accept_update(app)
    assert marks(app) == NEW
    assert app.evaluate(SAVES) == saves
    expect(clock(app)).to_contain_text("06:10")
    expect(app.get_by_text("Update ready")).to_be_hidden()


@pytest.mark.bare
def test_an_update_drops_only_the_apps_own_cache_and_its_snapshot(app, server, next_build):
    wait_until_cached(app)
    snapshot = "wayworn:/some/wayworn/:snapshot"
    names = ["other", "wayworn:/some/:app-1", snapshot]
    app.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", names)
    before = set(app.evaluate("caches.keys()"))
    forget_http_cache(app)
    deploy(app, server, next_build)
    accept_update(app)
    wait_until_cached(app)
    own, other = sorted(before - set(app.evaluate("caches.keys()")))
    assert (own.rpartition("-")[0], other) == ("wayworn:/some/wayworn/:app", snapshot)
    assert not [path for path in server.requested if path.startswith(("pyodide/", "packages/"))]


@pytest.mark.bare
def test_a_half_uploaded_build_is_not_installed(app, server, next_build):
    (next_build / "py/main.py").write_bytes((server.site / "py/main.py").read_bytes())
    wait_until_cached(app)
    server.site = next_build
    outcome = app.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      while (!registration.installing) await registration.update();
      const worker = registration.installing;
      return new Promise((done) => (worker.onstatechange = () => done(worker.state)));
    }""")
    assert outcome == "redundant"
    app.reload()
    assert marks(app) == OLD


@pytest.mark.bare
def test_another_tab_keeps_playing_until_its_own_tap(app, server, warm, next_build):
    deploy(app, server, next_build)
    wait_until_ready(app)
    other = warm.new_page()
    other.goto(server.url)
    accept_update(other)
    assert (marks(other), marks(app)) == (NEW, OLD)
    accept_update(app)
    assert marks(app) == NEW


@pytest.mark.bare
def test_a_cache_that_vanished_before_a_deploy_ends_on_the_new_build(app, server, next_build):
    wait_until_cached(app)
    app.evaluate(DROP_CACHES)
    forget_http_cache(app)
    deploy(app, server, next_build)
    app.wait_for_selector("html[data-ready]", timeout=START_MS)
    assert marks(app) == NEW


@pytest.mark.bare
def test_retry_takes_a_broken_build_to_a_mended_one(page, server, next_build, tmp_path):
    server.site = rebuilt(server.site, tmp_path / "broken", {"py/main.py": lambda _: "("})
    page.goto(server.url)
    deploy(page, server, next_build)
    expect(page.get_by_text("Update ready")).to_be_visible(timeout=START_MS)
    with page.expect_navigation():
        button(page, "Retry").click()
    assert marks(page) == NEW
