"""When something is met, and how (J6)."""

from functools import lru_cache
from hashlib import blake2b

from wayworn.campaign import MOST_GROUPS
from wayworn.core.clock import DAY, HOUR, MINUTE
from wayworn.core.rulings import Refusal
from wayworn.dice import Call
from wayworn.engine import diaries
from wayworn.engine.play import Play
from wayworn.engine.tables import follow, roll_on
from wayworn.party.group import Group
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.tracker import soonest
from wayworn.rules.common import events
from wayworn.world.encounters import DUNGEON, LONGEST_ENTRY, Encounter, EncounterTable, first_table
from wayworn.world.entry_dice import with_totals

REACTIONS = ("attacks", "hostile", "uncertain", "indifferent", "friendly")


@lru_cache(maxsize=8)
def secret_hours(seed: str, day: int, checks: int) -> list[int]:
    """Hours after dawn, from 1 to 24. They come from the seed, so no undo or reload moves them."""

    def drawn(hour: int) -> bytes:
        return blake2b(f"{seed}:{day}:{hour}".encode(), digest_size=8).digest()

    return sorted(sorted(range(1, 25), key=drawn)[:checks])


def _until_check(play: Play, group: Group, now: int) -> int | None:
    """None if there is no other today."""
    figures = play.settings.figures
    if group.scene.place == "dungeon":
        every = figures.dungeon_minutes * MINUTE
        return every - max(0, now - group.went_in) % every
    hours = secret_hours(play.campaign.seed, now // DAY, figures.checks_a_day)
    return next((hour * HOUR - now % DAY for hour in hours if hour * HOUR > now % DAY), None)


def _exposed(play: Play) -> list[Group]:
    groups = play.campaign.groups if play.settings.wandering else ()
    return [group for group in groups if not group.scene.sheltered and play.moments(group.id)]


def until_check(play: Play) -> int | None:
    return soonest(*(_until_check(play, group, play.now) for group in _exposed(play)))


def check_those_due(play: Play) -> None:
    for group in _exposed(play):
        if _until_check(play, group, play.now - 1) == 1:
            _check(play, group, daily=group.scene.place != "dungeon")


def check_now(play: Play, group_id: int) -> None:
    group = play.group(group_id)
    if group.scene.sheltered:
        raise Refusal("J6", "Nothing wanders into a town or a safe place.")
    _check(play, group, daily=False)


def _check(play: Play, group: Group, *, daily: bool) -> None:
    underground = group.scene.place == "dungeon"
    outdoors = play.land(group.scene.underfoot).encounter
    in_six = play.settings.figures.dungeon_in_six if underground else outdoors
    name = _for(play, group, "Encounter")
    if play.dice.check(
        Call(None, "J6", name, 1, 6, in_six, secret=True, kindest="high", daily=daily)
    ):
        _meet(play, group)
    else:
        Voice(play).say(events.J6_QUIET, group=group.name)


def _for(play: Play, group: Group, roll: str) -> str:
    return f"{roll} ({group.name})" if len(play.campaign.groups) > 1 else roll


def table_for(play: Play, group: Group) -> EncounterTable | None:
    scene = group.scene
    places = (scene.name, DUNGEON) if scene.place == "dungeon" else (scene.underfoot, scene.land)
    return first_table(play.campaign.encounter_tables, places, night=not play.is_light)


def _on_watch(play: Play, group: Group) -> tuple[str, ...]:
    """What comes just as the night ends is met by its last watch."""
    here, rota = play.moments(group.id), group.rota
    at_sunrise = play.settings.calendar.sun_at(play.now)[0] == play.now
    if rota and at_sunrise and group.activity == "rest" and group.since < play.now:
        return tuple(play.name_of(m) for m in here if m.who in rota[-1] and not play.is_felled(m))
    return tuple(play.name_of(m) for m in here if m.on_watch)


def _meet(play: Play, group: Group) -> None:
    def call(name: str, dice: int, sides: int, target: int | None = None) -> Call:
        name = _for(play, group, name)
        return Call(
            None, "J6", name, dice, sides, target, secret=True, kindest="high", together=True
        )

    dice, in_six, table = play.dice, play.settings.figures.surprise_in_six, table_for(play, group)
    ours = dice.check(call(f"{_our_side(group.id)} is surprised", 1, 6, in_six))
    theirs = dice.check(call("The other side is surprised", 1, 6, in_six))
    reaction = dice.total(call("Reaction", 2, 6))
    what = call("What is met", 0, 0)
    entry = table and table.entries[roll_on(table.rolls, dice, what)]
    underground = group.scene.place == "dungeon"
    outdoors = play.figures.yards_surprised if ours or theirs else play.figures.yards_outdoors
    tens = play.figures.feet_underground if underground else outdoors
    in_yards = play.way.has_yards and not underground
    each, name = (10, "tens") if in_yards or underground else (30, "thirties of feet")
    distance = each * dice.total(call(f"Distance, in {name}", *tens)._replace(together=underground))
    encounter = Encounter(
        group=group.id,
        at=play.now,
        on_watch=_on_watch(play, group),
        party_surprised=ours,
        foes_surprised=theirs,
        distance=f"{distance} {'yards' if in_yards else 'feet'}",
        reaction=REACTIONS[sum(reaction > most for most in play.figures.reactions)],
    )
    if entry:
        tables, later = play.campaign.encounter_tables, what._replace(together=False)
        met = follow(entry, tables, dice, later, night=not play.is_light)
        encounter = encounter.but(
            what=met.what, totals=met.totals, note=met.note, by_way_of=met.by_way_of
        )
    others = (one for one in play.campaign.encounters if one.group != group.id)
    play.change(encounters=(*others, encounter)[-MOST_GROUPS:])
    diaries.note_met(play, group.id, with_totals(encounter.what, encounter.totals)[:LONGEST_ENTRY])
    # The announcement comes first, but the dice are secret, and so go with the details.
    rolls = [*dice.rolled]
    dice.rolled.clear()
    Voice(play).say(events.J6_MET, group=group.name)
    dice.rolled.extend(rolls)
    Voice(play).say(events.J6_DETAILS, what=encounter.told, details=details(encounter))


def _our_side(group: int) -> str:
    return "The group" if group else "The party"


def details(encounter: Encounter) -> str:
    surprised = {
        (True, True): "Both sides are",
        (True, False): f"{_our_side(encounter.group)} is",
        (False, True): "The other side is",
        (False, False): "Neither side is",
    }[encounter.party_surprised, encounter.foes_surprised]
    watch = f" On watch: {', '.join(encounter.on_watch)}." * bool(encounter.on_watch)
    return (
        f"{encounter.distance} away. {surprised} surprised. Reaction: {encounter.reaction}.{watch}"
    )
