"""The table of lands, a labelled row at a time (J2)."""

from typing import get_args

import htpy as h

from wayworn.ui.games import cards
from wayworn.ui.journey.dialogs.journey_tables import save_settings
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong, read
from wayworn.ui.kit.widgets import do, hint, show, tap, taps, worded, words
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.lands import MOST_LANDS, ROAD, Land, Terrain

LAND_NUMBERS = {
    "points": "Points to cross",
    "lost": "Lost, in 6",
    "encounter": "Encounter, in 6",
    "forage": "Forage, in 6",
    "hunt": "Hunt, in 6",
    "track": "Track, in 6",
}


LAND_TICKS = {"water": "It has water", "grazing": "It has grazing", "hard": "It is hard ground"}


EVERY_GAME_READS = ("lost", "encounter", "water", "grazing")


def _land_columns(app: App) -> set[str]:
    return {
        *EVERY_GAME_READS,
        *(name for card in cards(app.play.rules) for name in card.land_columns),
    }


@dialog("lands")
def lands(app: App, dialog: Dialog) -> Content:
    columns, every = _land_columns(app), app.play.settings.lands

    def summary(land: Land) -> str:
        numbers = [name for name in ("points", "lost", "encounter") if name in columns]
        said = [
            land.going.replace("-", " "),
            *(f"{name} {getattr(land, name)}" for name in numbers),
        ]
        return ", ".join(said + ["no water"] * (not land.water))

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
    name, columns = dialog.args.get("name"), _land_columns(app)
    form = Form(dialog, app.play.land(name or "plains").model_dump() | {"name": name})
    if name == ROAD:
        columns -= {"water", "grazing", "lost", "forage", "hunt", "track"}
    return Content(
        words(name) if name else "A new land",
        form(
            do("set-land", was=name),
            not name and form.text("name", "Name", "half", autofocus=True),
            form.choice("going", "Going", worded(get_args(Terrain))),
            [
                form.number(key, label, "third")
                for key, label in LAND_NUMBERS.items()
                if key in columns
            ],
            [form.tick(key, label) for key, label in LAND_TICKS.items() if key in columns],
            finish(
                submit("Save"),
                name not in (None, ROAD) and tap("Remove", do("drop-land", name=name), "danger"),
            ),
        ),
    )


@handler("set-land")
def set_land(app: App, fields: Fields) -> None:
    was, every = fields.pop("was", None), app.play.settings.lands
    new = read(Land, fields, over=app.play.land(was or "plains").model_dump())
    if not was and app.play.has_land(new.name):
        raise Wrong({"name": f"There is a land called {new.name} already."})
    save_settings(app, lands=[new if one.name == was else one for one in every] + [new] * (not was))


@handler("drop-land")
def drop_land(app: App, fields: Fields) -> None:
    name, groups = fields["name"], app.campaign.groups
    if any(name in (one.scene.land, *(leg.land for leg in one.travel.route)) for one in groups):
        raise Wrong({"": f"The party is in {name}, or its route crosses it."})
    assert app.dialog
    app.dialog.submitted = frozenset(app.dialog.draft)
    save_settings(app, lands=[one for one in app.play.settings.lands if one.name != name])
