"""A campaign is never lost, with real localStorage, downloads and tabs."""

import json

import pytest

from tests.browser.hosting import wait_until_ready
from tests.browser.quick import QuickTable
from tests.browser.visits import opened

STORED = "() => ({...localStorage})"
STORED_AT = """(now) => Object.entries(localStorage)
  .some(([key, text]) => key.endsWith(":head") && text.includes(`"now":${now},`))"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`other-project-${n++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""


def test_a_tap_from_a_tab_that_has_not_heard_is_not_applied(page, server, watched):
    page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    table = opened(page, server).tap("Try a sample party")
    table.new_tab(server.url).tap("+1 hour")
    # A tap that waits its turn behind the other's is applied, so that one must be stored first.
    table.page.wait_for_function(STORED_AT, arg=3600)
    table.tap("+1 turn").sees("that tap was not applied").at("Day 1 07:00")


def test_full_storage_and_no_indexeddb_keep_the_last_state_and_still_export(page, server, watched):
    page.add_init_script("indexedDB.open = () => { throw new Error() }")
    table = opened(page, server).tap("Try a sample party", "+1 turn")
    page.evaluate(FILL_STORAGE)
    table.tap("+1 hour").at("Day 1 07:10").sees("play is not being saved")
    assert json.loads(table.download("Save a backup").read_text())["campaign"]["now"] == 4200
    table.reload().at("Day 1 06:10")


def test_blocked_storage_plays_in_memory(page, server, watched):
    page.add_init_script(BLOCK_STORAGE)
    table = opened(page, server).tap("Try a sample party", "+1 turn").at("Day 1 06:10")
    table.sees("play is not being saved").tap("Undo").at("Day 1 06:00")
    assert "Brenna" in table.download("Save a backup").read_text()


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: text.replace('"format":', '"format":9'), "newer"),
    ],
    ids=["cut off", "newer"],
)
def test_a_save_that_cannot_be_read_is_offered_and_never_overwritten(table, spoil, reason):
    stored = table.tap("Try a sample party", "+1 turn").page.evaluate(STORED)
    key, text = next((key, text) for key, text in stored.items() if key.endswith(":head"))
    table.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, spoil(text)])
    table.reload().sees(reason)
    assert spoil(text) in json.loads(table.download("Download").read_text())["stored"].values()
    table.tap("Try a sample party", "+1 hour")
    assert table.page.evaluate(STORED)[key] == spoil(text)


@pytest.mark.same_page
def test_export_wipe_import_and_reload_give_the_same_campaign(table):
    table.tap("Try a sample party").add(None, {"Name": "Odo"}).tap("March", "+1 hour")
    rows = table.page.locator("#party").inner_text()
    backup = table.tap("Menu", "Backups").download("Save a backup")
    table.tap("Close", "Menu", "Campaigns", "Delete Brenna", "Erase for good", "Erase")
    table.reload().field("Open a backup").set_input_files(backup)
    table.sees("Open Brenna's company?").tap("Add it").reload().at("Day 1 07:00")
    assert table.page.locator("#party").inner_text() == rows
    journal = table.tap("Journal").download("Markdown").read_text()
    assert "Odo joins." in journal


def test_a_link_previews_on_another_device_and_replaces_nothing(table, warm, server):
    table.tap("Try a sample party", "+1 hour", "Menu", "Send to a device", "Copy").sees("Copied")
    link = table.field("Link").input_value()
    warm.forget(server)
    other = QuickTable(warm.new_page())
    other.page.goto(link)
    wait_until_ready(other.page)
    other.sees("Open Brenna's company?", "Day 1, 07:00")
    assert not [key for key in other.page.evaluate(STORED) if key != "wayworn:prefs"]
    other.tap("Add it").at("Day 1 07:00")
    assert "#" not in other.page.url
