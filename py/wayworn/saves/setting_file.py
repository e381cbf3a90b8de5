"""A setting: what a referee has prepared, and nothing of any party or its play."""

import json
from collections.abc import Collection
from typing import Annotated

from pydantic import Field, ValidationError

from wayworn.campaign import Campaign
from wayworn.commands import Configure, SetEncounterTables
from wayworn.core.model import Frozen, Name
from wayworn.core.rulings import Refusal
from wayworn.core.work import finish
from wayworn.map_commands import SetMap
from wayworn.saves import format as formats
from wayworn.saves.backup import backup_in, read_document
from wayworn.saves.format import Unreadable
from wayworn.world.atlas import Atlas
from wayworn.world.calendar import Calendar
from wayworn.world.encounters import MOST_TABLES, EncounterTable
from wayworn.world.key import Key, check, make_key
from wayworn.world.lands import MOST_LANDS, Lands
from wayworn.world.map import Map
from wayworn.world.weather import WeatherTable

_OF_THE_MAP = ("key", "labels", "layout", "miles", "usual_land")


class Setting(Frozen):
    name: Name
    map: Map
    lands: Lands
    calendar: Calendar
    weather_tables: tuple[WeatherTable, WeatherTable, WeatherTable, WeatherTable]
    encounter_tables: Annotated[tuple[EncounterTable, ...], Field(max_length=MOST_TABLES)]


def setting_of(campaign: Campaign, *, edited: bool = True) -> Setting:
    """The referee's edits to hexes become part of its key, unless that is not wanted."""
    chart, own = campaign.map, campaign.settings
    bare = Map(**{name: getattr(chart, name) for name in _OF_THE_MAP})
    return Setting(
        name=campaign.name,
        map=bare.but(key=_with_edits(Atlas(chart), Atlas(bare))) if edited else bare,
        lands=own.lands,
        calendar=own.calendar,
        weather_tables=own.weather_tables,
        encounter_tables=campaign.encounter_tables,
    )


def _with_edits(atlas: Atlas, bare: Atlas) -> Key:
    if atlas.map.key.is_missing:
        raise Refusal("M1", "This campaign's map is missing its key. Open the key again first.")
    if all(atlas.entry(mark.at) == bare.entry(mark.at) for mark in atlas.map.marks):
        return atlas.map.key
    entries = {at: atlas.entry(at) for at in atlas.hexes()}
    return finish(make_key(entries)) if entries else atlas.map.key


def write_setting(campaign: Campaign) -> str:
    played = {"map": {*Map.model_fields} - {*_OF_THE_MAP}}
    setting = setting_of(campaign).model_dump(mode="json", exclude=played)
    document = {"app": "wayworn", "format": formats.VERSION, "setting": setting}
    return json.dumps(document, indent=1) + "\n"


def read_setting(data: bytes) -> Setting:
    """From a setting's file, or from a backup. It changes nothing, and raises `Unreadable`."""
    document = read_document(data, "setting")
    if "setting" not in document:
        return setting_of(backup_in(document).campaign)
    formats.checked_version(document.get("format"), "setting")
    try:
        setting = Setting.model_validate(document["setting"])
    except ValidationError as error:
        part, *_ = error.errors()[0]["loc"] or ["contents"]
        raise _unreadable(str(part).replace("_", " ")) from error
    try:
        check(setting.map.key)
    except ValueError as error:
        raise _unreadable("map") from error
    lacks = Atlas(setting.map).lands() - {land.name for land in setting.lands}
    if lacks or setting.map.key.is_missing:
        what = f"the land called {min(lacks)}" if lacks else "its map's key"
        raise Unreadable(f"This setting is damaged: it lacks {what}.")
    return setting


def _unreadable(part: str) -> Unreadable:
    return Unreadable(f"This setting is damaged: its {part} cannot be read.")


def commands_for(
    setting: Setting, campaign: Campaign, parts: Collection[str], *, afresh: bool = False
) -> list[Frozen]:
    """They put those parts of it into the campaign, which keeps any land that it still uses."""
    old, chart = campaign.settings, campaign.map
    new = old.but(**{part: getattr(setting, part) for part in {*parts} & vars(old).keys()})
    if new.calendar.months == old.calendar.months and campaign.now:
        date = {"offset": old.calendar.offset, "season": old.calendar.season}
        new = new.but(calendar=new.calendar.but(**date))
    commands: list[Frozen] = []
    if "map" in parts:
        given = {name: getattr(setting.map, name) for name in _OF_THE_MAP}
        chart = (Map() if afresh else chart).but(**given)
        commands.append(SetMap(**given, afresh=afresh))
    if "encounter_tables" in parts:
        commands.append(SetEncounterTables(tables=setting.encounter_tables))
    used = Atlas(chart).lands()
    for group in campaign.groups:
        used |= {group.scene.land, *(leg.land for leg in group.travel.route)}
    spare = {land.name: land for land in (*setting.lands, *old.lands) if land.name in used}
    for land in new.lands:
        spare.pop(land.name, None)
    if len(lands := (*new.lands, *spare.values())) > MOST_LANDS:
        raise Refusal("J2", f"With those in use, that makes more than {MOST_LANDS} lands.")
    return [Configure(name=campaign.name, settings=new.but(lands=lands)), *commands]
