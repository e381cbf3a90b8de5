"""How long the page stops answering while the largest map is panned, or a way is planned on it."""

from tests.bench import start
from tests.bench.taps import seated
from tests.browser.mapped import find, swipe
from tests.maps import largest
from tests.marches import in_the_marches

# A timer that ticks as often as it can is held up by exactly what would hold up a tap.
WATCH = """() => {
  let last = performance.now();
  window.longest = 0;
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
}"""
TAKE = "() => [longest, (longest = 0)][0]"


def _panning(table):
    for zooms in (0, 3):
        table.tap(*["Zoom out"] * zooms)
        for _ in range(8):
            swipe(table.page, ((300, 400), (40, 120)), steps=12)
        swipe(table.page, ((60, 300), (160, 300)), ((300, 300), (200, 300)), steps=12)
        table.page.wait_for_timeout(1000)


def _planning(table):
    for text in ("Place 99", "100100"):
        find(table, text).settled()
    table.tap("Go").settled()


def measure(context, url):
    most = 0.06 * start.stock_milliseconds()
    campaign = in_the_marches(food=2000, key=largest(), start="001001")
    with seated(context, url, campaign) as table:
        table.tap("Menu", "Map").settled().page.evaluate(WATCH)
        for doing, act in ("panning", _panning), ("planning a way across", _planning):
            act(table)
            longest = table.page.evaluate(TAKE)
            what = f"Longest freeze while {doing} 10,000 hexes"
            yield what, f"{longest:.0f} ms", f"{most:.0f} ms", longest <= most
