"""Saving a setting, and opening one into this campaign or a new one."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from wayworn.campaign import Campaign
from wayworn.core.clock import counted
from wayworn.core.text import MOST_BYTES
from wayworn.engine import apply
from wayworn.games import games
from wayworn.settings import Settings
from wayworn.ui.campaigns.welcome import unused_name, usual_name
from wayworn.ui.kit.controls import Form, choose, file_picker, finish
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.kit.widgets import hint, some_names, tap, taps
from wayworn.ui.map.drawing import draw
from wayworn.ui.runtime import tabs
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.atlas import Atlas
from wayworn.world.lands import LANDS
from wayworn.world.route import in_hexes
from wayworn.world.weather import WEATHER_TABLES

if TYPE_CHECKING:
    from wayworn.saves.setting_file import Setting

PARTS = {
    "map": "Map",
    "lands": "Lands",
    "calendar": "Calendar",
    "weather_tables": "Weather",
    "encounter_tables": "Encounters",
}


@dialog("setting-file")
def setting_file(app: App, dialog: Dialog) -> Content:
    about = (
        "One file holds this campaign's map, lands, calendar, weather and encounter tables, "
        "for another party or another referee. It has the map's notes, and nothing of the party."
    )
    picker = file_picker("Open a setting", "open-setting", MOST_BYTES)
    return Content(
        "The setting",
        [h.p[about], taps(tap("Save the setting", "save-setting", "primary"), picker)],
    )


@handler("save-setting")
def save_setting(app: App, fields: Fields) -> None:
    from wayworn.saves.backup import file_name
    from wayworn.saves.setting_file import write_setting

    tabs.follow(app, {})
    if app.in_play:
        name = file_name(app.save, "setting.json")
        app.device.download(name, "application/json", write_setting(app.campaign))
        app.tell(f"Your browser was asked to save {name}.")


@handler("open-setting")
def open_setting(app: App, fields: Fields) -> None:
    from wayworn.saves.setting_file import read_setting

    app.open("setting-preview", read_setting(fields.get("file", b"")))


def _in_words(setting: "Setting") -> dict[str, str]:
    """The parts that it has."""
    ground, months, tables = (
        setting.map.key.ground,
        setting.calendar.months,
        setting.encounter_tables,
    )
    own = some_names([land.name for land in setting.lands if land not in LANDS])
    places = some_names([*dict.fromkeys(table.where for table in tables)])
    said = {
        "map": ground and in_hexes(ground.bounds.size),
        "lands": counted(len(setting.lands), "land") + f", with its own {own}" * bool(own),
        "calendar": f"{counted(len(months), 'month')} from {months[0].name}"
        if months
        else "no months",
        "weather_tables": "as usual" if setting.weather_tables == WEATHER_TABLES else "its own",
        "encounter_tables": tables and f"{counted(len(tables), 'table')}, for {places}",
    }
    return {part: words for part, words in said.items() if words}


@dialog("setting-preview")
def setting_preview(app: App, dialog: Dialog) -> Content:
    from wayworn.saves.setting_file import Setting

    setting = dialog.holds(Setting)
    said, rules = _in_words(setting), app.play.rules if app.in_play else None
    game = next((key for key, one in games().items() if one.rules == rules), next(iter(games())))
    form = Form(dialog, dict.fromkeys(PARTS, True) | {"game": game})
    hidden = app.in_play and app.hides_secrets
    return Content(
        f"Setting: {setting.name}",
        form(
            "redraw",
            "map" in said
            and not hidden
            and h.div(".wide")[draw(app, Atlas(setting.map), setting.lands)],
            _replacing(app, form, setting)
            if app.in_play
            else [form.tick(part, f"{PARTS[part]}: {words}") for part, words in said.items()],
            form.choice(
                "game",
                "A new campaign's game",
                {key: one.title for key, one in games().items()},
                "wide",
            ),
            finish(
                app.in_play and choose("Use it in this campaign", "use-setting", "primary"),
                choose("Start a new campaign", "start-setting", "primary" * (not app.in_play)),
            ),
        ),
    )


def _replacing(app: App, form: Form, setting: "Setting") -> Node:
    from wayworn.saves.setting_file import setting_of

    mine = setting_of(app.campaign, edited=False)
    old, new = _in_words(mine), _in_words(setting)

    def change(part: str) -> str:
        if getattr(mine, part) == getattr(setting, part):
            return "The same as this campaign's."
        return (
            f"Replaces this campaign's: {old[part]}." if part in old else "This campaign has none."
        )

    return [
        [
            form.tick(part, h.span[f"{PARTS[part]}: {words} ", h.small(".hint")[change(part)]])
            for part, words in new.items()
        ],
        "map" in new
        and not app.campaign.map.is_blank
        and form.tick("afresh", "This is another region: forget visits, edits and finds"),
        hint("What is not ticked stays as it is, and Undo brings back the rest."),
    ]


def _taken(app: App, fields: Fields) -> tuple["Setting", list[str]]:
    from wayworn.saves.setting_file import Setting

    assert app.dialog
    if not (parts := [part for part in PARTS if fields.get(part) == "yes"]):
        raise Wrong({"": "Tick at least one part."})
    return app.dialog.holds(Setting), parts


@handler("use-setting")
def use_setting(app: App, fields: Fields) -> None:
    from wayworn.saves.setting_file import commands_for

    setting, parts = _taken(app, fields)
    commands = commands_for(setting, app.campaign, parts, afresh=fields.get("afresh") == "yes")
    app.save.ensure_fresh()
    app.save.keep_restore_point("Before an import")
    app.send(*commands)


@handler("start-setting")
def start_setting(app: App, fields: Fields) -> None:
    from wayworn.saves.setting_file import commands_for

    setting, parts = _taken(app, fields)
    game = games()[fields["game"]]
    settings = Settings(rules=game.rules).for_a_new_campaign()
    # A campaign that was never named is called after its game, which may not be this one.
    unnamed = setting.name.rstrip(" 0123456789") in map(usual_name, games().values())
    name = usual_name(game) if unnamed else setting.name[:50]
    campaign = Campaign(name=unused_name(app, name), settings=settings)
    for command in commands_for(setting, campaign, parts):
        campaign, _ = apply(campaign, command)
    app.take_up(app.repository.create(campaign))
