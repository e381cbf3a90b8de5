"""What the last tap did, in a line or two, and what is left of it."""

import htpy as h
from htpy import Node

from wayworn.campaign import Campaign
from wayworn.engine.agenda import foremost
from wayworn.journal import digest
from wayworn.rules.base import Action
from wayworn.rules.steps import Wait
from wayworn.rulings import Ruling
from wayworn.ui.desk import Desk
from wayworn.ui.widgets import rule_link, tap

MOST_LETTERS = 150  # about four lines on a phone
ROUTINE = 3


def _weight(ruling: Ruling) -> int:
    if ruling.grave:
        return 0
    if ruling.rule in ("C1", "C2", "C8") or ruling.event == "C6.stores":
        return ROUTINE
    return 1 if ruling.rolls else 2


def headlines(desk: Desk, rulings: list[Ruling]) -> tuple[list[tuple[Ruling, str]], int]:
    """The weightiest lines in the order they happened, and how many others there are."""
    shown = [ruling for ruling in rulings if desk.shows(ruling)]
    # Of what befalls a member again and again, only the last time says how things stand now.
    last = {(one.who, one.event, one.facts.get("name")): one.at for one in shown}
    latest = (one for one in shown if one.at == last[one.who, one.event, one.facts.get("name")])
    lines = digest(latest, turns=desk.turns)
    telling = [line for line in lines if line[0].rule != "C1"] or lines
    telling = [line for line in telling if _weight(line[0]) < ROUTINE] or telling[-2:]
    best, room = list[int](), MOST_LETTERS
    for index in sorted(range(len(telling)), key=lambda i: (_weight(telling[i][0]), -i)):
        room -= max(len(telling[index][1]), MOST_LETTERS // 4)
        if best and room < 0:
            break
        best.append(index)
    return [telling[i] for i in sorted(best)], len(telling) - len(best)


def notice(desk: Desk) -> Node:
    if not (told := desk.screen.notice):
        return None
    return h.div(class_=["notice", {"problem": told.problem}], role=told.problem and "alert")[
        h.p[told.text], rule_link(told.rule) if told.rule else None
    ]


def lately(desk: Desk) -> Node:
    lines, more = headlines(desk, list(desk.save.last_tap))
    if not lines and desk.hides_secrets:
        return h.p["Nothing to report."]
    return [
        [h.p(class_={"grave": ruling.grave})[text] for ruling, text in lines],
        h.p(".more")[f"And {more} more in the journal."] if more else None,
    ]


def news(desk: Desk) -> Node:
    told = notice(desk) if not desk.sheet else None
    return h.div(".news", role="status", tabindex=0, aria_label="What happened")[
        told or lately(desk)
    ]


def _unfinished(campaign: Campaign) -> tuple[int, bool]:
    """The seconds still to pass, and whether anything but waiting follows them."""
    steps = foremost(campaign.agenda)
    waits = [step for step in steps if isinstance(step, Wait)]
    open_ended = any(isinstance(step, Action) for step in steps) or any(
        step.until_recovered for step in waits
    )
    return sum(step.seconds for step in waits), open_ended


def remainder(desk: Desk) -> Node:
    halt = desk.campaign.halt
    if not halt:
        return None
    seconds, open_ended = _unfinished(desk.campaign)
    left = "Carry on" if open_ended or not seconds else f"Carry on for {desk.span(seconds)}"
    does = "GoOn" if halt.kind == "paused" else "reopen-halt"
    return h.div(".remainder")[tap(left, does, "primary", data_key="g"), tap("Stop here", "Stop")]
