"""Full storage in each engine, and what WebKit allows only inside a tap."""

import pytest
from selenium.webdriver.support.expected_conditions import alert_is_present
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.test_keeping import FILL_STORAGE
from tests.engines.table import PATIENCE_SECONDS
from tests.engines.webkit import webkit

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")
in_webkit = pytest.mark.parametrize("table", [webkit], indirect=True)

# A tap may wait for the second copy, or for another tab.
CLOCK = "return document.querySelector('[role=timer]').textContent === arguments[0]"
NOTE_COPYING = """
const copy = document.execCommand.bind(document);
window.copies = [];
document.execCommand = (name) => copies[copies.push([window.event?.type, copy(name)]) - 1][1];
"""
# On the prototype, since WebKit collects `navigator.wakeLock` and makes it anew.
NOTE_WAKE_LOCK = """
const { request } = WakeLock.prototype;
WakeLock.prototype.request = function (kind) {
  return request.call(this, kind).then((lock) => (window.lock = lock));
};
"""
REFUSE_WRITES = """
Storage.prototype.getItem = () => { throw new Error("Blocked") };
document.getElementById("shell-update").hidden = false;
"""


def test_play_is_saved_with_local_storage_full(table):
    table.tap("Try a sample party", "+1 turn").run(f"({FILL_STORAGE})()")
    table.tap("+1 hour").until(CLOCK, "Day 1 07:10")
    assert "not being saved" not in table.run("return document.body.textContent")
    table.reload().until(CLOCK, "Day 1 07:10")
    table.tap("Undo").until(CLOCK, "Day 1 06:10")


@in_webkit
def test_a_link_is_copied_inside_the_tap_with_a_second_tab_open(table, server):
    first = table.tap("Try a sample party").driver.current_window_handle
    table.driver.switch_to.new_window("tab")
    table.visit(server.url).tap("+1 turn").driver.switch_to.window(first)
    table.until(CLOCK, "Day 1 06:10")
    table.run(NOTE_COPYING)
    table.tap("Menu", "Send to a device", "Copy the link").sees("Copied.")
    assert table.run("return copies") == [["click", True]]


@in_webkit
def test_reload_asks_before_it_loses_unsaved_play(table):
    table.tap("Try a sample party").run(REFUSE_WRITES)
    table.tap("+1 turn").sees("play is not being saved")
    table.run("setTimeout(() => document.querySelector('#shell-update button').click(), 100)")
    question = WebDriverWait(table.driver, PATIENCE_SECONDS).until(alert_is_present())
    assert "reloading will lose it" in question.text
    question.dismiss()
    table.at("Day 1 06:10")


@in_webkit
def test_the_wake_lock_that_a_reload_is_refused_is_granted_on_a_tap(table):
    table.tap("Try a sample party").reload().run(NOTE_WAKE_LOCK)
    table.tap("+1 turn").until("return window.lock?.released === false")
