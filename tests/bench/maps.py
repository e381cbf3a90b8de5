"""The largest map, beside the same campaign with none."""

from functools import cache
from statistics import median
from time import monotonic

from tests.bench import start
from tests.bench.parties import party
from tests.bench.taps import TIME, UNTIL, seated
from tests.browser.hosting import wait_until_ready
from tests.maps import at, largest
from tests.plays import finish
from wayworn import commands as c
from wayworn.map_commands import Go, PutAt
from wayworn.saves import MemoryStorage, Repository
from wayworn.world.hexes import Hex
from wayworn.world.map import Map
from wayworn.world.route import Travel

MOST = 1.2
TAPS = 400
NOTE = "Its stones are older than the road, and the shepherds leave salt on it every midwinter."


@cache
def in_a_corner():
    campaign = party(3, 1, "rest")  # few enough that the map is on the main screen
    campaign = campaign.but(settings=campaign.settings.but(getting_lost=False))
    for command in (largest(), PutAt(at=at("001001"))):
        campaign, _ = finish(campaign, command)
    return campaign


@cache
def pair():
    """Both are on the march along the same legs, and one has no map."""
    mapped, _ = finish(in_a_corner(), Go(through=[Hex(20, 20)]))
    mapped, _ = finish(mapped, c.SetActivity(activity="march"))
    (group,) = mapped.groups
    legs = (leg.but(at=None, label=f"Leg {n:02}") for n, leg in enumerate(group.travel.route))
    group = group.but(travel=Travel(route=tuple(legs)), scene=group.scene.unnamed)
    return mapped.but(map=Map(), groups=(group,)), mapped


def _row(what, plain, mapped, unit):
    measured = f"{mapped:,.0f} {unit} against {plain:,.0f}, {mapped / plain:.2f} times"
    return (
        f"{what}, with 10,000 hexes and with none",
        measured,
        f"{MOST} times",
        mapped <= MOST * plain,
    )


def _started(page):
    page.reload()
    wait_until_ready(page)
    page.wait_for_timeout(700)
    return page.evaluate("times.ready")


def in_the_page(context, url):
    context.add_init_script(start.STOPWATCH)
    starts, taps = ([], []), ([], [])
    # They take turns, so that a busy machine slows both alike.
    for _ in range(3):
        for which, campaign in enumerate(pair()):
            with seated(context, url, campaign) as table:
                starts[which].extend([_started(table.page) for _ in range(4)][1:])
                table.page.wait_for_timeout(1000)
                button = table.button("+1 turn").element_handle()
                taps[which].extend(table.page.evaluate(TIME, [button, 30]))
    yield _row("Tap to paint", *map(median, taps), "ms")
    yield _row("Warm start", *map(median, starts), "ms")


def way_across(context, url):
    with seated(context, url, in_a_corner()) as table:
        table.tap("Open the map")
        table.page.locator("dialog [name=find]").fill("100100")
        find = table.button("Find").element_handle()
        first = table.page.evaluate(UNTIL, [find, "[data-do=take-way]:enabled"])
        table.sees("days")
    times = first / start.stock_milliseconds()
    measured = f"{first:.0f} ms, {times:.2f} times"
    yield "A way across 10,000 hexes, to its first sentence", measured, "0.5 times", times <= 0.5


def _largest_keys():
    words = ("Farmland, road", "Woods", "Marsh", "Wooded hills", "Mountains", "Grassland, river")
    rows = [
        (f"{n // 100 + 1:03}{n % 100 + 1:03}", words[n * n % 11 % 6], f"Cairn {n}. {NOTE}")
        for n in range(10_000)
    ]
    table = "Hex,Terrain,Notes\n" + "".join('{},"{}","{}"\n'.format(*row) for row in rows)
    yield "a spreadsheet", table
    yield "Markdown", "".join("## {}\n**Terrain:** {}\n\n{}\n\n".format(*row) for row in rows)


def key_previews(context, url):
    for kind, text in _largest_keys():
        with seated(context, url, party(3, 1, "rest")) as table:
            picker = table.tap("Menu", "Open a map key").field("Open a file")
            began = monotonic()
            picker.set_input_files({"name": "key", "mimeType": "", "buffer": text.encode()})
            table.page.locator("dialog .sheet .hexes").first.wait_for(timeout=120_000)
            taken = 1000 * (monotonic() - began)
            table.sees("Found 10000 hexes")
        times = taken / start.stock_milliseconds()
        measured = f"{taken:.0f} ms, {times:.2f} times"
        yield f"Preview of 10,000 hexes from {kind}", measured, "3 times", times <= 3


class Counting(MemoryStorage):
    written = 0

    def set(self, key, value):
        self.written += len(key) + len(value)
        super().set(key, value)


def _written_for_each_tap(campaign):
    storage = Counting()
    save = Repository(storage, lambda: 0).create(campaign)
    storage.written = 0
    for n in range(TAPS):
        doing = "march" if n % 24 < 5 else "rest"
        save.record(*finish(save.campaign, c.Pass(count=1, unit="hour", activity=doing)))
    return storage.written / TAPS


def stored():
    yield _row("Stored for each tap", *map(_written_for_each_tap, pair()), "characters")
