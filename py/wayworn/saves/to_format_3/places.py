"""Places that were named for a hex become part of the map."""

import re

from wayworn.saves.to_format_2.plain import Plain, groups
from wayworn.world.hexes import Hex
from wayworn.world.patches import patch_of

MOST_FINDS, LONGEST_NOTES = 20, 20_000
LABEL = re.compile(r"([0-9]{4}|[0-9]{6})\b")


def _read(name: str, digits: int) -> tuple[Hex, str] | None:
    found = LABEL.match(name)
    if not found or len(found[1]) != 2 * digits:
        return None
    return Hex(int(name[:digits]), int(found[1][digits:])), name[found.end() :].strip(" -:,.")


def move_to_map(campaign: Plain) -> None:
    chart: Plain = {}
    if campaign.get("settings", {}).pop("odd_columns_low", False):
        chart["layout"] = "odd-columns"
    sites = campaign.get("sites", [])
    digits = max((2, 3), key=lambda n: sum(bool(_read(site["name"], n)) for site in sites))
    marks: dict[Hex, Plain] = {}
    for site in sites:
        if found := _read(site["name"], digits):
            at, name = found
            marks[at] = _merged(marks.pop(at, {"at": list(at)}), site, name)
    if marks:
        campaign["sites"] = [site for site in sites if not _read(site["name"], digits)]
        chart |= {"labels": {"digits": digits}, "marks": [*marks.values()]}
        chart["entered"] = patch_of(marks)
    for group in groups(campaign):
        names = [*group.get("travel", {}).get("trail", []), group.get("scene", {}).get("name", "")]
        hexes = [found[0] for name in names if (found := _read(name, digits))]
        if hexes and hexes[-1] in marks:
            group.setdefault("travel", {})["at"] = list(hexes[-1])
    if chart:
        campaign["map"] = chart


def _merged(mark: Plain, site: Plain, name: str) -> Plain:
    """A hex with a name and without were two places. The later says what the ground is like."""
    visit: Plain = {key: site[key] for key in ("on_road", "town", "safe") if key in site}
    visit |= {"land": site.get("land", "plains"), "has_water": site.get("has_water", True)}
    visit["name"] = name or mark.get("visit", {}).get("name", "")
    notes = "\n\n".join(filter(None, (mark.get("notes"), site.get("notes"))))
    finds = [*mark.get("finds", []), *site.get("finds", [])][-MOST_FINDS:]
    return mark | {"visit": visit, "notes": notes[:LONGEST_NOTES] or None, "finds": finds}
