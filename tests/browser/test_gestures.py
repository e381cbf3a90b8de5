"""What Safari allows only inside a tap, or not at all, with stand-ins for its rules."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_keeping import BLOCK_STORAGE
from tests.browser.visits import opened

SAFARI = """{
  const inTap = () => window.event?.type === "click";
  const only = (result) => inTap() ? Promise.resolve(result()) : Promise.reject(new Error());
  Object.assign(window, { locks: [], shared: [] });
  navigator.wakeLock.request = () => only(() => locks[locks.push({ release() {} }) - 1]);
  document.execCommand = inTap;
  navigator.canShare = () => true;
  navigator.share = ({ files }) => only(() => shared.push(...files));
}"""


@pytest.mark.by_hand
def test_the_wake_lock_is_asked_for_again_on_a_tap_and_only_while_it_is_not_held(table):
    table.page.add_init_script(SAFARI)
    table.tap("Try a sample party").reload()
    assert table.page.evaluate("locks.length") == 0
    assert table.tap("+1 turn", "+1 turn").page.evaluate("locks.length") == 1
    table.page.evaluate("locks[0].released = true")
    assert table.tap("+1 turn").page.evaluate("locks.length") == 2


def test_copying_and_sharing_stay_inside_the_tap_with_a_second_tab_open(page, server, watched):
    page.add_init_script(SAFARI)
    opened(page, server).tap("Try a sample party", "+1 hour").new_tab(server.url).tap("+1 turn")
    page.bring_to_front()
    table = Table(page)
    table.at("Day 1 07:10").tap("Menu", "Send to a device", "Copy the link").sees("Copied.")
    table.tap("Close", "Menu", "Backups", "Share a backup").sees("asked to share", "Check the file")
    assert json.loads(page.evaluate("shared[0].text()"))["campaign"]["now"] == 4200

    page.evaluate("navigator.standalone = true")
    assert table.tap("Save a backup").page.evaluate("shared.length") == 2
    page.evaluate("() => { navigator.share = () => Promise.reject(new Error()) }")
    assert "Brenna" in table.download("Share a backup").read_text()


def test_reload_asks_once_before_it_loses_unsaved_play(page, server, watched):
    page.add_init_script(BLOCK_STORAGE)
    table, asked = opened(page, server).tap("Try a sample party", "+1 turn"), []

    def answer(dialog):
        asked.append(dialog.type)
        (dialog.accept if len(asked) > 1 else dialog.dismiss)()

    page.on("dialog", answer)
    page.evaluate("document.getElementById('shell-update').hidden = false")
    reload = page.get_by_label("Update", exact=True).get_by_role("button", name="Reload")
    reload.click()
    table.at("Day 1 06:10")
    with page.expect_navigation():
        reload.click()
    assert asked == ["confirm", "confirm"]
    expect(page.get_by_role("timer")).to_have_count(0)


@pytest.mark.by_hand
def test_the_recap_card_really_copies(table):
    page = table.page
    page.context.grant_permissions(["clipboard-read"])
    table.tap("Try a sample party", "+1 hour")
    page.add_init_script("{ const { now } = Date; Date.now = () => now() + 5 * 3600_000 }")
    table.reload().tap("Copy for the chat")
    assert "Nobody is hurt or tired." in page.evaluate("navigator.clipboard.readText()")
