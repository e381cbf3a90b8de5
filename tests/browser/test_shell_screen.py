"""What `window.shell` does after each paint."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import wait_until_ready
from tests.browser.shell_steps import button, clock, play_a_turn

STORED = "JSON.parse(localStorage.getItem('wayworn:screen'))?.html"
SET_PREFS = "(prefs) => localStorage.setItem('wayworn:prefs', JSON.stringify(prefs))"
# A start begins by looking for its snapshot.
HOLD_PYTHON = """{
  const [match, held] = [caches.match.bind(caches), Promise.withResolvers()];
  caches.match = (...given) => held.promise.then(() => match(...given));
  window.letGo = held.resolve;
}"""
WATCH_DEVICE = """
window.asked = [];
navigator.storage.persist = async () => asked.push("persist");
navigator.wakeLock.request = async () => {
  asked.push("lock");
  return { release: () => asked.push("release") };
};
"""


@pytest.fixture
def shell(page, server):
    """The shell alone, with Python held back."""
    page.add_init_script(HOLD_PYTHON + WATCH_DEVICE)
    page.goto(server.url)
    return page


def paint(page, html, in_play=True):
    page.evaluate(
        """([html, inPlay]) => {
          document.getElementById("app").innerHTML = html;
          shell.showing(inPlay ? "keep" : "", false);
          shell.painted(inPlay);
        }""",
        [html, in_play],
    )


def test_the_last_screen_shows_disabled_until_python_is_up(app):
    play_a_turn(app)
    app.add_init_script(HOLD_PYTHON)
    app.reload()
    expect(clock(app)).to_contain_text("06:10")
    expect(app.locator("#app :enabled")).to_have_count(0)
    app.evaluate("letGo()")
    wait_until_ready(app)
    button(app, "+1 turn").click()
    expect(clock(app)).to_contain_text("06:20")


def test_dialogs_and_passing_messages_are_not_kept(shell):
    paint(shell, "<p>Brenna</p><dialog open>Sure?</dialog><p data-transient>Saved</p>")
    assert shell.wait_for_function(STORED).json_value() == "<p>Brenna</p>"


@pytest.mark.parametrize(
    ("html", "in_play"), [("Pick a game", False), ("x" * 60_001, True)], ids=["closed", "too big"]
)
def test_a_screen_that_is_not_kept_leaves_no_older_one(shell, html, in_play):
    paint(shell, "Brenna")
    shell.wait_for_function(STORED)
    paint(shell, html, in_play)
    shell.reload()
    assert shell.evaluate(STORED) is None


def test_the_last_screen_goes_once_secrets_are_hidden(shell, server):
    shell.evaluate(SET_PREFS, {"current": "keep"})
    paint(shell, "Dies in 2 days")
    shell.reload()
    expect(shell.locator("#app")).to_have_text("Dies in 2 days")
    other = shell.context.new_page()
    other.goto(server.url + "licences.txt")
    other.evaluate(SET_PREFS, {"current": "keep", "secrets": "hidden"})
    expect(shell.locator("#app")).to_be_empty()
    shell.reload()
    assert (shell.evaluate(STORED), shell.inner_text("#app")) == ("Dies in 2 days", "")


def test_play_holds_the_wake_lock_and_asks_once_to_keep_storage(shell):
    for in_play in (False, True, True, False, True):
        paint(shell, "Brenna", in_play)
    assert shell.evaluate("asked") == ["lock", "persist", "release", "lock"]


def test_the_wake_lock_is_taken_again_on_coming_back(shell):
    paint(shell, "Brenna")
    shell.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert shell.evaluate("asked").count("lock") == 2
