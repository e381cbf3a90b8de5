"""What the Survival Guide asks for: an animal's sheet, an overrule, the climate and switches."""

from typing import get_args

from htpy import Node

from wayworn.core.clock import HOUR
from wayworn.party.beasts import Animal
from wayworn.party.member import Member
from wayworn.rules.animals import hunger
from wayworn.rules.animals.breeds import Family, Trigger
from wayworn.rules.animals.mood import TEMPERS, Mood
from wayworn.rules.animals.overrule import SetAnimal
from wayworn.rules.animals.sheet import Zone
from wayworn.rules.animals.species import breed
from wayworn.rules.animals.tracks import Hunger, Stamina
from wayworn.rules.api.moment import Moment
from wayworn.ui.games.animals import species_boxes
from wayworn.ui.kit.beast_fields import beast_fields, species_fold
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.game_screen import OverruleForm, SheetForm
from wayworn.ui.kit.widgets import worded
from wayworn.ui.runtime.app import App


class AnimalForm(SheetForm):
    sheets = ("animal",)

    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        fields = beast_fields(app, form, kind)
        if form.value("sheet.species.family") == "dog":
            fields["dogs"] = form.number("sheet.dogs", "Dogs")
        fields["figures"] = species_fold(
            form,
            form.mark(),
            form.text("sheet.species.rates*", "Rates, normal", "half"),
            form.text("sheet.species.rugged*", "Rates, rugged", "half"),
            form.text("sheet.species.very_rugged*", "Rates, very rugged", "half"),
            form.choice("sheet.species.family", "Notes as for", worded(get_args(Family))),
            form.number("sheet.species.food_tolerance", "Days it bears hunger", "half"),
            form.number("sheet.species.water_tolerance", "Days it bears thirst", "half"),
            form.number("sheet.species.reserve_days", "Days of reserves", "half"),
            form.number("sheet.species.warm_water", "More water over 50 °F", "half"),
            [
                form.text(f"sheet.species.{to}*", f"Reaction: {to}", "half")
                for to in get_args(Trigger)
            ],
        )
        return fields

    def values(self, member: Member) -> Fields:
        return species_boxes.values(member)

    def read_boxes(self, member: Member, fields: Fields) -> None:
        species_boxes.read_boxes(member, fields)

    def rare_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return {
            "grazes": form.tick("sheet.grazes", "Grazes outdoors, and so needs no fodder"),
            "campfire": form.tick("temperament.used_to_campfire", "Used to a campfire"),
            "noise": form.tick(
                "temperament.used_to_noise", "Used to familiar noise, such as battle"
            ),
        }


class AnimalOverrule(OverruleForm):
    sheets = ("animal",)
    action = SetAnimal

    def values(self, m: Moment) -> Fields:
        track = m.track(Stamina)
        return {
            "condition": m.standing.condition,
            "hours_worked": track.worked // HOUR,
            "hours_overworked": track.overworked // HOUR,
            "hours_rested": track.rest.done // HOUR,
            "hunger": m.track(Hunger).stage,
            "temper": m.track(Mood).temper,
        }

    def fields(self, app: App, form: Form) -> Node:
        return [
            form.choice("condition", "Condition", worded(("fresh", "fatigued", "exhausted"))),
            form.choice("hunger", "Hunger", worded(hunger.STAGES)),
            form.choice("temper", "Mood", worded(TEMPERS)),
            form.number("hours_worked", "Hours worked", "half"),
            form.number("hours_overworked", "Hours past its limit", "half"),
            form.number("hours_rested", "Hours rested", "half"),
        ]


def scene_boxes(app: App, form: Form) -> Node:
    sheets = (member.sheet for member in app.campaign.members)
    species = [breed(sheet.species) for sheet in sheets if isinstance(sheet, Animal)]
    yak = any(each.family == "yak" for each in species)
    return [
        yak and form.choice("climate.zone", "Climate", worded(get_args(Zone))),
        (yak or any(each.warm_water for each in species))
        and form.signed("climate.high_fahrenheit", "The day's high (°F)", "half"),
    ]


def option_boxes(app: App, form: Form) -> Node:
    counts = {"overspent": "Only overspent points", "every-hour": "Every hour"}
    return [
        app.play.has_allowance
        and form.choice("with_travel_points", "What counts as work", counts, "wide"),
        form.fold(
            form.mark(),
            "Figures from a single source",
            form.number("inches_per_safe_hour", "Inches of rate a safe hour", "half"),
            form.number("most_safe_hours", "Most safe hours", "half"),
            form.text("missing_dog_costs*", "Loads lost for a sled dog", "half"),
            form.number("three_missing_dogs_cost", "Rate lost for three dogs", "half"),
            form.row("hourly_chance", "Hourly % of fatigue", ("Normal", "Rugged", "Very rugged")),
            form.number("heavy_flight_loses_one_in", "A heavy load cuts flight by 1 in", "wide"),
        ),
    ]
