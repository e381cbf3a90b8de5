"""Changing one hex, and how the whole map is laid out."""

from wayworn.core.rulings import Refusal
from wayworn.engine.map.marks import are_shown
from wayworn.map_commands import EditHex, Reveal, SetMap
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, read
from wayworn.ui.kit.widgets import do, hint, tap, taps, worded
from wayworn.ui.map.dialogs.choosing import hex_in
from wayworn.ui.map.layouts import layout_taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.lands import ROAD
from wayworn.world.patches import hexes_in

OUT_OF_SIGHT = "The map cannot be changed while secrets are hidden."


def _lands(app: App) -> dict[str, str]:
    return worded(land.name for land in app.play.settings.lands if land.name != ROAD)


def _values(app: App, fields: Fields) -> Fields:
    at, atlas = hex_in(fields), app.atlas
    assert at
    mark = atlas.mark(at)
    return {
        "at": at,
        "land": atlas.land(at) or atlas.map.usual_land,
        "name": atlas.name(at),
        "town": atlas.is_town(at),
        "notes": "\n\n".join(atlas.notes(at)),
        "notes_shown": bool(mark and are_shown(atlas, mark)),
    }


@dialog("hex")
def hex_dialog(app: App, dialog: Dialog) -> Content:
    form = Form(dialog, _values(app, dialog.args))
    title = f"Hex {app.campaign.map.labels.of(form.values['at'])}"
    mapped = app.atlas.land(form.values["at"])
    if app.hides_secrets:
        return Content(title, [hint(OUT_OF_SIGHT), taps(tap("Show secrets", "secrets"))])
    return Content(
        title,
        form(
            do("edit-hex", at=dialog.args["at"]),
            form.text("name", "Its name", "half"),
            form.choice("land", "Land", _lands(app)),
            form.tick("town", "A town"),
            form.lines("notes", "Notes", rows=6),
            form.tick("notes_shown", "The players may see these notes"),
            finish(submit("Save" if mapped else "Put it on the map")),
        ),
    )


def _save(app: App, command: EditHex | SetMap | Reveal) -> None:
    """And back to the map."""
    if app.hides_secrets:
        raise Refusal("M6", OUT_OF_SIGHT)
    form = app.dialog
    app.send(command, stay=True)
    app.screen.dialogs[:] = [one for one in app.screen.dialogs if one is not form]


@handler("edit-hex")
def edit_hex(app: App, fields: Fields) -> None:
    typed = {name: value for name, value in fields.items() if name != "at"}
    _save(app, read(EditHex, typed, _values(app, fields)))


@dialog("map-settings")
def map_settings(app: App, dialog: Dialog) -> Content:
    chart = app.campaign.map
    form = Form(dialog, chart.model_dump(include={"miles", "usual_land"}))
    return Content(
        "Set up the map",
        [
            form(
                "set-up-map",
                layout_taps(app.atlas, "set-up-map"),
                form.number("miles", "Miles across a hex", "half", inputmode="decimal"),
                bool(chart.key.digest)
                and form.choice("usual_land", "Where the key is silent", _lands(app)),
                finish(submit("Save")),
            ),
            taps(
                not chart.is_blank and tap("Reveal every hex", "reveal-all"),
                bool(chart.revealed) and tap("Take back all that is revealed", "reveal-none"),
            ),
        ],
    )


@handler("set-up-map")
def set_up_map(app: App, fields: Fields) -> None:
    _save(app, read(SetMap, fields))


@handler("reveal-all")
def reveal_all(app: App, fields: Fields) -> None:
    if not (hexes := app.atlas.hexes()):
        raise Refusal("M6", "The map has no hexes.")
    _save(app, Reveal.model_construct(hexes=tuple(hexes)))


@handler("reveal-none")
def reveal_none(app: App, fields: Fields) -> None:
    hexes = tuple(hexes_in(app.campaign.map.revealed))
    _save(app, Reveal.model_construct(hexes=hexes, shown=False))
