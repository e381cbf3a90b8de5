"""Maps that are built in code."""

from random import Random
from typing import get_args

from tests.fields import any_model
from wayworn.core.work import finish
from wayworn.map_commands import Go, Means, SetMap
from wayworn.world.hexes import Hex, Layout, read_label
from wayworn.world.key import Entry, make_key
from wayworn.world.lands import ROAD

DRY = ("plains", "hills", "forest", "swamp", "mountains", "desert")
WORDS = ["ruin", "barrow", "wolves", "a", "the", "old", "shrine", "of", "seven", "lost", "well"]


def at(label):
    return read_label(label).at


def hexes(labels):
    return tuple(map(at, labels.split()))


def keyed(entries, **more):
    """The command for entries by label, or by hex."""
    entries = {at(one) if isinstance(one, str) else one: entry for one, entry in entries.items()}
    return SetMap(key=finish(make_key(entries)), **more)


def scattered(seed, columns, rows, lands=DRY, notes=0):
    """With roads, rivers and towns, and about so many characters of notes in each hex."""
    random, entries = Random(seed), {}
    for n in range(columns * rows):
        text = " ".join(f"{random.choice(WORDS)}{random.randrange(99)}" for _ in range(notes // 5))
        entries[Hex(1 + n // rows, 1 + n % rows)] = Entry(
            land=random.choice(lands),
            name=f"Place {n}" * (random.random() < 0.3),
            notes=(text[:notes],) * bool(notes),
            town=random.random() < 0.06,
            road=random.random() < 0.25,
            river=random.random() < 0.2,
        )
    return entries


def largest():
    return keyed(scattered(1, 100, 100, notes=100), labels=read_label("001001").labels)


def vale():
    """tests/examples/pasted/vale.csv."""
    lands = "plains plains forest forest swamp mountains hills lake swamp mountains forest lake"
    labels = hexes("0101 0102 0103 0104 0201 0202 0203 0204 0301 0302 0303 0304")
    entries = {one: Entry(land) for one, land in zip(labels, lands.split(), strict=True)}
    entries |= {one: Entry("hills") for one in hexes("0402 0404")}
    for one in hexes("0101 0102 0103 0203 0303 0402"):
        entries[one] = entries[one]._replace(road=True)
    for label, name in ("0101", "Oakhurst"), ("0402", "Greyford"):
        entries[at(label)] = entries[at(label)]._replace(name=name, town=True)
    entries[at("0302")] = Entry("mountains", "Wyrm Peak", ("A cave.", "The wyrm sleeps."))
    return keyed(entries)


# For random play


def any_hex(rng):
    """About the hexes that scenes and legs are named for, and now and then off the map."""
    return Hex(rng.randint(4, 8), rng.randint(4, 7))


def any_map(rng, campaign):
    lands = [land.name for land in campaign.settings.lands if land.name != ROAD]
    entries = scattered(rng.random(), 5, 4, [*lands, *lands[:3] * 3])
    entries = {
        Hex(one.column + 3, one.row + 3): entry._replace(notes=("A secret",) * (rng.random() < 0.2))
        for one, entry in entries.items()
    }
    return keyed(entries, layout=rng.choice([None, None, *get_args(Layout)]))


def any_go(rng, group):
    through = [any_hex(rng) for _ in range(rng.choice([1, 1, 2]))]
    return Go(through=through, by=rng.choice([*["land"] * 5, *get_args(Means)]), group=group)


def any_map_command(rng, campaign, kind, group):
    if kind is SetMap:
        figures = {"miles": rng.choice([None, 1, 6, 24]), "afresh": rng.random() < 0.2}
        return rng.choice([any_map(rng, campaign), SetMap()]).but(**figures)
    if kind is Go:
        return any_go(rng, group)
    land = rng.choice([None, *(land.name for land in campaign.settings.lands)])
    some = tuple(any_hex(rng) for _ in range(rng.randint(1, 3)))
    return any_model(rng, kind, at=any_hex(rng), hexes=some, land=land, group=group)
