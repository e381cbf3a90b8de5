"""What the last tap did, in a line or two, and what is left of it."""

from typing import get_args

import htpy as h
from htpy import Node

from wayworn.campaign import Campaign, Follow
from wayworn.commands import GoOn
from wayworn.core.clock import day_of, time_of
from wayworn.core.rulings import Gravity, Ruling
from wayworn.engine.remainders import foremost
from wayworn.journal import digest, when
from wayworn.rules.api.action import Action
from wayworn.rules.api.steps import Wait
from wayworn.rules.common import events
from wayworn.ui.kit.prices import priced
from wayworn.ui.kit.widgets import rule_link, tap
from wayworn.ui.runtime.app import App

MOST_LETTERS = 150  # about four lines on a phone, which only grave news may overrun
GRAVITIES = get_args(Gravity)
ALWAYS_TOLD = ("notable", "warning", "grave")
NOTHING_HAPPENED = (events.J6_QUIET.id, events.J5_ON_COURSE.id)


def _current(rulings: list[Ruling]) -> list[Ruling]:
    """Of all that is said about one thing, only the latest tells how it stands."""

    def subject(one: Ruling) -> tuple[object, ...]:
        whom = one.member or one.who or one.facts.get("group")
        return (
            (whom, one.kind.about) if one.kind.about else (whom, one.event, one.facts.get("name"))
        )

    last = {subject(one): one.at for one in rulings}
    died = {one.member or one.who: one.at for one in rulings if one.kind.about == "life"}
    current = (one for one in rulings if one.at == last[subject(one)])
    return [
        one for one in current if not one.kind.about or one.at >= died.get(one.member or one.who, 0)
    ]


def _dated(app: App, ruling: Ruling, text: str, *, before_dawn: bool) -> str:
    """A span that was still to run, or points that were left, are not so now."""
    now, kind = app.campaign.now, ruling.kind
    if before_dawn and kind.lasts == "the day":
        return f"Day {day_of(ruling.at - 1)}: {text}"
    if ruling.at == now or kind.lasts != "the moment":
        return text
    return f"{time_of(ruling.at) if day_of(ruling.at) == day_of(now) else when(ruling.at)}: {text}"


def headlines(app: App, rulings: list[Ruling]) -> tuple[list[tuple[Ruling, str]], int]:
    """The lines to show, in the order they happened, and how many others there are."""
    current = _current(rulings)
    if any(one.event in (events.J1_DAY.id, events.J3_DAY_ENDS.id) for one in current):
        # That line sums the day up.
        current = [one for one in current if one.kind.gravity != "minor" and not one.kind.at_limit]
    eventful = [one for one in current if one.event not in NOTHING_HAPPENED]
    if any(one.kind.gravity != "routine" for one in eventful):
        current = eventful
    if any(one.event == events.J3_STAY.id for one in current):
        current = [one for one in current if one.event != events.L6_HEALED.id]
    lines = digest(current, turns=app.turns, explain_pairs=True)
    dawns = [n for n, one in enumerate(rulings) if one.event == events.J1_DAY.id]
    earlier = set(map(id, rulings[: max(dawns, default=0)]))
    lines = [(one, _dated(app, one, text, before_dawn=id(one) in earlier)) for one, text in lines]
    telling = [line for line in lines if line[0].kind.gravity != "routine"]
    if all(ruling.kind.gravity == "minor" for ruling, _ in telling):
        routine = [line for line in lines if line[0].kind.gravity == "routine"]
        routine = [line for line in routine if line[0].rule != "C1"] or routine
        telling = [line for line in lines if line in telling or line in routine[-2:]]
    gravities = [ruling.kind.gravity for ruling, _ in telling]
    chosen, room = list[int](), MOST_LETTERS
    for index in sorted(range(len(telling)), key=lambda i: (-GRAVITIES.index(gravities[i]), -i)):
        room -= max(len(telling[index][1]), MOST_LETTERS // 4)
        if chosen and room < 0 and gravities[index] not in ALWAYS_TOLD:
            break
        chosen.append(index)
    # What befell several members at once is told of them all, or the rest would seem to be spared.
    befell = [(one.event, one.at) if one.who else n for n, (one, _) in enumerate(telling)]
    told = {befell[index] for index in chosen}
    chosen = [index for index, what in enumerate(befell) if what in told]
    # When it overruns, what stopped the clock must not be scrolled out of sight.
    chosen.sort(key=lambda i: (room < 0 and gravities[i] not in ("warning", "grave"), i))
    return [telling[i] for i in chosen], len(telling) - len(chosen)


def notice(app: App) -> Node:
    if not (told := app.screen.notice):
        return None
    return h.div(class_=["notice", {"problem": told.problem}], role=told.problem and "alert")[
        h.p[told.text], rule_link(told.rule) if told.rule else None
    ]


def lately(app: App) -> Node:
    lines, more = headlines(app, app.latest_rulings)
    if not lines:
        return None
    return [
        [h.p(class_={"grave": ruling.grave})[text] for ruling, text in lines],
        h.p(".more")[f"And {more} more in the journal."] if more else None,
    ]


def news(app: App) -> Node:
    told = notice(app) if not app.dialog else None
    return h.div(".news", role="status", tabindex=0, aria_label="What happened")[
        told or lately(app) or (app.save.can_undo and h.p["Nothing to report."])
    ]


def _unfinished(campaign: Campaign) -> tuple[int, bool]:
    """The seconds still to pass, and whether anything but waiting follows them."""
    steps = foremost(campaign.agenda)
    waits = [step for step in steps if isinstance(step, Wait)]
    open_ended = any(isinstance(step, Action | Follow) for step in steps) or any(
        step.until_recovered or step.until_limit for step in waits
    )
    return sum(step.seconds for step in waits), open_ended


def remainder(app: App) -> Node:
    halt = app.campaign.halt
    if not halt:
        return None
    if halt.kind == "dice":
        return tap("Enter the rolls", "reopen-halt", "primary", data_key="g")
    seconds, open_ended = _unfinished(app.campaign)
    left = "Carry on" if open_ended or not seconds else f"Carry on for {app.span(seconds)}"
    does = "GoOn" if halt.kind == "paused" else "reopen-halt"
    return [priced(app, left, does, GoOn(), key="g", style="primary"), tap("Stop here", "Stop")]
