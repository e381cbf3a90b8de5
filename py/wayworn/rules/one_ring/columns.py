"""Heroes of The One Ring."""

import re

from wayworn.core.model import Frozen
from wayworn.party.member import Member
from wayworn.rules.api.importing.columns import Column, Layout, Values, pool, with_common
from wayworn.rules.api.importing.found import quoted
from wayworn.rules.api.importing.values import Reading, whole, yes_or_no
from wayworn.rules.one_ring.harm import SetHero
from wayworn.rules.one_ring.sheet import Gear, Hero


def _gear(text: str) -> Reading:
    parts = [" ".join(part.split()) for part in text.split(";", 51) if part.strip()]
    if len(parts) > 50:
        raise ValueError("A hero carries at most 50 pieces of gear.")
    gear = []
    for part in parts:
        found = re.fullmatch(r"(.{1,60}) ([0-9]{1,2})( \(dropped\))?", part, re.IGNORECASE)
        if not found or not found[1].isprintable():
            raise ValueError(
                f"Write {quoted(part)} with its Load, as in Spear 3; Helm 4 (dropped)."
            )
        gear.append(Gear(name=found[1], load=int(found[2]), dropped=bool(found[3])))
    return Reading(tuple(gear), "; ".join(parts))


def _usual_endurance(read: Values) -> str:
    return str(read.get("strength", 5) + 20)  # as most cultures have


def _hero(read: Values) -> Member:
    same = {key: read[key] for key in ("strength", "load", "gear", "vigour")}
    hero = Hero(endurance=read["endurance"][1], **same)
    return Member(name=read["name"]).with_part(hero)


def _condition(who: int, read: Values) -> list[Frozen]:
    """Only what differs from a rested hero, to keep the journal short."""
    now, most = read["endurance"]
    state = {key: read[key] for key in ("fatigue", "wounded", "wound_days") if read[key]}
    state |= {"endurance": now} if now < most else {}
    return [SetHero(who=who, **state)] if state else []


_COLUMNS = {
    "strength": Column("Strength", "strength str", whole(1, 20), "5", vital=True),
    "endurance": pool("Endurance", "endurance end", 99, 0)._replace(default=_usual_endurance),
    "load": Column("Load", "load carrying", whole(0, 99), "0", vague=True),
    "gear": Column("Gear (adds to Load)", "", _gear, shown=False, guess=False, verbatim=True),
    "fatigue": Column("Fatigue", "fatigue travelfatigue", whole(0, 99), "0", guess=False),
    "wound_days": Column(
        "Days to heal", "daystoheal wounddays injury", whole(0, 99), "0", shown=False, guess=False
    ),
    "wounded": Column(
        "Wounded",
        "wounded wound",
        yes_or_no,
        lambda read: "yes" if read.get("wound_days") else "no",
        guess=False,
    ),
    "vigour": Column(
        "Vigour", "vigour vigor mountvigour", whole(0, 9), "0", shown=False, guess=False
    ),
}
HERO = Layout(with_common(_COLUMNS), _hero, on_joining=_condition)


def layout(kind: str, common: Layout) -> Layout:
    return HERO if kind == "character" else common
