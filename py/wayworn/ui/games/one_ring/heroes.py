"""A hero's gear, injuries and extra rests."""

from typing import get_args

import htpy as h

from wayworn.core.clock import counted
from wayworn.rules.one_ring.harm import ChangeEndurance, SetHero, Source
from wayworn.rules.one_ring.hero import Severity, company
from wayworn.rules.one_ring.sheet import Gear, Hero
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, read, whole_number
from wayworn.ui.kit.widgets import do, explained, hint, icon_tap, tap, taps, worded
from wayworn.ui.party.dialogs.member import amend_list
from wayworn.ui.party.points import change_in, points_form
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog

USUAL_GEAR = {
    "Leather shirt": 3,
    "Corslet": 6,
    "Mail-shirt": 9,
    "Coat of mail": 12,
    "Helm": 4,
    "Buckler": 2,
    "Shield": 4,
    "Great shield": 6,
}
# What counts as moderate, severe and grievous, and when to roll.
SOURCES = {
    "cold": (("a bitter wind", "deep snow", "icy water"), "Roll each half hour. At 0, Dying."),
    "fall": (("up to 10 feet", "up to 30 feet", "higher"), "Roll once. At 0, Wounded."),
    "fire": (("a torch", "a burning house", "a pyre or dragon"), "Roll each round. At 0, Wounded."),
    "suffocation": (("fumes", "drowning", "strangling"), "Roll each round. At 0, Dying."),
    "poison": (("bad food", "a snake or orc", "a spider"), "It strikes each dawn. At 0, Dying."),
}


def heroes(app: App) -> dict[int, str]:
    return {m.who: app.play.name_of(m) for m in company(app.play, app.group.id)}


@dialog("gear")
def gear(app: App, dialog: Dialog) -> Content:
    m, form = app.play.moment(int(dialog.args["who"])), Form(dialog)
    items = [
        h.li[
            h.div(".item")[
                h.strong[item.name], h.small[f"Load {item.load}{', dropped' * item.dropped}"]
            ],
            tap("Pick up" if item.dropped else "Drop", do("shift-gear", who=m.who, index=index)),
            icon_tap("bin", f"Remove {item.name}", do("lose-gear", who=m.who, index=index)),
        ]
        for index, item in enumerate(m.part(Hero).gear)
    ]
    usual = [
        tap(f"{name} {load}", do("add-gear", who=m.who, name=name, load=load))
        for name, load in USUAL_GEAR.items()
    ]
    return Content(
        f"{app.play.name_of(m)}: Load {m.part(Hero).carried}",
        [
            h.ul(".listing")[items] if items else None,
            form(
                do("add-gear", who=m.who),
                form.text("name", "Item", "most"),
                form.number("load", "Load"),
                finish(submit("Add the item")),
            ),
            taps(usual),
            hint("Dwarves halve the Load of armour and helm, rounded up."),
        ],
    )


def _gear(app: App, fields: Fields) -> tuple[int, list[Gear]]:
    m = app.play.moment(int(fields.pop("who")))
    return m.who, list(m.part(Hero).gear)


@handler("add-gear")
def add_gear(app: App, fields: Fields) -> None:
    who, items = _gear(app, fields)
    amend_list(app, who, "hero.gear", [*items, read(Gear, fields)])


@handler("shift-gear")
def shift_gear(app: App, fields: Fields) -> None:
    (who, items), index = _gear(app, fields), int(fields["index"])
    items[index] = items[index].but(dropped=not items[index].dropped)
    amend_list(app, who, "hero.gear", items)


@handler("lose-gear")
def lose_gear(app: App, fields: Fields) -> None:
    who, items = _gear(app, fields)
    del items[int(fields["index"])]
    amend_list(app, who, "hero.gear", items)


@dialog("injury")
def injury(app: App, dialog: Dialog) -> Content:
    form = Form(dialog, {"source": "cold", "severity": "moderate"})
    examples, rolls = SOURCES[form.value("source")]
    levels = zip(get_args(Severity), examples, strict=True)
    return Content(
        "A source of injury",
        form(
            "Injure",
            form.choice("source", "Source", worded(get_args(Source)), data_change="redraw"),
            form.choice(
                "severity",
                "How bad",
                {level: f"{level.capitalize()}: {like}" for level, like in levels},
            ),
            h.div(".wide")[explained([("T7", rolls)])],
            form.ticks("heroes[]", "Who suffers", heroes(app)),
            finish(submit("Roll the Feat die")),
        ),
    )


@dialog("healing")
def healing(app: App, dialog: Dialog) -> Content:
    member = app.play.member(int(dialog.args["who"]))
    icons = [
        tap(counted(n, "icon"), do(dialog.args["does"], who=member.id, icons=n))
        for n in range(1, 7)
    ]
    return Content(
        f"Healing {member.name}",
        [
            explained([("T7", "A success takes a day off the Wound, and each icon one more.")]),
            h.div(".grid.two")[icons],
        ],
    )


@dialog("wound-days")
def wound_days(app: App, dialog: Dialog) -> Content:
    member, form = app.play.member(int(dialog.args["who"])), Form(dialog)
    return Content(
        f"{member.name}'s Wound",
        form(
            do("wound-days", who=member.id),
            form.number("days", "Days until it heals", "half", autofocus=True),
            finish(submit("Save")),
        ),
    )


@handler("wound-days")
def set_wound_days(app: App, fields: Fields) -> None:
    app.send(SetHero(who=fields["who"], wound_days=whole_number(fields, "days", 1, 99)))


@dialog("extra-rest")
def extra_rest(app: App, dialog: Dialog) -> Content:
    length = dialog.args["length"]
    return Content(
        f"Another {length} rest?",
        [
            explained([("T4", f"The company has had today's {length} rest.")]),
            finish(
                tap("Allow it", do("TakeRest", length=length, extra=1), "primary"),
                tap("No", "close"),
            ),
        ],
    )


@dialog("endurance")
def endurance_form(app: App, dialog: Dialog) -> Content:
    return points_form(app, dialog, "change-endurance")


@handler("change-endurance")
def change_endurance(app: App, fields: Fields) -> None:
    app.send(ChangeEndurance(who=int(fields["who"]), by=change_in(fields)))
