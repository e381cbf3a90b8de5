"""What a member's full day of food and water takes from the stores (C6)."""

from wayworn.party.beasts import Animal, Flyer
from wayworn.party.member import Member
from wayworn.party.scene import Scene
from wayworn.party.supplies import Store


def larder(member: Member) -> Store:
    return "fodder" if member.is_beast else "food"


def food_needed(member: Member, scene: Scene) -> float:
    sheet = member.sheet
    if scene.place == "town" or sheet.kind == "monster":
        return 0
    if not isinstance(sheet, Animal | Flyer):
        return 1
    if sheet.grazes and scene.place == "wilderness":
        return 0
    return sheet.species.food * _portions(sheet, member.food.days_without)


def water_needed(member: Member, scene: Scene) -> float:
    sheet = member.sheet
    if scene.place == "town" or scene.has_water or sheet.kind == "monster":
        return 0
    if not isinstance(sheet, Animal | Flyer):
        return 1
    daily = sheet.species.water
    if isinstance(sheet, Animal) and scene.high_fahrenheit > 50:
        daily += sheet.species.warm_water
    return daily * _portions(sheet, member.water.days_without)


def _portions(sheet: Animal | Flyer, days_without: int) -> int:
    if isinstance(sheet, Flyer):
        return 1
    mouths = sheet.dogs if sheet.species.family == "dog" else 1
    # A camel makes up for the days that it lived on its reserves.
    return mouths * max(1, min(days_without + 1, sheet.species.reserve_days))
