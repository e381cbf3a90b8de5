"""Heroes exported from Foundry VTT's tor2e system."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json

from wayworn.party.member import MOST_MEMBERS
from wayworn.rules.api.importing.found import Found, PartyError, Record, quoted, too_many
from wayworn.rules.api.importing.values import visible

MOST_ITEMS = 1000  # of one actor
BACKUP = (
    "This is a Wayworn backup of a whole campaign. Open it as a backup, on the campaigns screen."
)
_VIGOUR = {"poor": 0, "frugal": 0, "common": 1, "prosperous": 2, "rich": 3, "veryrich": 3}
_GRIP = re.compile(r"\b(?:[12]|one|two)[- ]?(?:h|m|hands?|handed|manos?|mains?)\b", re.IGNORECASE)


def read_foundry(text: str, in_use: bool) -> Iterator[Found]:
    try:
        # Unlike the standard library's, this parser stops at a fixed depth of nesting.
        data = from_json(text)
    except ValueError as error:
        raise PartyError(
            f"This JSON cannot be read ({error}). In Foundry, use Export Data on the actor again."
        ) from None
    if _text(data, "app").lower() == "wayworn":
        raise PartyError(BACKUP)
    actors = data if isinstance(data, list) else _listed(data, "actors") or [data]
    if len(actors) > MOST_MEMBERS:
        raise too_many()
    for number, actor in enumerate(actors, 1):
        yield _actor(f"Actor {number}", actor, in_use)


def _at(data: Any, path: str) -> Any:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _listed(data: Any, path: str) -> list[Any]:
    found = _at(data, path)
    return found if isinstance(found, list) else []


def _text(data: Any, path: str) -> str:
    """Numbers are sometimes saved as strings, and sometimes as null."""
    found = _at(data, path)
    if isinstance(found, list | dict):
        return "(not a single value)"
    return "" if found is None else visible(str(found)[:200]).strip().removesuffix(".0")


def _is_set(data: Any, path: str) -> bool:
    return _text(data, path).lower() in ("true", "1")


def _actor(where: str, actor: Any, in_use: bool) -> Found:
    name, kind = _text(actor, "name"), _text(actor, "type")
    who = f"{where}: {quoted(name)}" if name else where
    system = _text(actor, "_stats.systemId") or _text(actor, "flags.exportSource.system")
    if not isinstance(_at(actor, "system"), dict):
        return f"{who} is not an actor from Foundry 10 or later: it has no “system” data."
    if system not in ("", "tor2e"):
        return f"{who} is from Foundry's {quoted(system)} system, and only tor2e is read."
    if kind not in ("", "character"):
        return f"{who} is of the type {quoted(kind)}, not a hero."
    if not isinstance(_at(actor, "system.resources.endurance"), dict):
        return f"{who} has no Endurance, so is not a hero from Foundry's tor2e system."
    if not in_use:
        return f"{who} is a hero for The One Ring. Open the file in a campaign of that game."
    if len(_listed(actor, "items")) > MOST_ITEMS:
        return f"{who} has more than {MOST_ITEMS:,} items."
    return _hero(where, actor)


def _hero(where: str, actor: Any) -> Record:
    effects = [each for each in _listed(actor, "effects") if not _is_set(each, "disabled")]
    statuses = [status for each in effects for status in _listed(each, "statuses")]
    statuses += [_text(each, "flags.core.statusId") for each in effects]  # as version 10 has it
    texts = {
        "name": _text(actor, "name"),
        "strength": _text(actor, "system.attributes.strength.value"),
        "load": "0",
        "fatigue": _text(actor, "system.resources.travelLoad.value"),
        "wounded": "yes" if "wounded" in statuses else "no",
    }
    entry = Record(where, texts)
    _endurance(entry, _at(actor, "system.resources.endurance"))
    _gear(entry, actor)
    _vigour(entry, _text(actor, "system.biography.standardOfLiving.value"))
    if "wounded" in statuses:  # The days of an old Wound can linger without it.
        days = _text(actor, "system.stateOfHealth.wounded.value")
        texts["wound_days"] = days if days.isdigit() else "0"
        if texts["wound_days"] == "0":
            entry.notes["wound_days"] = "The file does not say how long the Wound takes to heal."
    if "poisoned" in statuses:
        entry.notes["row"] = "Poisoned in Foundry, which does not say how badly. Set it afterwards."
    return entry


def _vigour(entry: Record, standard: str) -> None:
    vigour = _VIGOUR.get(standard.rpartition(".")[2].replace(" ", "").lower())
    entry.texts["vigour"] = str(vigour or 0)
    if vigour is None:
        entry.notes["vigour"] = "The file gives no Standard of Living, so a mount's Vigour is 0."
    elif vigour:
        entry.notes["vigour"] = "Vigour is that of a mount at this hero's Standard of Living."


def _endurance(entry: Record, endurance: Any) -> None:
    now, most = _text(endurance, "value"), _text(endurance, "max")
    if most in ("", "0", "1"):
        # Never filled in. With no current figure either, it is guessed from STRENGTH.
        entry.texts["endurance"] = "" if now in ("0", "1") else now
        entry.notes["endurance"] = "The file gives no maximum Endurance. Check it."
        return
    entry.texts["endurance"] = f"{now or most}/{most}"
    if not now:
        entry.notes["endurance"] = "The file gives no current Endurance, so it is full."
    elif now == "1":
        entry.notes["endurance"] = (
            f"Endurance is 1 in the file, perhaps never filled in. Write {most} for a rested hero."
        )


def _gear(entry: Record, actor: Any) -> None:
    pieces, notes = [], []
    weapons: dict[str, tuple[str, ...]] = {}
    for item in _listed(actor, "items"):
        name = " ".join(_text(item, "name").replace(";", ",").split())[:60] or "Item"
        load, dropped = _text(item, "system.load.value"), _is_set(item, "system.dropped.value")
        if load in ("", "0"):
            continue
        if _at(item, "system.twoHandWeapon") is not None and not dropped:
            stem = re.sub(r"[\W_]", "", _GRIP.sub("", name)).lower() + load
            grip = (
                name,
                *(_text(item, f"system.{key}.value") for key in ("twoHandWeapon", "injury")),
            )
            if weapons.get(stem, grip) != grip:
                notes.append(
                    f"{quoted(name)} looks like one weapon's second grip, so its Load of {load} "
                    "is counted once, where Foundry counts it twice."
                )
                continue
            if stem in weapons:
                notes.append(f"{quoted(name)} is listed twice, and both are counted.")
            weapons[stem] = grip
        if _text(item, "system.quantity") not in ("", "1"):
            notes.append(f"The Load of {quoted(name)} is counted once, whatever its quantity.")
        pieces.append(f"{name} {load}{' (dropped)' * dropped}")
    if any(_alters_load(owner) for owner in (actor, *_listed(actor, "items"))):
        notes.append(
            "An effect changes Load in Foundry, and is not applied here. Check the figures."
        )
    entry.texts["gear"] = "; ".join(pieces)
    if notes:
        entry.notes["gear" if pieces else "load"] = " ".join(notes)


def _alters_load(owner: Any) -> bool:
    return _text(owner, "system.bonuses.stats.load") not in ("", "0") or any(
        "load" in _text(change, "key").lower()
        for effect in _listed(owner, "effects")
        if not _is_set(effect, "disabled")
        for change in (*_listed(effect, "changes"), *_listed(effect, "system.changes"))
    )
