"""The party's food and water, and who has eaten."""

from contextlib import suppress
from typing import get_args

import htpy as h
from htpy import Node

from wayworn.commands import EditMember, SetStores
from wayworn.core.clock import counted
from wayworn.engine import Play, meals, stowage
from wayworn.party.supplies import MOST_RATIONS, Ration, Stores
from wayworn.ui.journey.pace_words import pace_words, with_stores
from wayworn.ui.kit.controls import Form, choose, finish, picker, submit
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.kit.units import box_unit, in_box, read_amount, read_weight, read_whole
from wayworn.ui.kit.widgets import do, explained, hint, tap, taps, worded
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog

COUNTS = {"torches": "Torches", "oil": "Flasks of oil", "treasure": "Treasure ({unit})"}


def _read(app: App, fields: Fields) -> Stores:
    """A light's box that is left empty is not counted."""
    held, errors = app.campaign.stores, {}
    values = held.model_dump() | {
        name: fields[name] for name in ("counted", "carrier") if name in fields
    }
    for name in (name for name in (*meals.STORES, "skins", *COUNTS) if name in fields):
        typed, was = fields[name].strip(), getattr(held, name) or 0
        try:
            if name in (*meals.STORES, "skins"):
                values[name] = read_amount(typed, was, MOST_RATIONS)
            elif name == "treasure":
                values[name] = read_weight(app.play.loads, typed or "0", was)
            else:
                values[name] = read_whole(typed, was, MOST_RATIONS) if typed else None
        except ValueError as error:
            errors[name] = str(error)
    if errors:
        raise Wrong(errors)
    return Stores.model_validate(values)


def as_typed(app: App, draft: Fields) -> Stores:
    """Treasure or torches alone must not start the count of food at nothing."""
    counts = app.campaign.stores.counted or not draft.keys().isdisjoint(meals.STORES)
    return _read(app, {"counted": counts} | draft)


def _new_pace(app: App, draft: Fields) -> Node:
    if not app.play.uses_loads:
        return None
    try:
        stores = as_typed(app, draft)
    except Wrong:
        return None
    verb = "is" if stores == app.campaign.stores else "will be"
    said = pace_words(with_stores(app.play, stores), stores.carrier, f"The pace {verb} ")
    return h.p(".wide.so-far", role="status")[said]


@dialog("stores")
def stores(app: App, dialog: Dialog) -> Content:
    held, play = app.campaign.stores, app.play
    form = Form(dialog, held.model_dump() | {"treasure": in_box(play.loads, held.treasure)})
    unit = box_unit(play.loads, "coins")
    beasts = any(one.is_beast for one in app.campaign.members)
    kept = {
        store: store.capitalize()
        for store in meals.STORES
        if store != "fodder" or beasts or held.fodder
    }
    lasts = [
        ("C6", f"{counted(days, 'day')} of {store}, at {meals.daily_use(play, store):.4g} a day.")
        for store, days in app.derived.days_in_store.items()
    ]
    idle = (
        "Nobody draws on the stores here."
        if held.counted
        else "Until you count them, there is always enough."
    )
    eaters = [app.play.member(m.who) for m in app.here if m.member.sheet.kind != "monster"]
    unfed = [member.name for member in eaters if not member.fully_fed]
    rations, groups = (
        worded(reversed(get_args(Ration))),
        {one.id: one.name for one in app.campaign.groups},
    )
    return Content(
        "Stores",
        [
            explained(lasts or [("C6", idle)]),
            form(
                "set-stores",
                [
                    form.signed(name, label, "third", data_previews=True)
                    for name, label in kept.items()
                ],
                held.counted and form.signed("skins", "The skins hold", "third"),
                hint(
                    "In rations: one is a person's need for a day. Type +28 to add, or -3 to take."
                ),
                play.loads.weighs
                and [
                    form.signed(name, label.format(unit=unit), "third", data_previews=True)
                    for name, label in COUNTS.items()
                ],
                len(groups) > 1
                and form.choice("carrier", "Carried by", groups, data_change="redraw"),
                _new_pace(app, dialog.draft),
                finish(
                    submit("Save"),
                    submit(
                        "Stop counting" if held.counted else "Count the stores",
                        style="",
                        name="counted",
                        value="no" if held.counted else "yes",
                    ),
                    choose("What must we buy?", "outfit-from-stores"),
                ),
            ),
            h.h3["Meals"],
            hint(
                f"Yet to eat today: {', '.join(unfed)}." if unfed else "Everyone has eaten today."
            ),
            h.div(".choices")[
                [
                    picker(
                        f"Everyone's {course}",
                        "ration",
                        {None: "As they are"} | rations,
                        None,
                        do("set-rations", course=course),
                    )
                    for course in ("food", "water")
                ]
            ],
            taps(tap("Feed everyone now", "Feed")) if unfed else None,
        ],
    )


@handler("set-stores")
def set_stores(app: App, fields: Fields) -> None:
    assert app.dialog
    counts = as_typed(app, app.dialog.draft).counted
    app.send(SetStores(stores=_read(app, {"counted": counts} | fields)))


@handler("outfit-from-stores")
def outfit_from_stores(app: App, fields: Fields) -> None:
    """The list starts from what is typed here, which stays unsaved until they stock up."""
    assert app.dialog
    as_typed(app, app.dialog.draft)
    app.dialog.submitted = frozenset()
    app.open("outfit")


@dialog("load")
def load(app: App, dialog: Dialog) -> Content:
    member = app.play.member(int(dialog.args["who"]))
    loads, draft = app.play.loads, Play(app.play.campaign)
    form = Form(dialog, {"carries": in_box(loads, member.carries)})
    with suppress(ValueError):
        typed = form.as_typed("carries")["carries"]
        draft.update(member.but(carries=read_weight(loads, typed, member.carries)))
    stowage.stow(draft)
    label, more = f"Carries ({box_unit(loads, 'coins or lb')})", 12 if loads.in_pounds else 120
    return Content(
        f"{member.name}'s load",
        form(
            do("set-load", who=member.id),
            form.signed("carries", label, "half", autofocus=True, data_previews=True),
            hint(f"Type +{more} to add, or -35 lb to take. The stores are stowed on top of this."),
            h.p(".so-far", role="status")[pace_words(draft, member.group, "The pace: ")],
            finish(submit("Save")),
        ),
    )


@handler("set-load")
def set_load(app: App, fields: Fields) -> None:
    member = app.play.member(int(fields["who"]))
    try:
        carries = read_weight(app.play.loads, fields["carries"], member.carries)
    except ValueError as error:
        raise Wrong({"carries": str(error)}) from error
    app.send(EditMember(member=member.but(carries=carries)))


@handler("set-rations")
def set_rations(app: App, fields: Fields) -> None:
    course, ration = fields["course"], fields["ration"]
    eaters = (m.member for m in app.here if m.member.sheet.kind != "monster" and ration)
    changed = (one.but(**{course: getattr(one, course).but(allowed=ration)}) for one in eaters)
    app.send(*(EditMember(member=member) for member in changed))
