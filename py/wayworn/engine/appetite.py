"""What a member's full day of food or water takes from the stores (C6)."""

from wayworn import registry
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.supplies import Course, Store
from wayworn.rules.api.moment import Moment


def larder(m: Moment, course: Course) -> Store:
    return "fodder" if course == "food" and m.member.is_beast else course


def _is_provided(m: Moment, course: Course) -> bool:
    sheet, scene = m.member.sheet, m.scene
    if scene.place == "town" or sheet.kind == "monster":
        return True
    if course == "water":
        return scene.has_water
    return isinstance(sheet, Animal | Flyer) and sheet.grazes and scene.place == "wilderness"


def needed(m: Moment, course: Course, days_without: int) -> float:
    """In rations."""
    sheet, rations = m.member.sheet, 1.0
    if _is_provided(m, course):
        return 0
    if isinstance(sheet, Animal | Flyer):
        rations = sheet.species.food if course == "food" else sheet.species.water
    for tracker in registry.trackers(m.table.rules, sheet.kind):
        rations = tracker.appetite(m, course, rations, days_without)
    return rations
