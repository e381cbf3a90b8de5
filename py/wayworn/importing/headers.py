"""What a spreadsheet's headers mean."""

import re

from wayworn.importing.columns import SCORES, columns
from wayworn.importing.preview import Rules
from wayworn.importing.rows import is_empty
from wayworn.importing.values import plain

# Spellings are without spaces or punctuation. A key with a dot is merged into the cell before it.
_SPELLINGS = {
    "name": "names character characters charactername char charname pc pcname hero heroname "
    "member monster creature",
    "count": "qty quantity howmany",
    "class": "classes cls characterclass classlevel classlvl raceclass",
    "level": "lvl lv lev levels",
    "str": "strength",
    "str.percentile": "% str% exceptional exceptionalstrength exstr percentile",
    "hp": "hitpoints hits hpcurmax hpcurrentmax",
    "hp.now": "currenthp curhp currhp hpcurrent hpcur hpnow hpleft currenthitpoints",
    "hp.most": "maxhp hpmax maximumhp hpmaximum maxhitpoints hitpointsmax totalhp",
    "ac": "armourclass armorclass dac acaac descendingac",
    "ac.ascending": "aac ascendingac acascending",
    "hd": "hitdice hitdie",
    "move": "mv mov movement movementrate moverate speed",
    "encumbrance": "encumbered",
    "endurance": "end",
    "endurance.now": "currentendurance endurancecurrent curend currentend endurancenow",
    "endurance.most": "maxendurance endurancemax maximumendurance maxend endmax",
    "load": "carrying",
    "load.pounds": "loadlb loadlbs loadpounds",
    "fatigue": "travelfatigue",
    "wounded": "wound",
    "vigour": "vigor mountvigour",
    "species": "animal breed",
    "race": "type kind",  # read only if it names a species
    "notes": "note comments comment remarks",
} | SCORES
_KEYS = {word: key for key, words in _SPELLINGS.items() for word in (key, *words.split())}
_UNITS = r"\((?:ft|feet|in|inches|gp|cn|coins|score)\.?\)|\bscore\b"


def meaning(header: str) -> str | None:
    return _KEYS.get(re.sub(r"[\W_](?<!%)", "", re.sub(_UNITS, "", plain(header[:60]))))


def under(rules: Rules, key: str) -> str | None:
    """The key that these rules read a column by, if any member could use it."""
    if key == "str" and "one-ring" in rules:
        return "strength"
    usable = {*columns("character", rules), "species", "race", "hd"}
    if "animals" in rules:
        usable |= {*columns("animal", rules), "class"}
    return key if key.partition(".")[0] in usable else None


def merged(texts: dict[str, str]) -> dict[str, str]:
    """Joins the columns that make up one cell."""
    given = {key: text for key, text in texts.items() if not is_empty(text)}
    for key in ("hp", "endurance"):
        alone = given.get(key, "")
        now, most = given.get(f"{key}.now", alone), given.get(f"{key}.most", alone)
        if now or most:
            both = now and most and now != most and not now.endswith(f"/{most}")
            given[key] = f"{now}/{most}" if both else now or most
    if "str.percentile" in given and given.get("str") == "18":
        # A spreadsheet shows both 00 and "none" as 0, so a lone 0 is left to the referee.
        percentile = given["str.percentile"]
        given["str"] = "18 or 18/00" if percentile == "0" else f"18/{percentile}"
    if "ac.ascending" in given:
        given.setdefault("ac", f"[{given['ac.ascending']}]")
    if pounds := given.get("load.pounds"):
        given.setdefault("load", f"{pounds} lb" if pounds[-1].isdigit() else pounds)
    return {key: text for key, text in given.items() if "." not in key}
