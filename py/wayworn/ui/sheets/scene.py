"""Where the group is."""

from typing import get_args

import htpy as h
from htpy import Node

from wayworn.commands import SetActivity, SetScene
from wayworn.model import Frozen
from wayworn.party.beasts import Animal
from wayworn.party.scene import Climate, Land, Place, Scene, Terrain
from wayworn.rules.travel_points.points import budget
from wayworn.rules.travel_points.travel import NextHex, Prepare
from wayworn.ui.controls import Form, choose, finish, submit
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields, read
from wayworn.ui.panels.travel import next_hex
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.widgets import do, hint, pressed, tap, taps, worded, words

COUNTRY = worded(land for land in get_args(Land) if land != "road")


@sheet("scene")
def scene(desk: Desk, sheet: Sheet) -> Dialog:
    form, wandering = Form(sheet, desk.group.scene.model_dump()), desk.campaign.settings.wandering
    sheets = (member.sheet for member in desk.campaign.members)
    species = [own.species for own in sheets if isinstance(own, Animal)]
    yak = any(each.family == "yak" for each in species)
    return Dialog(
        "The scene",
        form(
            "set-scene",
            _at_once(form, "place", get_args(Place)),
            desk.uses("animals", "wsg", "dsg") and _at_once(form, "terrain", get_args(Terrain)),
            form.text("name", "Its name", "half"),
            (yak or wandering or desk.uses("travel-points"))
            and form.choice("land", "Country", COUNTRY),
            yak and form.choice("climate", "Climate", worded(get_args(Climate))),
            (yak or any(each.warm_water for each in species))
            and form.signed("high_fahrenheit", "The day's high (°F)", "half"),
            desk.campaign.stores.counted and form.tick("has_water", "There is water here"),
            (wandering or desk.uses("one-ring")) and form.tick("safe", "A safe place"),
            finish(submit("Set the scene")),
        ),
    )


def _at_once(form: Form, name: str, choices: tuple[str, ...]) -> Node:
    """These change often, so choosing one is the whole job."""
    buttons = [
        choose(
            words(each),
            do("set-scene", **{name: each}),
            aria_pressed=pressed(each == form.value(name)),
        )
        for each in choices
    ]
    return h.div(".groups", role="group", aria_label=name.capitalize())[buttons]


@action("set-scene")
def set_scene(desk: Desk, fields: Fields) -> None:
    group = desk.group
    scene = read(Scene, fields, over=group.scene.model_dump())
    commands: list[Frozen] = [SetScene(scene=scene, group=group.id)]
    # Nobody walks into a dungeon to sit still, and a forgotten "rest" would stop its clock.
    if scene.place == "dungeon" != group.scene.place and group.activity in ("rest", "march"):
        commands.append(SetActivity(activity="explore", group=group.id))
    desk.send(*commands)


@sheet("outing")
def outing(desk: Desk, sheet: Sheet) -> Dialog:
    form, day = Form(sheet, next_hex(desk).model_dump()), budget(desk.play, desk.group.id)
    bonuses = {n: f"{n:+}" if n else "None" for n in range(-2, 6)}
    return Dialog(
        "The next hex",
        [
            form(
                "choose-outing",
                form.text("label", "Its label, for the log", "half", autofocus=True),
                form.choice("bonus", "Skill at finding things", bonuses),
                len(desk.campaign.groups) > 1
                and form.tick("meanwhile", "In hours that another group has already spent"),
                finish(submit("Done")),
            ),
            h.h3[f"Today's points: {day.total}"],
            hint("Adjust them for a late start, or for any other reason."),
            taps(
                tap("One fewer", do("AdjustPoints", by=-1, stay=1), data_repeats=True),
                tap("One more", do("AdjustPoints", by=1, stay=1), data_repeats=True),
            ),
        ],
    )


@action("choose-outing")
def choose_outing(desk: Desk, fields: Fields) -> None:
    desk.send(Prepare(group=desk.group.id, choices=read(NextHex, fields)))
    desk.tell("Now tap the land to cross, or what to do here.")
