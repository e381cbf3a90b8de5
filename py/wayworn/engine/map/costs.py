"""What a step costs a group, by land, by air or aboard (M3, M4)."""

from fractions import Fraction
from math import lcm
from typing import NamedTuple

from wayworn.engine.activities import take_up
from wayworn.engine.view import View
from wayworn.map_commands import Means
from wayworn.world.lands import ROAD, Land
from wayworn.world.route import Leg
from wayworn.world.weather import FAIR

FINEST = 10**6  # denominator, so that costs which are equal but for rounding do tie
BY_GOING = {"normal": 2, "rugged": 3, "very-rugged": 4}


class Costs(NamedTuple):
    """Whole numbers, by the land that is entered. One that cannot be is left out."""

    open: dict[str, int]
    by_road: dict[str, int]

    def of(self, land: str, *, by_road: bool) -> int | None:
        return (self.by_road if by_road else self.open).get(land)


def costs_for(play: View, group: int, by: Means, lands: set[str]) -> Costs:
    """A vessel's pace is the same everywhere. Where a boat can go depends on both ends."""
    if by == "boat":
        return Costs(dict.fromkeys(lands, 1), dict.fromkeys(lands, 1))
    rows = [play.land(name) for name in sorted(lands)]
    if by == "wagon":
        level = (one.name for one in rows if one.going == "normal" and not one.afloat)
        return Costs(dict.fromkeys(level, 1), dict.fromkeys(lands, 1))
    trial = _Trial(play, group, by_air=by == "air")
    found = [
        {land.name: cost for land in rows if (cost := trial.cost(land, by_road=by_road))}
        for by_road in (False, True)
    ]
    scale = lcm(*(cost.denominator for costs in found for cost in costs.values()))
    return Costs(*({name: int(cost * scale) for name, cost in one.items()} for one in found))


class _Trial:
    """The group as it is loaded now, at the start of a fair day, on one ground after another."""

    def __init__(self, play: View, group: int, *, by_air: bool) -> None:
        self.draft, self.group, self.by_air = play.draft(), group, by_air
        self.draft.change(weather=FAIR)
        self.draft.set_travel(group, play.group(group).travel.next_day().but(route=()))
        take_up(self.draft, group, "fly" if by_air else "march")
        on_a_road = self._cost_on(Land(name="plains"), by_road=True)
        self.can_move, self.hindered = on_a_road is not None, self._hindered()

    def cost(self, land: Land, *, by_road: bool) -> Fraction | None:
        if land.afloat and not (by_road or self.by_air):
            return None
        if not self.can_move:
            # They can still choose a way, and its plan says what holds them up.
            return Fraction(1 if by_road or self.by_air else BY_GOING[land.going])
        cost = self._cost_on(land, by_road=by_road)
        if cost is None or self._hindered() - self.hindered:
            return None
        return max(Fraction(cost).limit_denominator(FINEST), Fraction(1, FINEST))

    def _cost_on(self, land: Land, *, by_road: bool) -> float | None:
        draft = self.draft
        underfoot = draft.land(ROAD) if by_road else land
        scene = draft.group(self.group).scene.but(place="wilderness", predates_lands=False)
        draft.set_scene(self.group, scene.entering(underfoot, land))
        leg = Leg.model_construct(land=underfoot.name, miles=1, country=land.name)
        return draft.way.step_cost(draft, draft.group(self.group), leg)

    def _hindered(self) -> set[int]:
        """Whoever is carried or left holds nobody back."""
        here = (m for m in self.draft.moments(self.group) if m.member.sheet.kind != "monster")
        return {m.who for m in here if m.who in self.draft.lineup.undecided}
