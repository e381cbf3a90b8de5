"""How fast a group goes, and who sets the pace (J3)."""

from typing import TYPE_CHECKING, NamedTuple

from wayworn.core.clock import HOUR
from wayworn.party.activity import PASSIVE, TRAVEL
from wayworn.party.group import Group
from wayworn.rules.api.moment import Moment
from wayworn.world.route import MILE

if TYPE_CHECKING:
    from wayworn.engine.play import Play


class Pace(NamedTuple):
    speed: int  # in the units of `MILE`, a second
    slowest: tuple[int, ...]

    @property
    def miles_an_hour(self) -> float:
        return self.speed * HOUR / MILE


def is_travelling(group: Group) -> bool:
    return group.activity in TRAVEL and group.scene.place != "dungeon"


def miles_an_hour(play: "Play", m: Moment) -> float:
    """One member's own, at a plain march in fair weather."""
    figures, kind, move = play.settings.figures, m.member.sheet.kind, m.standing.move
    if kind == "flyer":
        return move / 3 * figures.flight_percent / 100
    miles = (move / 6 if kind == "animal" else move / 20) * figures.pace_percent / 100
    if kind == "animal" and any(play.tracked(m.who)):
        return miles  # Its own rules have allowed for the ground.
    rough = {"rugged": figures.rugged_percent, "very-rugged": figures.very_rugged_percent}
    return miles * rough.get(m.scene.terrain, 100) / 100


def sets_pace(play: "Play", m: Moment) -> bool:
    if m.member.sheet.kind == "monster" or m.activity in PASSIVE:
        return False
    return m.mount is None or play.moment(m.mount).resting


def pace(play: "Play", group: Group) -> Pace:
    """Of a group that is travelling."""
    figures, speeds = play.settings.figures, dict[int, float]()
    hurries = group.activity == "forced-march" and not group.travel.overlong
    hurry = figures.forced_percent if hurries and play.settings.calendar.is_light(play.now) else 100
    for m in play.moments(group.id):
        if sets_pace(play, m):
            speeds[m.who] = miles_an_hour(play, m) * (1 if m.member.is_beast else hurry / 100)
    slowest = min(speeds.values(), default=0)
    weather = figures.slow_weather_percent / 100 if "slow" in play.weather.effects else 1
    setters = tuple(who for who, speed in speeds.items() if speed == slowest)
    return Pace(round(slowest * weather * MILE / HOUR), setters)
