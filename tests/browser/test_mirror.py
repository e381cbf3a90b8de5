"""The second copy when localStorage is full, and when IndexedDB comes and goes."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_durability import HEADS
from tests.browser.test_keeping import FILL_STORAGE, STORED
from tests.browser.visits import opened
from tests.saves.make_fixture import FIXTURES

UNSAVED = "play is not being saved"
# Each fault lasts while its name is in `window.name`, which outlives a reload.
FAULTS = """{
  const [factory, open] = [indexedDB, IDBFactory.prototype.open];
  const [begin, put] = [IDBDatabase.prototype.transaction, IDBObjectStore.prototype.put];
  window.refusals = 0;
  factory.open = function (...given) {
    if (!name.includes("away")) return open.apply(this, given);
    refusals++;
    throw new DOMException("", "UnknownError");
  };
  IDBDatabase.prototype.transaction = function (...given) {
    if (name.includes("away")) this.close();
    return begin.apply(this, given);
  };
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (name.includes("full")) request.onsuccess = () => this.transaction.abort();
    return request;
  };
  IDBTransaction.prototype.commit = undefined;
  window.mirrored = () => new Promise((done) => {
    open.call(factory, "wayworn").onsuccess = ({ target: { result } }) => {
      const all = begin.call(result, "saves").objectStore("saves").getAll();
      all.onsuccess = () => done(all.result, result.close());
    };
  });
}"""
MIRROR_REACHES = """async (now) => {
  while (!(await mirrored()).some((value) => value.includes(`"now":${now},`))) {
    if (performance.now() > (window.since ??= performance.now()) + 30000) throw new Error("Never");
    await new Promise((done) => setTimeout(done, 100));
  }
}"""
# As format 1's build does it, which knows nothing of revisions or of the mirror.
OLD_ERASE = """(id) => {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(`wayworn:${id}:`)) localStorage.removeItem(key);
  }
}"""


@pytest.fixture
def playing(page, server, watched):
    page.add_init_script(FAULTS)
    return opened(page, server).tap("Try a sample party", "+1 turn")


def fault(table, name):
    table.page.evaluate("(fault) => { name = fault }", name)
    return table


def mirrored_at(table, now):
    table.page.evaluate(MIRROR_REACHES, now)
    return table


def test_with_local_storage_full_play_is_saved_and_other_tabs_follow(playing, server):
    other = playing.new_tab(server.url)
    playing.page.evaluate(FILL_STORAGE)
    playing.tap("+1 hour").at("Day 1 07:10")
    other.at("Day 1 07:10").tap("+1 turn").at("Day 1 07:20")
    playing.at("Day 1 07:20")
    expect(playing.live).not_to_contain_text(UNSAVED)
    other.page.evaluate("localStorage.removeItem('other-project-0')")
    other.tap("+1 turn").at("Day 1 07:30")
    playing.at("Day 1 07:30").page.evaluate(FILL_STORAGE.replace("other", "third"))
    other.page.close()
    mirrored_at(playing.tap("+1 hour"), 9000).reload().at("Day 1 08:30")
    playing.tap(*["Undo"] * 5).at("Day 1 06:00")


@pytest.mark.parametrize("name", ["full", "away"])
def test_play_that_neither_copy_takes_is_called_unsaved_until_one_does(playing, name):
    mirrored_at(playing, 600).page.evaluate(FILL_STORAGE)
    fault(playing, name).tap("+1 hour").sees(UNSAVED).tap("+1 turn").sees(UNSAVED)
    expect(fault(playing, "").live).not_to_contain_text(UNSAVED, timeout=30_000)
    mirrored_at(playing, 4800).reload().at("Day 1 07:20")


def test_a_start_without_indexeddb_keeps_the_newer_copy_beside_the_new_play(playing):
    playing.page.evaluate(FILL_STORAGE)
    fault(mirrored_at(playing.tap("+1 hour"), 4200), "away")
    playing.page.evaluate("localStorage.removeItem('other-project-0')")
    playing.reload().at("Day 1 06:10").tap("Undo", "Redo", "+1 turn")
    fault(playing, "").reload().at("Day 1 06:20")
    playing.sees("It is kept as Brenna's company (copy), at Day 1, 07:10")
    playing.tap("Open it").at("Day 1 07:10").reload().at("Day 1 07:10")
    assert playing.page.evaluate(HEADS) == 2
    expect(playing.live).not_to_contain_text("It is kept as")


def test_a_failed_reconnection_is_tried_again_and_makes_no_copy(playing):
    fault(mirrored_at(playing, 600), "away").tap("+1 turn", "+1 turn")
    playing.page.wait_for_function("refusals >= 2")
    mirrored_at(fault(playing, ""), 1800).page.evaluate("localStorage.clear()")
    assert playing.reload().at("Day 1 06:30").page.evaluate(HEADS) == 1


def test_a_campaign_erased_by_the_old_build_stays_erased(page, server, watched):
    old = json.loads((FIXTURES / "format-1.json").read_text())
    first, second, *_ = (campaign["id"] for campaign in old["campaigns"])
    old_tab = page.context.new_page()
    old_tab.goto(server.url + "licences.txt")
    old_tab.evaluate("(items) => Object.assign(localStorage, items) && 0", old["storage"])
    table = opened(page, server)
    old_tab.evaluate(OLD_ERASE, first)
    table.page.goto(server.url + "licences.txt")
    old_tab.evaluate(OLD_ERASE, second)
    stored = opened(page, server).page.evaluate(STORED)
    assert not [key for key in stored if key.split(":")[1] in (first, second)]
    page.evaluate("localStorage.clear()")
    assert table.reload().page.evaluate(HEADS) == len(old["campaigns"]) - 2
