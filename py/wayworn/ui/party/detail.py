"""An opened row: the numbers in full, the reasons for them, and what can be done."""

from typing import get_args

import htpy as h
from htpy import Node

from wayworn.commands import RestUntilRecovered
from wayworn.engine import loads, stowage
from wayworn.party.member import Member
from wayworn.party.supplies import Ration
from wayworn.rules.api.moment import Moment
from wayworn.ui.games import cards_for
from wayworn.ui.kit.activities import own_activities
from wayworn.ui.kit.card import Explanation
from wayworn.ui.kit.controls import picker
from wayworn.ui.kit.prices import priced
from wayworn.ui.kit.widgets import do, explained, show, tap, taps, worded
from wayworn.ui.party.riding import saddle
from wayworn.ui.runtime.app import App

COPINGS = {"rest": "Leave resting", "carry": "Carry", "force": "Force on"}


def facts(app: App, m: Moment) -> list[Explanation]:
    standing, said = m.standing, []
    if obstacle := app.play.lineup.hindered.get(m.who):
        said.append((obstacle.rule, f"{app.play.name_of(m)} {obstacle.reason}."))
    said += [(one.rule, f"{-one.points} worse on {one.applies_to}.") for one in standing.penalties]
    if app.play.uses_loads and m.member.sheet.kind != "monster":
        said.append(("L1", _load(app, m)))
    for card in cards_for(app, m):
        said += card.facts(app, m, standing)
    return said


def _load(app: App, m: Moment) -> str:
    play, member = app.play, m.member
    load = play.load_on(m)
    shares = {"own": member.carries, "of the stores": member.stowed}
    shares["of riders"] = load - sum(shares.values())
    parts = [f"{play.loads.figure(coins)} {whose}" for whose, coins in shares.items() if coins]
    limits = loads.limits(play, m)
    ahead = next((limit for limit in limits if limit >= load), None)
    made_of = f": {', '.join(parts)}" * (load != member.carries)
    room = "That is too much to move."
    if ahead is not None:
        room = f"The {'next ' * (len({*limits}) > 1)}limit is {play.loads.figure(ahead)}."
    return f"Bears {play.loads.in_words(load)}{made_of}. {room}"


def detail(app: App, m: Moment) -> Node:
    member, cards = app.play.member(m.who), cards_for(app, m)
    figures = [figure for card in cards for figure in card.figures(app, m, m.standing)]
    return h.div(".detail")[
        h.dl(".figures")[[h.div[h.dt[name], h.dd[value]] for name, value in dict(figures).items()]]
        if figures
        else None,
        not member.dead and explained(facts(app, m)),
        h.p(".notes")[notes] if (notes := app.notes_on(member)) else None,
        member.in_play
        and [
            _choices(app, m),
            taps(_in_play(app, m), saddle(app, m), [c.buttons(app, m) for c in cards]),
        ],
        taps(
            tap("Edit", show("member", who=m.who)),
            tap("Overrule", show("overrule", who=m.who)),
            tap("Back at the table", do("amend", who=m.who, away="no")) if member.away else None,
            tap("More", show("manage", who=m.who), aria_label=f"More for {app.play.name_of(m)}"),
        ),
    ]


def marks_dead(app: App, member: Member) -> str:
    """A laden animal's load may be lost with it, which is asked first."""
    laden = (member.is_beast and member.stowed) or stowage.fell_laden(app.play, member)
    return show("dies", who=member.id) if laden else do("amend", who=member.id, dead=True)


def _eats(app: App, m: Moment) -> bool:
    """Whether any rule or store cares."""
    kind, counted = m.member.sheet.kind, app.campaign.stores.counted
    cared_for = any(card.minds_meals for card in cards_for(app, m))
    return cared_for or (kind != "monster" and (counted or not m.member.fed_by_dawn))


def _choices(app: App, m: Moment) -> Node:
    member, rations, amend = m.member, worded(reversed(get_args(Ration))), do("amend", who=m.who)
    own = do("SetOwnActivity", **{"members[]": m.who})
    return h.div(".choices")[
        picker("Doing", "activity", own_activities(app, member), member.activity, own),
        _eats(app, m)
        and [
            picker("Food", "food.allowed", rations, member.food.allowed, amend),
            picker("Water", "water.allowed", rations, member.water.allowed, amend),
        ],
    ]


def copings(app: App, m: Moment) -> dict[str, str]:
    """The answers to C5 that are open for this member."""
    obstacle = app.play.lineup.hindered[m.who]
    allowed = {"rest": True, "carry": not m.member.is_beast, "force": obstacle.forceable}
    labels = COPINGS | ({"carry": "Tie to the mount"} if m.mount is not None else {})
    if m.activity != "rest" and m.member.is_beast and not obstacle.forceable:
        return {"rest": "Go on without it"}  # It has bolted, and is not resting.
    return {coping: label for coping, label in labels.items() if allowed[coping]}


def _in_play(app: App, m: Moment) -> Node:
    member, buttons = m.member, list[Node]()
    if m.who in app.play.lineup.hindered:
        buttons += [
            tap(label, do("cope", **{str(m.who): coping}))
            for coping, label in copings(app, m).items()
            if coping != member.coping
        ]
    if app.play.is_felled(m):
        buttons.append(tap("Mark dead", marks_dead(app, app.play.member(m.who)), "danger"))
    if app.play.rest_owed(m):
        rest = RestUntilRecovered(who=m.who)
        buttons.append(
            priced(app, "Rest until recovered", do("RestUntilRecovered", who=m.who), rest)
        )
    if app.play.uses_loads and member.sheet.kind != "monster":
        buttons.append(tap("Load", show("load", who=m.who)))
    if _eats(app, m):
        buttons.append(tap("Feed again" if member.fully_fed else "Feed now", do("Feed", who=m.who)))
    return buttons
