"""Saves outlive a killed browser and another project's `localStorage.clear()`."""

import os
import signal
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.test_keeping import FILL_STORAGE, STORED
from tests.browser.visits import opened

HEADS = "Object.keys(localStorage).filter((key) => key.endsWith(':head')).length"
PUT_BACK = """(items) => {
  for (const storage of [localStorage, sessionStorage]) storage.clear();
  Object.assign(localStorage, items);
}"""
ERASE = ("Menu", "Campaigns", "Delete Brenna", "Erase for good", "Erase")


def undo_hide_and_erase(table):
    return table.at("Day 1 06:50").tap("Undo", "Menu", "Hide secrets", *ERASE)


def assert_undone_hidden_and_erased(table):
    table.at("Day 1 06:40")
    expect(table.button("Secrets are hidden")).to_be_visible()
    assert table.page.evaluate(HEADS) == 1


@pytest.fixture
def killed_afterwards(launch, server):
    @contextmanager
    def evening():
        context = launch()
        found = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        (leader,) = (one["id"] for one in found["processInfo"] if one["type"] == "browser")
        group = os.getpgid(leader)
        assert group != os.getpgid(0)
        try:
            yield opened(context.pages[0], server)
            context.pages[0].wait_for_timeout(1000)
        finally:
            with context.expect_event("close"):
                os.killpg(group, signal.SIGKILL)

    return evening


@pytest.mark.first_visit
def test_taps_an_erasure_and_hidden_secrets_outlive_a_kill(killed_afterwards):
    with killed_afterwards() as table:
        table.tap("Try a sample party", "Menu", "Campaigns", "Sample for Travel Points")
        undo_hide_and_erase(table.tap(*["+1 turn"] * 5))
    with killed_afterwards() as table:
        assert_undone_hidden_and_erased(table)


def test_they_outlive_a_local_storage_that_had_not_reached_the_disk(table, server):
    """What a kill leaves, when an earlier evening's saves are on the disk and this one's not."""
    table.tap("Try a sample party", "Menu", "Campaigns", "Sample for Travel Points")
    earlier = table.tap(*["+1 turn"] * 5).page.evaluate(STORED)
    undo_hide_and_erase(table).page.wait_for_timeout(1000)
    table.page.goto(server.url + "licences.txt")
    table.page.evaluate(PUT_BACK, earlier)
    assert_undone_hidden_and_erased(opened(table.page, server))


def test_clearing_local_storage_loses_nothing_and_brings_back_nothing_erased(table, server):
    table.tap("Try a sample party", *ERASE, "Sample for Travel Points", "+1 turn")
    table.page.evaluate("localStorage.clear()")
    table.tap("+1 turn").at("Day 1 06:20")

    neighbour = table.page.context.new_page()
    neighbour.goto(server.url + "licences.txt")
    neighbour.evaluate("localStorage.clear()")
    neighbour.wait_for_function(HEADS)
    table.tap("+1 turn").at("Day 1 06:30").page.close()

    neighbour.evaluate("localStorage.clear()")
    opened(neighbour, server).at("Day 1 06:30").tap("Undo", "Undo").at("Day 1 06:10")
    assert neighbour.evaluate(HEADS) == 1


def test_a_campaign_with_no_room_to_come_back_still_opens_and_moves_in_later(table, server):
    table.tap("Try a sample party", "+1 turn").page.goto(server.url + "licences.txt")
    table.page.evaluate("localStorage.clear()")
    table.page.evaluate(FILL_STORAGE)
    opened(table.page, server).tap("+1 turn").at("Day 1 06:20")
    assert table.page.evaluate(HEADS) == 0
    table.page.evaluate("localStorage.removeItem('other-project-0')")
    assert table.tap("+1 turn").page.evaluate(HEADS) == 1
    table.reload().at("Day 1 06:30").tap("Undo", "Undo", "Undo").at("Day 1 06:00")


@pytest.mark.parametrize("fault", ["throw new Error()", "return {}"], ids=["refuses", "hangs"])
def test_it_plays_and_saves_without_indexeddb(page, server, watched, fault):
    page.add_init_script(f"indexedDB.open = () => {{ {fault} }}")
    opened(page, server).tap("Try a sample party", "+1 turn").reload().at("Day 1 06:10")
