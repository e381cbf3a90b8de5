"""The table of lands, a labelled row at a time (J2)."""

from collections.abc import Iterator
from typing import Literal, get_args, get_origin

import htpy as h
from htpy import Node

from wayworn import registry
from wayworn.engine.map.reading import atlas_of
from wayworn.rules.common.finding import LookForWater
from wayworn.ui.journey.dialogs.journey_tables import save_settings
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong, read_over, values_of
from wayworn.ui.kit.widgets import do, hint, show, tap, taps, worded, words
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.lands import MOST_LANDS, ROAD, Land, LandColumns, Terrain


def _own_columns(app: App) -> list[type[LandColumns]]:
    return [one.land_columns for one in registry.rule_sets(app.play.rules) if one.land_columns]


def _own_boxes(app: App, form: Form, *, is_road: bool) -> Iterator[Node]:
    for columns in _own_columns(app):
        fields = dict(columns.model_fields)
        kind = fields.pop("kind").default
        for name, field in fields.items():
            if is_road and name in columns.not_of_roads:
                continue
            box, label = f"{kind}.{name}", field.title or words(name)
            if field.annotation is bool:
                yield form.tick(box, label)
            elif get_origin(field.annotation) is Literal:
                yield form.choice(box, label, worded(get_args(field.annotation)))
            else:
                yield form.number(box, label, "third")


def _subject(app: App, name: str | None) -> Land:
    """An added land starts as the plains, with each rule set's defaults for its own columns."""
    return app.play.land(name) if name else app.play.land("plains").but(name="", parts=())


@dialog("lands")
def lands(app: App, dialog: Dialog) -> Content:
    every = app.play.settings.lands

    def summary(land: Land) -> str:
        own = (
            f"{name.replace('_', ' ')} {getattr(land.part(columns), name)}"
            for columns in _own_columns(app)
            for name in columns.in_summary
            if land.name != ROAD or name not in columns.not_of_roads
        )
        said = [
            land.going.replace("-", " "),
            *own,
            *[f"lost {land.lost}"] * app.play.way.strays_in_six,
            f"encounter {land.encounter}",
        ]
        return ", ".join(said + ["no water"] * (not land.water) + ["aboard only"] * land.afloat)

    items = [
        h.li[
            tap(
                [h.strong[words(land.name)], h.small[summary(land)]],
                show("land", name=land.name),
                "item",
            )
        ]
        for land in every
    ]
    add = (
        tap("Add a land", show("land"), "primary")
        if len(every) < MOST_LANDS
        else hint(f"The table holds {MOST_LANDS} lands at most.")
    )
    return Content("Lands", [h.ul(".listing")[items], taps(add)])


@dialog("land")
def land(app: App, dialog: Dialog) -> Content:
    name = dialog.args.get("name")
    form, is_road = Form(dialog, values_of(_subject(app, name))), name == ROAD
    forages = registry.lives_off_the_land(app.play.rules)
    only_water = app.play.way.lives_off == (LookForWater,)
    return Content(
        words(name) if name else "A new land",
        form(
            do("set-land", was=name),
            not name and form.text("name", "Name", "half", autofocus=True),
            form.choice("going", "Going", worded(get_args(Terrain))),
            app.play.way.strays_in_six
            and not is_road
            and form.number("lost", "Lost, in 6", "third"),
            form.number("encounter", "Encounter, in 6", "third"),
            forages
            and not is_road
            and [
                form.number("forage", f"{'Find water' if only_water else 'Forage'}, in 6", "third"),
                not only_water and form.number("hunt", "Hunt, in 6", "third"),
            ],
            list(_own_boxes(app, form, is_road=is_road)),
            not is_road
            and [
                form.tick("water", "It has water"),
                form.tick("grazing", "It has grazing"),
                form.tick("afloat", "It is crossed only aboard or by air"),
            ],
            finish(
                submit("Save"),
                name not in (None, ROAD) and tap("Remove", do("drop-land", name=name), "danger"),
            ),
        ),
    )


@handler("set-land")
def set_land(app: App, fields: Fields) -> None:
    was, every = fields.pop("was", None), app.play.settings.lands
    new = read_over(_subject(app, was), fields)
    if not was and app.play.has_land(new.name):
        raise Wrong({"name": f"There is a land called {new.name} already."})
    save_settings(app, lands=[new if one.name == was else one for one in every] + [new] * (not was))


@handler("drop-land")
def drop_land(app: App, fields: Fields) -> None:
    name, groups = fields["name"], app.campaign.groups
    if any(name in (one.scene.land, *(leg.land for leg in one.travel.route)) for one in groups):
        raise Wrong({"": f"The party is in {name}, or its route crosses it."})
    if app.campaign.map.key.digest and name in atlas_of(app.campaign).lands():
        raise Wrong({"": f"The map has hexes of {name}."})
    assert app.dialog
    app.dialog.submitted = frozenset(app.dialog.draft)
    save_settings(app, lands=[one for one in app.play.settings.lands if one.name != name])
