"""Starting from a snapshot of Python's memory. Each test has a copy of the one that warm.py made.

An upgrade of Pyodide that changes what static/snapshot.js relies on fails here.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import wait_until_ready
from tests.browser.shell_steps import button, clock, play_a_turn
from tests.browser.visits import opened
from wayworn.saves import MemoryStorage, Repository

CACHE = "wayworn:/some/wayworn/:snapshot"
# The holder's page keeps the snapshot as it was made, and puts back a copy that a test may spoil.
HOLD = """async (name) => {
  if (window.put) return;
  const cache = await caches.open(name);
  const { url } = (await cache.keys()).find(({ url }) => url.includes("/snapshot-"));
  const response = await cache.match(url);
  const bytes = new Uint8Array(await response.arrayBuffer());
  // A cache that is deleted whole keeps its room for as long as anything refers to it.
  window.empty = async () => {
    const cache = await caches.open(name);
    for (const key of await cache.keys()) await cache.delete(key);
  };
  window.put = async (spoil = () => {}) => {
    const copy = { url, bytes: bytes.slice(), about: JSON.parse(response.headers.get("About")) };
    spoil(copy);
    await empty();
    const headers = { About: JSON.stringify(copy.about) };
    await (await caches.open(name)).put(copy.url, new Response(copy.bytes, { headers }));
  };
  window.holds = (text) => new TextDecoder("latin1").decode(bytes).includes(text);
}"""
NAMES = """async (name) => (await (await caches.open(name)).keys())
  .map(({ url }) => url.split("/").pop().split("-")[0])"""
IN_PYTHON = """async (code) => {
  const { loadPyodide } = await import("./static/interpreter.js");
  return (await loadPyodide({ stdout: console.log, stderr: console.error })).runPython(code);
}"""
UNTIL_COPIED = """async () => {
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await result(indexedDB.open("wayworn"));
  const key = Object.keys(localStorage).find((one) => one.endsWith(":head"));
  const copy = () => result(database.transaction("saves").objectStore("saves").get(key));
  for (let n = 0; n < 300 && (await copy()) !== localStorage[key]; n++) {
    await new Promise((done) => setTimeout(done, 100));
  }
  database.close();
}"""
CHANCE = """
import gc, json, random
from wayworn.ui.runtime.app import App
gc.unfreeze()
(app,) = (one for one in gc.get_objects() if type(one) is App)
json.dumps([app.save.id, app.campaign.seed, random.random()])
"""


class Phone:
    """A browser that has played, and made its snapshot in a pause."""

    def __init__(self, warm):
        self.warm, self.host, self.holder = warm, warm.host, warm.holder

    def start(self):
        return opened(self.warm.new_page(), self.host).page

    def limit_storage(self, **quota):
        limit = {"origin": self.host.origin, **quota}
        self.warm.devtools.send("Storage.overrideQuotaForOrigin", limit)

    def kept(self):
        return self.holder.evaluate(NAMES, CACHE)


def outcome(page):
    return page.locator("html").get_attribute("data-snapshot")


@pytest.fixture
def phone(warm, server, watched):
    phone = Phone(warm)
    phone.holder.evaluate(HOLD, CACHE)
    yield phone
    warm.forget(server)
    phone.limit_storage()
    phone.holder.evaluate("put()")


def test_two_tabs_start_from_it_offline_and_play_one_campaign(phone):
    first = phone.start()
    play_a_turn(first)
    second = phone.start()
    button(second, "+1 hour").click()
    expect(clock(first)).to_contain_text("07:10")
    assert [outcome(first), outcome(second)] == ["used", "used"]
    # These are unpacked into files, which a snapshot does not hold.
    late = "import wayworn.importing.grids.workbook, openpyxl; openpyxl.Workbook().active.title"
    assert second.evaluate(IN_PYTHON, late) == "Sheet"


def test_it_holds_no_campaign_and_no_two_starts_share_their_chance(phone):
    saves = Repository(MemoryStorage(phone.warm.saved_at_first))
    (save,) = (saves.latest(one.id) for one in saves.summaries())
    texts = [save.id, save.campaign.seed, "Game time"]
    held = phone.holder.evaluate("(texts) => texts.map(holds)", texts)
    assert held == [False, False, True]
    draws = []
    for _ in range(2):
        page = phone.start()
        button(page, "Try a sample party").click()
        expect(clock(page)).to_be_visible()
        assert outcome(page) == "used"
        draws.append(json.loads(page.evaluate(IN_PYTHON, CHANCE)))
        phone.warm.forget(phone.host)
    assert [one != other for one, other in zip(*draws, strict=True)] == [True] * 3


@pytest.mark.parametrize(
    ("spoiling", "left"),
    [
        ("copy.bytes[20_000_000] ^= 1", []),
        ("copy.about.layout.linkedAt += 8", []),
        ("copy.url += '0'", ["snapshot"]),
    ],
    ids=["damaged", "laid out otherwise", "another build's"],
)
def test_it_starts_without_one_that_will_not_do(phone, spoiling, left):
    phone.holder.evaluate(f"put((copy) => {{ {spoiling} }})")
    page = phone.start()
    assert (outcome(page), phone.kept()) == (None, left)
    play_a_turn(page)


def test_a_start_that_fails_after_restoring_is_made_again_without_it(phone):
    page = phone.warm.new_page()
    page.add_init_script("""addEventListener("py:ready", () => {
      if (document.documentElement.dataset.snapshot) delete window.tabs;
    }, true)""")
    page.goto(phone.host.url)
    expect(button(page, "Try a sample party")).to_be_enabled(timeout=60_000)
    assert (outcome(page), phone.kept()) == (None, [])


def test_it_gives_its_room_to_a_save_and_is_not_made_again_without_room(phone):
    usage = phone.holder.evaluate("navigator.storage.estimate()")["usage"]
    phone.limit_storage(quotaSize=usage - 1_000_000)
    page = phone.start()
    play_a_turn(page)
    expect(page.locator("html")).to_have_attribute("data-snapshot", "no-room")
    # Only the second copy can bring this back.
    phone.holder.evaluate(UNTIL_COPIED)
    page.evaluate("localStorage.clear()")
    page.reload()
    wait_until_ready(page)
    expect(clock(page)).to_contain_text("06:10")
    page.evaluate("shell.makeSnapshot()")
    assert (outcome(page), phone.kept()) == ("no-room", ["tries"])


def test_a_device_that_cannot_make_one_soon_stops_trying(phone):
    phone.holder.evaluate("empty()")
    phone.limit_storage(quotaSize=80_000_000)
    make = """() => new Promise((done) => {
      const worker = new Worker("static/snapshot-worker.js", { type: "module" });
      worker.onmessage = ({ data }) => done(data);
    })"""
    assert [phone.holder.evaluate(make) for _ in range(4)] == ["no-room"] * 3 + ["put-off"]
