"""Turns an example's `key=value` words into the commands that the forms send."""

from tests.examples.reading import ABILITIES
from wayworn import registry
from wayworn.commands import AddMembers, ChangeHitPoints, EditMember, SetOwnActivity
from wayworn.core.model import Part
from wayworn.importing.species import find_species
from wayworn.party.member import Member
from wayworn.party.people import read_strength
from wayworn.rules.die_hard.actions import SetEndurance
from wayworn.rules.fifth_edition.exhaustion import SetLevel
from wayworn.rules.one_ring.harm import SetHero
from wayworn.rules.one_ring.sheet import Hero
from wayworn.rules.travel_points.hardship import SetHardship

YES = {"yes": True, "no": False}
PATHS = {
    "class": "sheet.character_class",
    "level": "sheet.level",
    "ac": "ac",
    "handler": "riding.animal_handling",
    "straps": "riding.straps",
    "airborne-riding": "riding.airborne_riding",
    "altitude": "sheet.altitude_yards",
    "hd": "sheet.hit_dice",
    "move": "sheet.move",
    "strength": "hero.strength",
    "carries": "carries",
    "survival": "bonuses.survival",
    "con-save": "bonuses.con_save",
    "food": "food.allowed",
    "water": "water.allowed",
} | {key: f"sheet.scores.{name}" for key, name in ABILITIES.items()}
NO_MOUNT, BEASTS = ("none", ""), ("animal", "flyer")
AFTERWARDS = ("exhaustion", "hp", "endurance", "fatigue", "wounded", "activity")


def _species(game, kind, name):
    """A game whose flyers have no names of their own borrows the Survival Guide's figures."""
    own, guide = registry.bestiary(game.play.rules), registry.bestiary(("animals",))
    if name is None:
        return own.typical(own.names[kind][0]).sheet.species.model_dump()
    bestiary = guide if kind == "flyer" and len(own.names.get(kind, ())) == 1 else own
    bestiary = own if own.kind_of(name) else bestiary
    return bestiary.typical(find_species(name, bestiary)).sheet.species.model_dump()


def _changes(game, kind, key, value):
    if key == "str":
        strength, exceptional = read_strength(value)
        return {"sheet.scores.strength": strength, "sheet.scores.exceptional": exceptional}
    if key == "species":
        return {"sheet.species": _species(game, kind, value)}
    if key == "move" and kind in BEASTS:
        return {"sheet.species.rate": int(value) * (1 if "animals" in game.play.rules else 3 / 10)}
    if key == "at-home":
        return {"at-home.lands": value.split(",")}
    if key == "load":
        return {"hero.load" if kind == "character" else "sheet.load": value}
    if key == "rides":
        return {"rides": None if value in NO_MOUNT else game.id(value), "mounted": True}
    return {} if key in AFTERWARDS else {PATHS[key]: value}


def _member(game, values, keys, extra):
    kind = values["sheet"]["kind"]
    changes = [pair for key in keys for pair in _changes(game, kind, key, keys[key]).items()]
    of_parts = {}
    for path, value in [*changes, *extra.items()]:
        *parents, last = path.split(".")
        if parents and parents[0] in Part.kinds:
            of_parts[path] = value
            continue
        target = values
        for parent in parents:
            target = target.setdefault(parent, {})
        target[last] = value
    member = Member.model_validate(values)
    for path, value in of_parts.items():
        name, field = path.split(".")
        part = Part.kinds[name]
        member = member.with_part(part(**dict(member.part(part)) | {field: value}))
    return member


def add(game, kind, name, keys):
    keys, maxima = ({"species": None} if kind in BEASTS else {}) | keys, {}
    if "hp" in keys:
        maxima["max_hp"] = keys.pop("hp")
    if "endurance" in keys and "one-ring" in game.campaign.settings.rules:
        maxima["hero.endurance"] = keys.pop("endurance")
    if keys.get("rides", "") not in (*NO_MOUNT, *(one.name for one in game.campaign.members)):
        game.waiting_riders.setdefault(keys.pop("rides"), []).append(name)
    sheet = registry.new_character(game.play.rules).model_dump() if kind == "character" else {}
    member = _member(game, {"name": name, "sheet": sheet | {"kind": kind}}, keys, maxima)
    game.send(AddMembers(members=(member,)))
    _overrule(game, game.campaign.members[-1].id, keys)
    for rider in game.waiting_riders.pop(name, ()):
        edit(game, rider, {"rides": name})


def edit(game, name, keys):
    m, maxima = game.moment(name), {}
    # A value above the old maximum raises it.
    if "hp" in keys and int(keys["hp"]) > m.standing.max_hp:
        maxima["max_hp"] = m.member.max_hp + int(keys["hp"]) - m.standing.max_hp
    if "endurance" in keys and "one-ring" in m.rules:
        maxima["hero.endurance"] = max(int(keys["endurance"]), m.part(Hero).endurance)
    values = m.member.model_dump(exclude={"tracks"})
    game.send(EditMember(member=_member(game, values, keys, maxima)))
    _overrule(game, m.who, keys)


def _overrule(game, who, keys):
    one_ring = "one-ring" in game.campaign.settings.rules
    if keys.get("exhaustion") == "6":
        game.send(SetLevel(who=who, level=5))
        game.send(EditMember(member=game.play.member(who).but(dead=True)))
    elif "exhaustion" in keys:
        game.send(SetLevel(who=who, level=keys["exhaustion"]))
    if "hp" in keys:
        game.send(ChangeHitPoints(who=who, by=int(keys["hp"]) - game.play.standing(who).hp))
    if "wounded" in keys:
        game.send(SetHero(who=who, wounded=YES[keys["wounded"]]))
    if "endurance" in keys:
        game.send((SetHero if one_ring else SetEndurance)(who=who, endurance=keys["endurance"]))
    if "fatigue" in keys:
        game.send((SetHero if one_ring else SetHardship)(who=who, fatigue=keys["fatigue"]))
    if "activity" in keys:
        activity = None if keys["activity"] == "party" else keys["activity"]
        game.send(SetOwnActivity(members=(who,), activity=activity))
