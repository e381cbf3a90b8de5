"""Who must be worked out together, and the timetable as they see it.

A team is one member alone, or a mount and its riders. Its members lose their names and take their
place in it as their id, so that equal teams share their sums.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wayworn.campaign import Traveller
from wayworn.clock import DAY, TURN
from wayworn.engine import Play
from wayworn.forecast.moves import Members
from wayworn.forecast.rehearsal import Answers, Beat
from wayworn.forecast.solo import Setting
from wayworn.party.activity import WORK
from wayworn.party.scene import Group
from wayworn.rules.one_ring.rests import TakeRest

NOBODY = Traveller(name="-")


class Cue(NamedTuple):
    setting: Setting
    at: int
    seconds: int


def teams_of(play: Play, group: int | None = None) -> list[Members]:
    moments = play.moments(group)
    riding = {who for m in moments for who in m.riders}
    leaders = (m for m in moments if m.who not in riding)
    return [tuple(play.members[who] for who in (m.who, *m.riders)) for m in leaders]


def nameless(team: Members) -> Members:
    return tuple(
        one.but(id=place, name=str(place), notes="", group=0, rides=0 if place else None)
        for place, one in enumerate(team)
    )


def passenger(rider: Traveller, mount: Traveller) -> Traveller:
    """As little of a rider as their mount can tell. A flyer's dive also asks about their straps."""
    sheet = rider.sheet if mount.sheet.kind == "flyer" else NOBODY.sheet
    return NOBODY.but(id=rider.id, name=rider.name, rides=0, activity=rider.activity, sheet=sheet)


def cues(team: Members, beats: Iterable[Beat], answers: Answers) -> tuple[Cue, ...]:
    places = {one.id: place for place, one in enumerate(team)}
    said, home = tuple(answers.about(one.id) for one in team), team[0].group
    found: list[Cue] = []
    for beat in beats:
        real = next(group for group in beat.groups if group.id == home)
        group, step = _plain(real), beat.step
        if step is None:
            sentries = tuple(places[who] for who in beat.sentries if who in places)
            setting = Setting(group, said, sentries, home in beat.overspent)
            # Another's change of watch, or a hex of another name, is nothing to this team.
            if found and beat.at % DAY and found[-1].setting == setting:
                found[-1] = found[-1]._replace(seconds=found[-1].seconds + beat.seconds)
            else:
                found.append(Cue(setting, beat.at, beat.seconds))
            continue
        if isinstance(step, TakeRest) and step.who is not None:
            if step.who not in places:
                continue
            step = step.but(who=places[step.who])
        elif hasattr(step, "group"):
            if step.group != home:
                continue
            step = step.but(group=0)
        denied = tuple(sorted((places[who], what) for who, what in beat.denied if who in places))
        # The close of a day is its last instant, and the rules tell it by the clock.
        at = beat.at % DAY or DAY
        found.append(Cue(Setting(group, said, step=step, at=at, denied=denied), beat.at, 0))
    return tuple(found)


def _plain(group: Group) -> Group:
    scene = group.scene.but(name="", land="plains")
    return group.but(id=0, name="-", before_fight="rest", scene=scene)


def longest_pause(timetable: Sequence[Cue]) -> int:
    """The most unbroken rest that an animal can get by doing as its group does (B1)."""
    longest = pause = 0
    for cue in timetable:
        working = cue.setting.group.activity in WORK and cue.seconds >= TURN
        pause = 0 if working else pause + cue.seconds
        longest = max(longest, pause)
    return longest
