"""Where the group is."""

from typing import get_args

import htpy as h
from htpy import Node

from wayworn.commands import SetActivity, SetScene
from wayworn.model import Frozen
from wayworn.party.scene import Land, Place, Terrain
from wayworn.ui.app import App
from wayworn.ui.controls import Form, choose, finish, submit
from wayworn.ui.forms import Fields, read_over, values_of
from wayworn.ui.games import cards
from wayworn.ui.routes import Content, dialog, handler
from wayworn.ui.screen import Dialog
from wayworn.ui.widgets import do, pressed, worded, words

COUNTRY = worded(land for land in get_args(Land) if land != "road")


@dialog("scene")
def scene(app: App, dialog: Dialog) -> Content:
    form = Form(dialog, values_of(app.group.scene))
    return Content(
        "The scene",
        form(
            "set-scene",
            _at_once(form, "place", get_args(Place)),
            _at_once(form, "terrain", get_args(Terrain)),
            form.text("name", "Its name", "half"),
            form.choice("land", "Country", COUNTRY),
            [card.scene_fields(app, form) for card in cards(app.play.rules)],
            app.campaign.stores.counted and form.tick("has_water", "There is water here"),
            form.tick("safe", "A safe place"),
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


@handler("set-scene")
def set_scene(app: App, fields: Fields) -> None:
    group = app.group
    scene = read_over(group.scene, fields)
    commands: list[Frozen] = [SetScene(scene=scene, group=group.id)]
    # Nobody walks into a dungeon to sit still, and a forgotten "rest" would stop its clock.
    if scene.place == "dungeon" != group.scene.place and group.activity in ("rest", "march"):
        commands.append(SetActivity(activity="explore", group=group.id))
    app.send(*commands)
