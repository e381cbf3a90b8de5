"""Fields that only one rule set reads now sit in that rule set's own part."""

from wayworn.saves.to_format_2 import plain
from wayworn.saves.to_format_2.plain import Plain

# By part, in the engine's order: its fields, with the defaults that leave it out.
ON_SHEETS: dict[str, Plain] = {
    "hero": {"strength": 5, "endurance": 25, "load": 0, "gear": [], "vigour": 0},
    "riding": {
        "animal_handling": False,
        "animal_lore": False,
        "airborne_riding": False,
        "straps": "lower",
    },
    "spellbook": {"spells": []},
    "temperament": {"used_to_campfire": False, "used_to_noise": False, "quirks": []},
}


def _move(owner: Plain, source: Plain, kind: str, defaults: Plain) -> None:
    fields = {name: source.pop(name, default) for name, default in defaults.items()}
    if fields != defaults:
        owner.setdefault("parts", []).append({"kind": kind, **fields})


def split_sheets(campaign: Plain) -> None:
    for member in plain.members(campaign):
        sheet = member.get("sheet", {})
        sheet |= sheet.pop("hero", {})
        if sheet.get("kind", "character") != "character":
            kinds = ["temperament"]  # A beast's `load` is its own.
        else:
            kinds = ["hero", "riding", "spellbook"]
        for kind in kinds:
            _move(member, sheet, kind, ON_SHEETS[kind])


def split_scenes(campaign: Plain) -> None:
    for group in plain.groups(campaign):
        scene = group.get("scene", {})
        scene["zone"] = scene.pop("climate", "temperate")
        _move(scene, scene, "climate", {"zone": "temperate", "high_fahrenheit": 50})


def split_legs(campaign: Plain) -> None:
    for leg in (leg for group in plain.groups(campaign) for leg in plain.route(group)):
        region = leg.pop("region", None)
        if "one-ring" in campaign["settings"]["rules"]:
            if region:
                leg["parts"] = [{"kind": "region", "region": region}]
            # A hex was hard by its land as well as by its going.
            leg["terrain"] = None if leg["terrain"] == "normal" else leg["terrain"]


def drop_unused_options(campaign: Plain) -> None:
    for options in campaign["settings"].get("options", []):
        options.pop("godlike_henchmen", None)
        options.pop("godlike_loyalty", None)


def keep_unruled_animals_away(campaign: Plain) -> None:
    """Without their rule set they waited unseen. Now any game's animals eat, and set the pace."""
    for member in plain.members(campaign) if "animals" not in campaign["settings"]["rules"] else ():
        if member.get("sheet", {}).get("kind") == "animal":
            member["away"] = True


def has_beast_rules(campaign: Plain) -> bool:
    return "animals" in campaign["settings"]["rules"]
