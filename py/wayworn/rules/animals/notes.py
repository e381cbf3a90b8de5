"""Species notes and quirks, as reminders (B13, R8). The app rolls nothing for them."""

from collections.abc import Iterator
from typing import NamedTuple

from wayworn.party.activity import WORK
from wayworn.rules.animals import pace
from wayworn.rules.animals.options import AnimalOptions
from wayworn.rules.animals.sheet import Climate, Temperament
from wayworn.rules.animals.species import breed
from wayworn.rules.animals.tracks import Hunger
from wayworn.rules.api.moment import Moment


class Reminder(NamedTuple):
    rule: str
    text: str
    applies: bool  # it bears on the animal right now


def notes(m: Moment) -> list[Reminder]:
    return [Reminder("B13", text, applies) for text, applies in _of_species(m)] + list(_quirks(m))


def _of_species(m: Moment) -> Iterator[tuple[str, bool]]:
    sheet, scene, lean_days = m.animal, m.scene, m.track(Hunger).lean_days
    species, working = sheet.species, m.activity in WORK
    match breed(species).family:
        case "horse" | "draft horse":
            heavy = pace.encumbered(m)
            yield "Above normal load it needs 10 minutes' rest after each hour.", heavy and working
            lame = "01: it is lame for 12 hours of rest"
            lame += "." if breed(species).family == "draft horse" else "; 02: for good."
            rough = working and scene.terrain != "normal"
            yield f"Roll d100 for each 8 hours of rugged ground. On {lame}", rough
        case "camel":
            days = max(m.member.food.days_without, m.member.water.days_without)
            half = f"{species.normal_load // 2}/{species.max_load // 2} gp"
            yield f"In its second week without food or water it carries half: {half}.", days >= 7
        case "mule":
            yield "Three days on three-quarter rations do it no harm.", lean_days > 0
        case "dog":
            options = m.options(AnimalOptions)
            text = "Each dog under 7 costs {}/{} gp of load".format(*options.missing_dog_costs)
            text += f", and each three cost {options.three_missing_dogs_cost}″ of rate."
            yield text, sheet.dogs < pace.FULL_TEAM
        case "elephant":
            yield "After 2 days on short rations it bolts on 50% each 6 hours.", lean_days >= 2
        case "yak":
            cold = (
                scene.part(Climate).zone in ("arctic", "subarctic")
                and scene.part(Climate).high_fahrenheit <= 30
            )
            text = "It needs mountains, an arctic or subarctic climate, and 30 °F or less."
            yield text, not (cold and scene.land == "mountains")
    if breed(species).warm_water:
        text = f"It drinks {breed(species).warm_water:g} more rations when the high is over 50 °F."
        yield text, scene.part(Climate).high_fahrenheit > 50


def _quirks(m: Moment) -> Iterator[Reminder]:
    here = (m.scene.terrain, m.scene.land, m.scene.underfoot, m.scene.place)
    for quirk in m.part(Temperament).quirks:
        parts = [quirk.name]
        if quirk.trigger and quirk.shift:
            parts.append(f"{quirk.shift:+} to its roll for {quirk.trigger}")
        if quirk.balks_at:
            parts.append(f"balks at {quirk.balks_at.replace('-', ' ')}")
        yield Reminder("R8", "; ".join(parts) + ".", quirk.balks_at in here)
