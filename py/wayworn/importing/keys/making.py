"""From what a key says, and the referee's choices, to the command that sets the map."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from wayworn.core.work import Work, share
from wayworn.importing.keys.found import Found
from wayworn.importing.keys.words import FEATURES
from wayworn.map_commands import SetMap
from wayworn.world.hexes import Hex, Layout, bounds_of, compass
from wayworn.world.key import Entry, Key, make_key
from wayworn.world.lands import LANDS, Land

_GOINGS = ("normal", "rugged", "very-rugged")
# Between two of one going. A land of the referee's own is 2.
_RANKS = {land.name: int(land.name in ("desert", "jungle", "mountains")) for land in LANDS}
Joins = dict[str, defaultdict[Hex, set[Hex]]]


def counted_words(found: Found) -> dict[str, int]:
    """How many hexes have each, the commonest first."""
    words = (word for place in found.places.values() for word in dict.fromkeys(place.words))
    return dict(Counter(words).most_common())


def meanings_before(found: Found, old: Key) -> dict[str, str]:
    """If this is a revision of the old key: the lands that the referee chose for its words."""
    if not (ground := old.ground):
        return {}
    meaning, seen = found.vocabulary.meaning, defaultdict[str, list[str]](list)
    for at, place in found.places.items():
        known = [word for word in place.words if meaning(word) not in ("", *FEATURES)]
        words = known or [word for word in place.words if not meaning(word)]
        if len(words) == 1 and (number := ground.number(at)) is not None:
            seen[words[0]].append(ground.land(number))
    same = [land == meaning(word) for word in seen if meaning(word) for land in seen[word]]
    if 2 * sum(same) < len(same):
        return {}
    # One hex alone may be the very thing that was revised.
    sure = (
        word for word, was in seen.items() if len({*was}) == 1 and len(was) > bool(meaning(word))
    )
    return {word: seen[word][0] for word in sure if seen[word][0]}


def map_of(
    found: Found, lands: Sequence[Land], layout: Layout, chosen: Mapping[str, str]
) -> Work[SetMap]:
    """`chosen` overrules a word's meaning. Raises `Refusal` beyond M1's limits."""
    slowness = {
        land.name: (land.afloat, _GOINGS.index(land.going), _RANKS.get(land.name, 2))
        for land in lands
        if land.name not in ("road", "river", "town")
    }
    joins = yield from share(_joins(found, layout), 0, 0.1)
    entries = {at: Entry() for kind in joins.values() for at in kind}
    for number, (at, place) in enumerate(found.places.items()):
        if number % 200 == 0:
            yield 0.1 + 0.4 * number / len(found.places)
        meant = [chosen.get(word, found.vocabulary.meaning(word)) for word in place.words]
        land = max((one for one in meant if one in slowness), key=slowness.__getitem__, default="")
        town, road, river = "town" in meant, "road" in meant, "river" in meant
        entries[at] = Entry(land, place.name, (*place.notes,), town=town, road=road, river=river)
    for at in {*joins["road"], *joins["river"]}:
        roads, rivers = (tuple(kind.get(at, ())) for kind in joins.values())
        entries[at] = entries[at]._replace(roads=roads, rivers=rivers)
    key = yield from share(make_key(entries), 0.5, 1)
    labels = found.styles.most_common(1)[0][0]
    if not labels.letters and not labels.between and max(map(max, found.places)) > 99:
        labels = labels.but(digits=3)
    return SetMap(key=key, labels=labels, layout=layout)


def _joins(found: Found, layout: Layout) -> Work[Joins]:
    """A path may run off the map, and does not make it larger."""
    joins: Joins = {"road": defaultdict(set), "river": defaultdict(set)}
    bounds, paths = bounds_of([*found.places]), [*found.paths]
    assert bounds
    sides = ["".join(one[0] for one in compass(n, layout).split("-")) for n in range(6)]
    for at, place in found.places.items():
        for kind, side in place.sides:
            if side in sides:
                paths.append((kind, [at, at.neighbours(layout)[sides.index(side)]]))
    for number, (kind, stops) in enumerate(paths):
        for start, goal in pairwise(stops):
            yield number / len(paths)
            at = start
            while at != goal:
                step = _towards(at, goal, layout)
                if bounds.holds(at) and bounds.holds(step):
                    joins[kind][at].add(step)
                at = step
    return joins


def _towards(at: Hex, goal: Hex, layout: Layout) -> Hex:
    """Nearest by column and row, as Text Mapper draws it, and clockwise from the north-west."""
    *rest, last = at.neighbours(layout)
    return min((last, *rest), key=lambda one: (one[0] - goal[0]) ** 2 + (one[1] - goal[1]) ** 2)
