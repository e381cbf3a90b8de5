"""Where the group is, and what is known of a place."""

from typing import get_args

import htpy as h
from htpy import Node

from wayworn.commands import NoteSite, SetActivity, SetScene
from wayworn.core.model import Frozen
from wayworn.core.rulings import Refusal
from wayworn.engine import sites
from wayworn.ui.games import own_boxes
from wayworn.ui.kit.controls import Form, choose, finish, submit
from wayworn.ui.kit.forms import Fields, read, read_over, values_of
from wayworn.ui.kit.note_fields import note_fields
from wayworn.ui.kit.widgets import do, hint, pressed, worded, words
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.lands import ROAD, Terrain
from wayworn.world.scene import Place, Scene, Site

SET_BY_LAND = ("terrain", "has_water", "grazing")


def _notes_of(site: Site | None) -> Fields:
    return site.model_dump(include={"notes", "notes_shown"}) if site else {}


def _noting(app: App, name: str, fields: Fields) -> NoteSite:
    """Notes that are out of sight are not in the form, and stay as they are."""
    typed: Fields = {key: fields[key] for key in ("notes", "notes_shown") if key in fields}
    return read(NoteSite, typed, {"name": name} | _notes_of(sites.named(app.campaign, name)))


def _chosen(app: App, draft: Fields) -> Scene:
    """The scene with the land that has been chosen, before the boxes that can say otherwise."""
    scene, play = app.group.scene, app.play
    known = sites.typed(app.campaign, draft.get("name", ""), secrets=not app.hides_secrets)
    land = draft.get("land", known.land if known else scene.land)
    on_road = draft.get("on_road", "yes" if (known or scene).on_road else "no") == "yes"
    if (land, on_road) == (scene.land, scene.on_road):
        return scene
    scene = scene.but(predates_lands=False)
    return scene.entering(play.land(ROAD if on_road else land), play.land(land))


@dialog("scene")
def scene(app: App, dialog: Dialog) -> Content:
    now, site = _chosen(app, dialog.draft), sites.named(app.campaign, app.group.scene.name)
    form = Form(dialog, values_of(now) | _notes_of(site))
    lands = worded(land.name for land in app.play.settings.lands if land.name != ROAD)
    beasts = any(one.is_beast for one in app.campaign.members)
    return Content(
        "The scene",
        form(
            "set-scene",
            _at_once(form, "place", get_args(Place)),
            form.text("name", "Its name", "half", placeholder="Ford, or 0605"),
            form.choice("land", "Country", lands, data_change="choose-land"),
            form.tick("on_road", "On a road", data_change="choose-land"),
            _at_once(form, "terrain", get_args(Terrain)),
            own_boxes(app, form, "scene"),
            form.tick("has_water", "There is water here"),
            beasts and form.tick("grazing", "There is grazing, in season"),
            form.tick("safe", "A safe place"),
            site and note_fields(app, form, site, f"Notes on {site.name}", rows=2),
            site and [hint(find) for find in site.finds],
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


@handler("choose-land")
def choose_land(app: App, fields: Fields) -> None:
    assert app.dialog
    app.dialog.draft = {
        name: typed for name, typed in app.dialog.draft.items() if name not in SET_BY_LAND
    }


@handler("set-scene")
def set_scene(app: App, fields: Fields) -> None:
    assert app.dialog
    group, draft = app.group, app.dialog.draft
    scene = _chosen(app, draft)
    scene = scene.moved_to(fields.get("place", scene.place), app.play.land(scene.land))
    # A box that was left alone follows the land and the place.
    touched = {name: fields[name] for name in (*draft, "terrain") if name in fields}
    notes: Fields = {key: touched.pop(key) for key in ("notes", "notes_shown") if key in touched}
    scene = read_over(scene, touched)
    commands: list[Frozen] = [SetScene(scene=scene, group=group.id)]
    if notes:
        commands.insert(0, _noting(app, group.scene.name, notes))
    # Nobody walks into a dungeon to sit still, and a forgotten "rest" would stop its clock.
    if scene.place == "dungeon" != group.scene.place and group.activity in ("rest", "march"):
        commands.append(SetActivity(activity="explore", group=group.id))
    app.send(*commands)


@dialog("site")
def site_dialog(app: App, dialog: Dialog) -> Content:
    if not (site := sites.named(app.campaign, dialog.args["name"])):
        raise Refusal("J3", "That place is forgotten.")
    form = Form(dialog, _notes_of(site))
    return Content(
        f"{site.name}: {site.underfoot}",
        form(
            do("note-site", name=site.name),
            [hint(find) for find in site.finds],
            note_fields(app, form, site, "Notes"),
            finish(submit("Save")),
        ),
    )


@handler("note-site")
def note_site(app: App, fields: Fields) -> None:
    app.send(_noting(app, fields["name"], fields))
