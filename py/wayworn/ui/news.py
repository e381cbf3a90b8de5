"""What the last tap did, in a line or two, and what is left of it."""

import htpy as h
from htpy import Node

from wayworn.campaign import Campaign
from wayworn.engine.agenda import HOLD
from wayworn.journal import digest
from wayworn.rules.base import Action
from wayworn.rules.steps import Wait
from wayworn.rulings import Ruling
from wayworn.ui.desk import Desk
from wayworn.ui.widgets import rule_link, tap

MOST_LINES = 3


def _weight(ruling: Ruling) -> int:
    if ruling.grave:
        return 0
    if ruling.rule in ("C1", "C2", "C8") or ruling.event == "C6.stores":
        return 3
    return 1 if ruling.rolls else 2


def headlines(desk: Desk, rulings: list[Ruling]) -> tuple[list[tuple[Ruling, str]], int]:
    """The weightiest lines in the order they happened, and how many others there are."""
    shown = [ruling for ruling in rulings if desk.shows(ruling)]
    # The latest of equals come first: they describe how things stand now.
    chosen = sorted(range(len(shown)), key=lambda i: (_weight(shown[i]), -i))[:200]
    lines = digest([shown[i] for i in sorted(chosen)], turns=desk.turns)
    telling = [line for line in lines if line[0].rule != "C1"] or lines
    # Routine has no place beside news, and only the last day's is worth a line.
    routine = [line for line in telling if _weight(line[0]) == 3]
    telling = [line for line in telling if line not in routine] or routine[-2:]
    best = sorted(range(len(telling)), key=lambda i: (_weight(telling[i][0]), -i))[:MOST_LINES]
    return [telling[i] for i in sorted(best)], len(telling) - len(best)


def notice(desk: Desk) -> Node:
    if not (told := desk.screen.notice):
        return None
    return h.div(class_=["notice", {"problem": told.problem}], role=told.problem and "alert")[
        h.p[told.text], rule_link(told.rule) if told.rule else None
    ]


def lately(desk: Desk) -> Node:
    lines, more = headlines(desk, list(desk.save.last_tap))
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
    steps = campaign.agenda
    steps = steps[: steps.index(HOLD)] if HOLD in steps else steps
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
