"""Every screen fits, can be tapped, and passes axe-core."""

from operator import methodcaller

from playwright.sync_api import expect

from tests.browser.looks import BROKEN_WORDS, FAULTS, faults_along
from tests.browser.table import Table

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


def test_every_screen_fits_breaks_no_word_and_is_accessible(table):
    assert faults_along(table, tour(table)) == {}


def test_the_lands_break_no_word_at_any_width(table):
    page = table.tap("Sample for Travel Points").calmly().tap("Mountains").page
    for width in (320, 360, 600, 900, 1024, 1180):
        page.set_viewport_size({"width": width, "height": 768})
        table.settled()
        assert page.evaluate(FAULTS) + page.evaluate(BROKEN_WORDS) == [], width


def test_results_are_announced(table):
    table.tap("Try a sample party", "+1 turn")
    expect(table.page.get_by_role("status")).to_have_text("1 turn of resting.")
