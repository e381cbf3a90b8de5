"""Starting up, in kind browsers and unkind ones."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import START_MS, wait_until_ready
from tests.browser.shell_steps import button, play_a_turn
from wayworn.games import games, sample_party
from wayworn.saves import MemoryStorage, Repository
from wayworn.saves.link import write_link


def open_with_main(page, server, code):
    """Run `code` in place of the app, until the shell reports that nothing was drawn."""
    page.route("**/main.py", lambda route: route.fulfill(body=code))
    page.goto(server.url)
    page.wait_for_selector("#shell-failed", timeout=START_MS)


@pytest.mark.first_visit
def test_progress_shows_until_python_is_ready_and_a_link_then_opens(page, server):
    """With no snapshot, the link arrives before its handler has loaded."""
    link = write_link(Repository(MemoryStorage()).create(sample_party(games()["any"])))
    held = []
    page.route("**/app.xz", lambda route: route.continue_() if held else held.append(route))
    page.goto(f"{server.url}#{link.fragment}")
    page.wait_for_function("document.querySelector('#shell-loading progress').value > 0.5")
    progress = page.get_by_role("progressbar", name="Loading Wayworn")
    expect(progress).to_be_visible()
    held[0].continue_()
    wait_until_ready(page)
    expect(progress).to_be_hidden()
    expect(button(page, "Add it")).to_be_visible()


@pytest.mark.parametrize(
    "lost",
    [
        pytest.param("pyodide/pyodide.asm.wasm", marks=pytest.mark.first_visit),
        pytest.param("pyscript/core.js", marks=pytest.mark.bare),
        pytest.param("static/boot.js", marks=pytest.mark.bare),
    ],
)
def test_a_file_that_will_not_load_gives_a_message_and_retry_recovers(page, server, lost):
    server.missing.add(lost)
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("Wayworn could not start")
    server.missing.clear()
    with page.expect_navigation():
        button(page, "Retry").click()
    wait_until_ready(page)
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.first_visit
def test_an_exception_at_start_is_named(page, server):
    open_with_main(page, server, "raise LookupError('no road')")
    expect(page.get_by_text("LookupError: no road")).to_be_visible()
    expect(button(page, "Retry")).to_be_visible()


@pytest.mark.first_visit
def test_a_browser_without_webassembly_is_told_so(page, server):
    page.add_init_script("delete window.WebAssembly")
    page.goto(server.url)
    expect(page.get_by_text("WebAssembly turned off")).to_be_visible()


@pytest.mark.first_visit
def test_it_plays_with_site_data_blocked_and_its_heap_being_sampled(launch, server, tmp_path):
    """The sampler walks the stack, and runs off the end of one that WebAssembly switched to."""
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    with launch() as context:
        (page,) = context.pages
        page.goto(server.url + "licences.txt")
        context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 4096})
        page.goto(server.url)
        wait_until_ready(page)
        refusal = page.evaluate("() => { try { localStorage } catch (e) { return e.name } }")
        assert refusal == "SecurityError"
        play_a_turn(page)


def test_only_a_safari_with_a_touch_screen_is_told_to_install(app):
    ask = """(value) => {
      Object.defineProperty(navigator, "maxTouchPoints", { value, configurable: true });
      navigator.standalone = false;
      return device.shouldInstall();
    }"""
    assert [app.evaluate(ask, touch_points) for touch_points in (0, 5)] == [False, True]


@pytest.mark.first_visit
def test_it_plays_over_plain_http(page, site):
    def from_disk(route):
        route.fulfill(path=site / urlsplit(route.request.url).path.lstrip("/"))

    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.route("**/*", from_disk)
    page.goto("http://table.test/index.html")
    wait_until_ready(page)
    assert page.evaluate("isSecureContext") is False
    play_a_turn(page)
    assert errors == []


@pytest.mark.first_visit
def test_the_trimmed_library_has_what_python_loads_late(page, server):
    late = """
import datetime, importlib, traceback, pydantic, unpack
for module in unpack.importer.codes:
    importlib.import_module(module)
for codec in ("utf-8-sig", "utf-16", "cp1252"):
    assert "é".encode(codec).decode(codec) == "é"
datetime.datetime.strptime("06:00", "%H:%M")
try:
    pydantic.TypeAdapter(int).validate_json('"many"')
except pydantic.ValidationError:
    raise SystemError(traceback.format_exc().count("valid integer") * "all there")
"""
    open_with_main(page, server, late)
    expect(page.locator("#shell-failed samp")).to_have_text("SystemError: all there")
