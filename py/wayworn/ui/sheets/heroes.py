"""A hero's gear, injuries and extra rests."""

from typing import get_args

import htpy as h

from wayworn.clock import counted
from wayworn.party.people import Gear
from wayworn.rules.one_ring.harm import SetHero, Source
from wayworn.rules.one_ring.hero import Severity, company
from wayworn.ui.controls import Form, finish, submit
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields, read, whole_number
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.sheets.member import amend_sheet
from wayworn.ui.widgets import do, explained, hint, icon_tap, tap, taps, worded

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


def heroes(desk: Desk) -> dict[int, str]:
    return {m.who: m.member.name for m in company(desk.play, desk.group.id)}


@sheet("gear")
def gear(desk: Desk, sheet: Sheet) -> Dialog:
    m, form = desk.play.moment(int(sheet.args["who"])), Form(sheet)
    items = [
        h.li[
            h.div(".item")[
                h.strong[item.name], h.small[f"Load {item.load}{', dropped' * item.dropped}"]
            ],
            tap("Pick up" if item.dropped else "Drop", do("shift-gear", who=m.who, index=index)),
            icon_tap("bin", f"Remove {item.name}", do("lose-gear", who=m.who, index=index)),
        ]
        for index, item in enumerate(m.character.hero.gear)
    ]
    usual = [
        tap(f"{name} {load}", do("add-gear", who=m.who, name=name, load=load))
        for name, load in USUAL_GEAR.items()
    ]
    return Dialog(
        f"{m.member.name}: Load {m.character.hero.carried}",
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


def _gear(desk: Desk, fields: Fields) -> tuple[int, list[Gear]]:
    m = desk.play.moment(int(fields.pop("who")))
    return m.who, list(m.character.hero.gear)


@action("add-gear")
def add_gear(desk: Desk, fields: Fields) -> None:
    who, items = _gear(desk, fields)
    amend_sheet(desk, who, "hero.gear", [*items, read(Gear, fields)])


@action("shift-gear")
def shift_gear(desk: Desk, fields: Fields) -> None:
    (who, items), index = _gear(desk, fields), int(fields["index"])
    items[index] = items[index].but(dropped=not items[index].dropped)
    amend_sheet(desk, who, "hero.gear", items)


@action("lose-gear")
def lose_gear(desk: Desk, fields: Fields) -> None:
    who, items = _gear(desk, fields)
    del items[int(fields["index"])]
    amend_sheet(desk, who, "hero.gear", items)


@sheet("injury")
def injury(desk: Desk, sheet: Sheet) -> Dialog:
    form = Form(sheet, {"source": "cold", "severity": "moderate"})
    examples, rolls = SOURCES[form.value("source")]
    levels = zip(get_args(Severity), examples, strict=True)
    return Dialog(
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
            form.ticks("heroes[]", "Who suffers", heroes(desk)),
            finish(submit("Roll the Feat die")),
        ),
    )


@sheet("healing")
def healing(desk: Desk, sheet: Sheet) -> Dialog:
    member = desk.play.member(int(sheet.args["who"]))
    icons = [
        tap(counted(n, "icon"), do(sheet.args["does"], who=member.id, icons=n)) for n in range(1, 7)
    ]
    return Dialog(
        f"Healing {member.name}",
        [
            explained([("T7", "A success takes a day off the Wound, and each icon one more.")]),
            h.div(".grid.two")[icons],
        ],
    )


@sheet("wound-days")
def wound_days(desk: Desk, sheet: Sheet) -> Dialog:
    member, form = desk.play.member(int(sheet.args["who"])), Form(sheet)
    return Dialog(
        f"{member.name}'s Wound",
        form(
            do("wound-days", who=member.id),
            form.number("days", "Days until it heals", "half", autofocus=True),
            finish(submit("Save")),
        ),
    )


@action("wound-days")
def set_wound_days(desk: Desk, fields: Fields) -> None:
    desk.send(SetHero(who=fields["who"], wound_days=whole_number(fields, "days", 1, 99)))


@sheet("extra-rest")
def extra_rest(desk: Desk, sheet: Sheet) -> Dialog:
    length = sheet.args["length"]
    return Dialog(
        f"Another {length} rest?",
        [
            explained([("T4", f"The company has had today's {length} rest.")]),
            finish(
                tap("Allow it", do("TakeRest", length=length, extra=1), "primary"),
                tap("No", "close"),
            ),
        ],
    )
