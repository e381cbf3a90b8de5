"""The parts of the member form that land animals and flying mounts share."""

from htpy import Node

from wayworn import registry
from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.controls import Form, picker
from wayworn.ui.kit.sheet_fields import vitals
from wayworn.ui.kit.units import box_unit
from wayworn.ui.kit.widgets import do
from wayworn.ui.runtime.app import App

CUSTOM = "custom"
LOADS = {
    "none": "No baggage",
    "normal": "Up to normal load",
    "heavy": "Above normal load",
    "overloaded": "Over its maximum",
}


def beast_fields(app: App, form: Form, kind: str) -> dict[str, Node]:
    choices = {name: name for name in sorted(registry.bestiary(app.play.rules).names[kind])} | {
        CUSTOM: "Custom species"
    }
    species = form.choice("species", "Species", choices, "wide", data_change="pick-species")
    loads: dict[str | None, str] = {None: "By its weight"} if form.values["weighed"] else {}
    if app.play.uses_loads:
        return {"species": species} | vitals(form)
    return {
        "species": species,
        "load": form.choice("sheet.load", "Load", loads | LOADS),
        "weight": form.number(
            "sheet.weight", f"Or its weight in {box_unit(app.play.loads, 'gp')}", "half"
        ),
    } | vitals(form)


def species_fold(form: Form, since: int, *particular: Node, unit: str | None = "gp") -> Node:
    """With no `unit`, its loads are not asked for."""
    return form.fold(
        since,
        "The species' figures",
        form.text("sheet.species.name", "Species name"),
        unit and form.number("sheet.species.normal_load", f"Normal load ({unit})", "half"),
        unit and form.number("sheet.species.max_load", f"Maximum load ({unit})", "half"),
        form.number("sheet.species.food", "Rations of food a day", "half", inputmode="decimal"),
        form.number("sheet.species.water", "Rations of water a day", "half", inputmode="decimal"),
        *particular,
        opened=form.value("species") == CUSTOM,
    )


def load_picker(app: App, m: Moment) -> Node:
    if app.play.uses_loads:
        return None
    sheet = m.animal if m.member.sheet.kind == "animal" else m.flyer
    does = do("amend", who=m.who, **{"sheet.weight": ""})
    if sheet.weight is None:
        return picker("Load", "sheet.load", LOADS, sheet.load, does)
    loads = app.play.loads
    weight = loads.in_words(sheet.weight) if loads.in_pounds else f"{sheet.weight} gp"
    return picker("Load", "sheet.load", {None: weight} | LOADS, None, does)
