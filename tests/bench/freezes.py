"""How long the page stops answering after a tap, its later paints included."""

import json
import os
import re
from pathlib import Path

from tests.bench import start
from tests.bench.parties import party, stored
from tests.bench.taps import seated
from wayworn.commands import SetRoute
from wayworn.engine import apply
from wayworn.world.route import Leg

# A timer that ticks as often as it can is held up by exactly what would hold up a tap.
LONGEST_GAP = """async (button) => {
  await new Promise((done) => setTimeout(done, 450));
  let [last, longest] = [performance.now(), 0];
  const tick = async () => {
    await new Promise((done) => setTimeout(done));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  button.click();
  const until = performance.now() + 8000;
  for (let quiet = 0; quiet < 30 && performance.now() < until; ) {
    await tick();
    quiet = document.querySelector("[data-pending], dialog progress") ? 0 : quiet + 1;
  }
  return longest;
}"""
MIX = ("die-hard", "travel-points", "animals")
ANSWERS = (
    "No, still fighting",
    "Leave them all resting",
    "Leave resting",
    "Go on regardless",
)


def _longest(table, names):
    def buttons(*labels):
        return table.live.get_by_role(
            "button", name=re.compile(f"^({'|'.join(map(re.escape, labels))})")
        )

    gaps = []
    for name in names:
        # A tired party has fewer hexes on offer, but a stray dialog would hide every tap.
        assert buttons(name).count() or not table.page.locator("dialog").count(), name
        button = buttons(name)
        while button.count():
            gaps.append(table.page.evaluate(LONGEST_GAP, button.first.element_handle()))
            button = buttons(*ANSWERS)
    return max(gaps)


def _evenings(people, animals):
    """Overspent hexes and a long pushed leg, which are the dearest to price and to plan."""
    hexes = party(people, animals, "march", rules=MIX)
    yield stored(hexes), ("Forest", "Forest", "Forest", "Road", "Camp", "Undo", "+1 hour")
    miles, _ = apply(party(people, animals, "march"), SetRoute(route=[Leg(miles=200)]))
    taps = ("Travel for the day", "March", "+1 hour", "Camp", "Route", "Close", "Odds", "Close")
    yield stored(miles), (*taps, "Journal", "Close", "Stores", "Close")


def _long_leg(people, animals):
    """One tap that plays weeks."""
    miles, _ = apply(party(people, animals, "march"), SetRoute(route=[Leg(miles=200)]))
    yield stored(miles), ("Next leg",)


def _given():
    """WAYWORN_CROWDS names a folder of localStorage contents to try as well."""
    folder = os.environ.get("WAYWORN_CROWDS")
    for path in sorted(Path(folder).glob("*.json")) if folder else ():
        items = json.loads(path.read_text("utf-8"))["localStorage"]
        yield items, ("+1 turn", "Undo", "Next leg", "Undo", "Road", "+1 hour", "Camp")


def measure(context, url):
    for_a_crowd = 0.2 * start.stock_milliseconds()
    for tap, members, evenings, most in (
        ("a tap of up to a day", 12, _evenings(8, 4), 100),
        ("a tap of up to a day", 120, (*_evenings(80, 40), *_given()), for_a_crowd),
        ("Next leg of 200 miles", 12, _long_leg(8, 4), 100),
        ("Next leg of 200 miles", 120, _long_leg(80, 40), for_a_crowd),
    ):
        longest = 0
        for items, taps in evenings:
            with seated(context, url, items) as table:
                longest = max(longest, _longest(table, taps))
        what = f"Longest freeze after {tap}, {members} members"
        yield what, f"{longest:.0f} ms", f"{most:.0f} ms", longest <= most
