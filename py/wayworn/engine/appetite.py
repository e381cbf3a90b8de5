"""What a member's full day of food or water takes from the stores (C6)."""

from wayworn import registry
from wayworn.engine.view import View
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.supplies import Course, Store
from wayworn.rules.api.moment import Moment
from wayworn.world.weather import Weather


def larder(m: Moment, course: Course) -> Store:
    return "fodder" if course == "food" and m.member.is_beast else course


def _is_provided(play: View, m: Moment, course: Course, weather: Weather) -> bool:
    sheet, scene = m.member.sheet, m.scene
    if scene.place == "town" or sheet.kind == "monster":
        return True
    if course == "water":
        return scene.has_water
    if not (isinstance(sheet, Animal | Flyer) and sheet.grazes and scene.place == "wilderness"):
        return False
    return scene.grazing and "snow" not in weather.effects and play.season != "winter"


def needed(play: View, m: Moment, course: Course, days_without: int, weather: Weather) -> float:
    """In rations."""
    sheet, rations = m.member.sheet, 1.0
    diet = m.member.food if course == "food" else m.member.water
    if not diet.needed or _is_provided(play, m, course, weather):
        return 0
    if isinstance(sheet, Animal | Flyer):
        rations = sheet.species.food if course == "food" else sheet.species.water
    for tracker in registry.beast_trackers(m.rules, sheet.kind):
        rations = tracker.appetite(m, course, rations, days_without)
    is_hot = course == "water" and "hot" in weather.effects
    return rations * play.figures.hot_percent / 100 if is_hot else rations
