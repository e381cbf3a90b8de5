"""Every screen fits, can be tapped, and passes axe-core."""

from operator import methodcaller

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tools import NODE_MODULES

FAULTS = """() => {
  const faults = [];
  const root = document.querySelector("dialog") ?? document.getElementById("app");
  const name = (element) => (element.ariaLabel ?? element.textContent).slice(0, 30);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const sized = "button, select, input:not([type=checkbox]), table";
  for (const element of root.querySelectorAll(sized)) {
    const box = element.getBoundingClientRect();
    if (!element.checkVisibility()) continue;
    if (box.left < 0 || box.right > innerWidth + 0.5) faults.push(`clipped: ${name(element)}`);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${name(element)}`);
  }
  for (const button of document.querySelectorAll("#dock button, #top button")) {
    const box = button.getBoundingClientRect();
    if (box.top < 0 || box.bottom > innerHeight) faults.push(`out of reach: ${name(button)}`);
  }
  return faults;
}"""
BROKEN_WORDS = """() => {
  const root = document.querySelector("dialog") ?? document.getElementById("app");
  const [texts, range, found] = [document.createTreeWalker(root, 4), new Range(), []];
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement.closest(".unseen, textarea, select")) continue;
    for (const { 0: word, index } of text.data.matchAll(/[A-Za-z]+/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(word);
    }
  }
  for (const button of root.querySelectorAll("button")) {
    if (button.scrollWidth > button.clientWidth + 1) found.push(`spills: ${button.textContent}`);
  }
  return found;
}"""
AXE = """async () => (await axe.run()).violations.map(
  ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`)"""
MENU = ["Journal", "Paste or open", "Split", "Watches", "Lights", "The rules", "Settings"]
CALM, UNROUTED = Table.calmly, Table.unrouted
MENU += ["Last time", "Backups", "Send to", "Party sheet"]
MENU += ["Open a map key", "Save or open"]
# Each step is the taps that lead on from the last screen to the next.
TOUR = [
    [],
    [methodcaller("unfold", "House rules")],
    ["Your own mix"],
    ["Close", "Open a link"],
    ["Close", "Try a sample party"],
    ["Menu", "Settings", "Journey rules"],
    ["Date and season"],
    ["Close", "Lands"],
    ["Forest"],
    ["Close", "Close", "Weather tables"],
    ["Close", "Encounter tables"],
    ["Hills"],
    ["Close", "Close", "Close", "Close", "Spring · "],
    ["Close", "Stores", "What must we buy?"],
    ["Close", "Close", CALM],
    ["Dapple Fresh"],
    ["Quirks"],
    ["Close", "Edit"],
    ["Close", "Overrule"],
    ["Close", "More for"],
    ["Remove"],
    ["Close", "Odo Fresh"],
    ["Edit"],
    ["Close", "Rule A2"],
    ["Close", "Odo: "],
    ["Close", "Other…"],
    ["Exert", "Odds"],
    ["Close", UNROUTED, "Route", "Add the leg"],
    ["Keep a steady pace", "Time…"],
    ["Set the clock"],
    ["Close", "Close", "Wilderness"],
    ["Close", "Stores"],
    ["Close", "Bess Fresh", "Startle them"],
    ["Noise", "Menu"],
    *(["Close", "Menu", name] for name in MENU),
    ["Close", "Menu", "Settings", "House rules"],
    ["Close", "Close", "Menu", "Campaigns"],
    ["Delete"],
    ["Delete", "Restore points"],
    ["Close", "Sample for Travel Points", CALM, "Mountains"],
    ["Name the hex"],
    ["Close", "Wilderness", {"Its name": "0605"}, "Set the scene", "Menu", "Map"],
    ["Close", "0605", "Dungeon", "Light a torch", "Explore", "+1 hour"],
    ["Menu", "Campaigns", "Sample for The One Ring", "Hild Fresh"],
    ["Gear"],
    ["Close", "Injury"],
    ["Close", "Roles"],
    ["Close", "Set out"],
    ["March"],
    ["Success", "Journey's end"],
    ["Close", "Menu", "Campaigns", "Sample for Old-School"],
    [CALM, "Travel for the day"],
    ["Camp", "Morgan Fresh"],
    ["Menu", "Campaigns", "Sample for Fifth edition"],
    [CALM, "Fast", "Travel for the day"],
    ["Menu", "Campaigns", "Sample for Any game"],
    ["Menu", "Campaigns", "Sample for Die Hard", CALM, "Add foes"],
    ["Close", "Fight", "Rotate"],
    ["Close", "+1 turn"],
    ["No, still fighting", "Carry on", "Carry on", "Carry on"],
]


def tour(table):
    for taps in TOUR:
        for each in taps:
            if callable(each):
                each(table)
            else:
                (table.fill if isinstance(each, dict) else table.tap)(each)
        yield taps
    table.sees("Not everyone can go on").tap("Stop here", "Menu", "Campaigns", "Try a sample")
    yield (
        table.calmly().roll_at_the_table().spend(6, "turns", "Exert").sees("Roll the dice")
        and "dice"
    )
    table.tap("Take it back", "Menu", "Paste or open").fill({"A spreadsheet": "Name,CON\nAda,x"})
    yield table.tap("Preview").sees("Found 1 member") and "preview"


@pytest.mark.parametrize(
    ("width", "height", "scheme"),
    [(320, 568, "light"), (844, 390, None), (1180, 820, "dark")],
)
def test_every_screen_fits_breaks_no_word_and_is_accessible(table, width, height, scheme):
    page = table.page
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(color_scheme=scheme)
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    faults = {}
    for step in tour(table):
        table.settled()
        checks = (FAULTS, BROKEN_WORDS, AXE) if scheme else (FAULTS, BROKEN_WORDS)
        if found := [fault for check in checks for fault in page.evaluate(check)]:
            faults[str(step)] = found
    assert faults == {}


def test_text_of_twice_the_size_breaks_no_word(table):
    page = table.page
    fonts = {"fontSizes": {"standard": 32}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", fonts)
    expect(page.locator("html")).to_have_css("font-size", "34px")
    faults = {}
    for step in tour(table):
        clipped = [one for one in page.evaluate(FAULTS) if not one.startswith("out of reach")]
        if found := clipped + page.evaluate(BROKEN_WORDS):
            faults[str(step)] = found
    assert faults == {}


def test_the_lands_break_no_word_at_any_width(table):
    page = table.tap("Sample for Travel Points").calmly().tap("Mountains").page
    for width in (320, 360, 600, 900, 1024, 1180):
        page.set_viewport_size({"width": width, "height": 768})
        table.settled()
        assert page.evaluate(FAULTS) + page.evaluate(BROKEN_WORDS) == [], width


def test_results_are_announced(table):
    table.tap("Try a sample party", "+1 turn")
    expect(table.page.get_by_role("status")).to_have_text("1 turn of resting.")
