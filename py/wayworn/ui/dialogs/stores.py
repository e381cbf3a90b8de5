"""The party's food and water, and who has eaten."""

from typing import get_args

import htpy as h

from wayworn import registry
from wayworn.clock import counted
from wayworn.commands import EditMember, SetStores
from wayworn.engine import meals
from wayworn.party.supplies import Ration, Stores
from wayworn.ui.app import App
from wayworn.ui.controls import Form, finish, picker, submit
from wayworn.ui.forms import Fields, read
from wayworn.ui.routes import Content, dialog, handler
from wayworn.ui.screen import Dialog
from wayworn.ui.widgets import do, explained, hint, tap, taps, worded


@dialog("stores")
def stores(app: App, dialog: Dialog) -> Content:
    held, play = app.campaign.stores, app.play
    form = Form(dialog, held.model_dump())
    kept = [
        store
        for store in meals.STORES
        if store != "fodder" or registry.covers(play.rules, "animal")
    ]
    lasts = [
        ("C6", f"{counted(days, 'day')} of {store}, at {meals.daily_use(play, store):.4g} a day.")
        for store in kept
        if (days := app.figures.days_in_store.get(store)) is not None
    ]
    eaters = [m.member for m in app.here if m.member.sheet.kind != "monster"]
    unfed = [member.name for member in eaters if not member.fully_fed]
    rations = worded(reversed(get_args(Ration)))
    return Content(
        "Food and water",
        [
            explained(
                lasts
                or [
                    (
                        "C6",
                        "Nobody draws on the stores."
                        if held.counted
                        else "Until you count them, there is always enough.",
                    )
                ]
            ),
            form(
                "set-stores",
                [
                    form.number(store, store.capitalize(), "third", inputmode="decimal")
                    for store in kept
                ],
                hint("In rations: one is a person's need for a day."),
                finish(
                    submit(
                        "Save" if held.counted else "Count the stores", name="counted", value="yes"
                    ),
                    held.counted and submit("Stop counting", style="", name="counted", value="no"),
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
    app.send(SetStores(stores=read(Stores, fields, over=app.campaign.stores.model_dump())))


@handler("set-rations")
def set_rations(app: App, fields: Fields) -> None:
    course, ration = fields["course"], fields["ration"]
    eaters = (m.member for m in app.here if m.member.sheet.kind != "monster" and ration)
    changed = (one.but(**{course: getattr(one, course).but(allowed=ration)}) for one in eaters)
    app.send(*(EditMember(member=member) for member in changed))
