"""Splits example files into examples, and reads the values that the cards show."""

import shlex
from pathlib import Path
from typing import NamedTuple

from tests.examples import mapping
from wayworn.core.clock import day_of, time_of
from wayworn.core.work import finish
from wayworn.engine.meals import STORES
from wayworn.engine.timers import is_dark
from wayworn.forecast.route import Trip
from wayworn.rules.adnd.abilities import worth
from wayworn.rules.adnd.options import AdndOptions
from wayworn.rules.adnd.starvation import stage_of
from wayworn.rules.animals.flight import Flight
from wayworn.rules.animals.mood import Mood
from wayworn.rules.animals.tracks import Crisis, Hunger
from wayworn.rules.die_hard import endurance as die_hard
from wayworn.rules.fifth_edition.levels import DEADLY, Exhaustion
from wayworn.rules.one_ring import hero
from wayworn.rules.travel_points import hardship
from wayworn.rules.travel_points.points import budget
from wayworn.ui.kit.units import feet
from wayworn.world.route import MILE

ABILITIES = {
    "int": "intelligence",
    "wis": "wisdom",
    "dex": "dexterity",
    "con": "constitution",
    "cha": "charisma",
    "com": "comeliness",
}


class Example(NamedTuple):
    path: Path
    title: str
    lines: list  # of (line number, text)


def examples_in(source):
    source = Path(source)
    for path in sorted(source.rglob("*.txt")) if source.is_dir() else [source]:
        example = None
        for number, text in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
            word, title = [*text.split(None, 1), "", ""][:2]
            if word == "example":
                if example:
                    yield example
                example = Example(path, title.strip(), [])
            elif word and not word.startswith("#"):
                example = example or Example(path, "(before the first example)", [])
                example.lines.append((number, text))
        if example:
            yield example


def words_of(text):
    return shlex.split(text, comments=True)


def _endurance(m):
    if "one-ring" in m.rules:
        return hero.endurance(m.track(hero.HeroTrack), m)
    return die_hard.endurance(m.track(die_hard.Endurance), m)


def _fatigue(m):
    if "one-ring" in m.rules:
        return m.track(hero.HeroTrack).fatigue
    return hardship.stacks(m.track(hardship.Hardship), m)


def _of_beast(m, kind):
    """A flyer never collapses, and a land animal is never aloft."""
    assert m.member.is_beast, f"{m.member.name} is not an animal"
    return m._around.track(m.who, kind) or kind()


def _penalty(m):
    """AD&D's and the animals' own penalties have keys of their own."""
    return sum(each.points for each in m.standing.penalties if each.rule[0] not in "AB")


def _move(m):
    """OSE's own animals are shown in feet."""
    in_feet = {"5e", "ose"} & {*m.rules} or (m.has_allowance and "animals" not in m.rules)
    return round(feet(m), 6) if in_feet else m.standing.move


def is_behind(play, member):
    return play.group(member.group).left_by is not None


MEMBER_KEYS = {
    "bears": lambda m: m._around.load_on(m),
    "behind": lambda m: is_behind(m._around, m.member),
    "condition": lambda m: m._around.condition(m),
    "str": lambda m: m.standing.scores.written_strength,
    "hp": lambda m: m.standing.hp,
    "max-hp": lambda m: m.standing.max_hp,
    "ac": lambda m: m.standing.ac,
    "hit": lambda m: m.standing.hit,
    "damage": lambda m: m.standing.damage,
    "save": lambda m: m.standing.save,
    "move": _move,
    "spell-failure": lambda m: worth(m.standing.scores, m.options(AdndOptions)).spell_failure,
    "hunger": lambda m: _of_beast(m, Hunger).stage if m.member.is_beast else stage_of(m),
    "mood": lambda m: _of_beast(m, Mood).temper,
    "collapsed": lambda m: _of_beast(m, Crisis).collapsed,
    "aloft": lambda m: _of_beast(m, Flight).aloft if "animals" in m.rules else m.activity == "fly",
    "endurance": _endurance,
    "ceiling": lambda m: die_hard.ceiling(m.track(die_hard.Endurance), m),
    "fatigue": _fatigue,
    # A forecast keeps no tracks for the dead.
    "exhaustion": lambda m: DEADLY if m.member.dead else m.track(Exhaustion).level,
    "penalty": _penalty,
    "wounded": lambda m: m.track(hero.HeroTrack).wounded,
    "wound-days": lambda m: m.track(hero.HeroTrack).wound_days,
    "mounted": lambda m: any(m.who in other.riders for other in m._around.moments()),
} | {key: lambda m, name=name: getattr(m.standing.scores, name) for key, name in ABILITIES.items()}


def _found(journal):
    tries = [each.event for each in journal if each.rule in ("P4", "E7", "O4", "J7")]
    return tries[-1] not in ("P4.nothing", "J7.nothing", "E7.nothing", "O4.no-forage", "O4.no-game")


class Miles(float):
    """Right to as many places as the example gives."""


def _left(travel):
    return Miles(
        sum(leg.left for leg in (*travel.route, *travel.strayed)) / MILE if travel.route else 0
    )


def _paces(play):
    """How far the group is pushed, and any named pace that it has chosen."""
    group = play.group(0)
    return {"pushed" if group.travel.push else "steady", play.way.pace_of(group)} - {""}


def _arrives(play):
    at = finish(Trip(play.campaign, 0, 0).travel()).arrives
    return "never" if at is None else f"{day_of(at)} {time_of(at)}"


PARTY_KEYS = {
    "day": lambda play, journal: day_of(play.now),
    "time": lambda play, journal: time_of(play.now),
    "points": lambda play, journal: budget(play, 0).left,
    "found": lambda play, journal: _found(journal),
    "members": lambda play, journal: len(play.members),
    "miles": lambda play, journal: Miles(play.group(0).travel.distance / MILE),
    "left": lambda play, journal: _left(play.group(0).travel),
    "arrives": lambda play, journal: _arrives(play),
    "land": lambda play, journal: play.group(0).scene.underfoot,
    "weather": lambda play, journal: play.weather.name,
    "months": lambda play, journal: " ".join(
        f"{month.name}:{month.days}:{month.season}" for month in play.settings.calendar.months
    ),
    "lost": lambda play, journal: play.group(0).travel.lost,
    "dark": lambda play, journal: is_dark(play, play.group(0)),
    "safe": lambda play, journal: play.group(0).scene.sheltered,
    "pace": lambda play, journal: _paces(play),
} | {
    key: lambda play, journal, store=key: getattr(play.campaign.stores, store)
    for key in (*STORES, "torches", "oil", "treasure")
}


PARTY_KEYS |= mapping.PARTY_KEYS


def matches(value, written):
    if isinstance(value, Miles):
        return abs(value - float(written)) <= 0.5001 / 10 ** (len(written.partition(".")[2]) or 2)
    if isinstance(value, set):
        return written in value
    if isinstance(value, bool):
        return value == {"yes": True, "no": False}[written]
    return value == written if isinstance(value, str) else value == float(written)
