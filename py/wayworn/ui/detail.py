"""An opened row: the numbers in full, the reasons for them, and what can be done."""

from typing import get_args

import htpy as h
from htpy import Node

from wayworn.party.supplies import Ration
from wayworn.rules.moment import Moment
from wayworn.ui.activities import own_activities
from wayworn.ui.cards import cards_for
from wayworn.ui.cards.base import Fact
from wayworn.ui.controls import picker
from wayworn.ui.desk import Desk
from wayworn.ui.widgets import do, explained, show, tap, taps, worded

COPINGS = {"rest": "Leave resting", "carry": "Carry", "force": "Force on"}


def facts(desk: Desk, m: Moment) -> list[Fact]:
    standing, said = m.standing, []
    if obstacle := desk.play.cast.hindered.get(m.who):
        said.append((obstacle.rule, f"{m.member.name} {obstacle.reason}."))
    said += [(one.rule, f"{-one.points} worse on {one.applies_to}.") for one in standing.penalties]
    for card in cards_for(desk, m):
        said += card.facts(desk, m, standing)
    return said


def detail(desk: Desk, m: Moment) -> Node:
    member, cards = m.member, cards_for(desk, m)
    figures = [figure for card in cards for figure in card.figures(desk, m, m.standing)]
    return h.div(".detail")[
        h.dl(".figures")[[h.div[h.dt[name], h.dd[value]] for name, value in dict(figures).items()]]
        if figures
        else None,
        not member.dead and explained(facts(desk, m)),
        h.p(".notes")[member.notes] if member.notes else None,
        member.in_play
        and [_choices(desk, m), taps(_in_play(desk, m), [c.buttons(desk, m) for c in cards])],
        taps(
            tap("Edit", show("member", who=m.who)),
            tap("Overrule", show("overrule", who=m.who)),
            tap("Back at the table", do("amend", who=m.who, away="no")) if member.away else None,
            tap("More", show("manage", who=m.who), aria_label=f"More for {member.name}"),
        ),
    ]


def _eats(desk: Desk, m: Moment) -> bool:
    """Whether any rule or store cares."""
    kind, counted = m.member.sheet.kind, desk.campaign.stores.counted
    cared_for = kind == "animal" or (kind == "character" and desk.uses("travel-points"))
    return cared_for or (kind != "monster" and (counted or not m.member.fed_by_dawn))


def _choices(desk: Desk, m: Moment) -> Node:
    member, rations, amend = m.member, worded(reversed(get_args(Ration))), do("amend", who=m.who)
    own = do("SetOwnActivity", **{"members[]": m.who})
    return h.div(".choices")[
        picker("Doing", "activity", own_activities(desk, member), member.activity, own),
        _eats(desk, m)
        and [
            picker("Food", "food.allowed", rations, member.food.allowed, amend),
            picker("Water", "water.allowed", rations, member.water.allowed, amend),
        ],
    ]


def copings(desk: Desk, m: Moment) -> dict[str, str]:
    """The answers to C5 that are open for this member."""
    obstacle = desk.play.cast.hindered[m.who]
    allowed = {"rest": True, "carry": not m.member.is_beast, "force": obstacle.forceable}
    labels = COPINGS | ({"carry": "Tie to the mount"} if m.mount is not None else {})
    labels |= {"rest": "Go on without it"} if m.activity != "rest" and m.member.is_beast else {}
    return {coping: label for coping, label in labels.items() if allowed[coping]}


def _in_play(desk: Desk, m: Moment) -> Node:
    member, buttons = m.member, []
    if m.who in desk.play.cast.hindered:
        buttons += [
            tap(label, do("cope", **{str(m.who): coping}))
            for coping, label in copings(desk, m).items()
            if coping != member.coping
        ]
    if desk.play.is_felled(m):
        buttons.append(tap("Mark dead", do("amend", who=m.who, dead=True), "danger"))
    if desk.play.rest_owed(m):
        buttons.append(tap("Rest until recovered", do("RestUntilRecovered", who=m.who)))
    if _eats(desk, m):
        buttons.append(tap("Feed again" if member.fully_fed else "Feed now", do("Feed", who=m.who)))
    return buttons
