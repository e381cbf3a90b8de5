"""Passing any span, choosing an activity, and setting the clock."""

import re

import htpy as h
from htpy import Node

from wayworn.clock import HOUR, day_of, time_of
from wayworn.commands import EndFight, Pass, SetClock
from wayworn.engine import watches
from wayworn.engine.orders import patients
from wayworn.journal import listed
from wayworn.ui.activities import LABELS, MEANS, activities
from wayworn.ui.app import App
from wayworn.ui.controls import Form, finish, submit
from wayworn.ui.forms import Fields, Wrong, read
from wayworn.ui.routes import Content, dialog, handler
from wayworn.ui.screen import Dialog
from wayworn.ui.taps import HeldTap
from wayworn.ui.widgets import do, hint, show, tap, taps


def units(app: App) -> dict[str, str]:
    names = ("round", "minute", "turn", "hour", "day")
    return {name: f"{name}s" for name in names if app.turns or name != "turn"}


@dialog("time")
def any_span(app: App, dialog: Dialog) -> Content:
    form = Form(dialog, {"count": 4, "unit": "hour", "activity": app.group.activity})
    waits = [(app.play.rest_owed(m), m.member.name) for m in patients(app.play, app.here)]
    owed, name = max(waits, default=(0, ""))
    recover = f"Rest until recovered: at least {app.span(owed)}, for {name}"
    return Content(
        "Pass time",
        [
            taps(
                tap(recover, "RestUntilRecovered", "primary") if owed else None,
                tap("Sleep 8 hours", do("PitchCamp", seconds=8 * HOUR)),
                _watches(app),
            ),
            form(
                "Pass",
                form.number("count", "How many", "third"),
                form.choice("unit", "Of what", units(app), "third"),
                form.choice("activity", "Doing", activities(app), "third"),
                finish(submit("Pass the time"), tap("Set the clock", show("clock"))),
            ),
        ],
    )


def _watches(app: App) -> Node:
    campaign = app.campaign
    camp = campaign.camp or watches.pitched(campaign.settings.calendar, campaign.now, None)
    starts = watches.watch_starts(camp, len(campaign.rota))
    return [
        tap(f"Camp up to watch {watch + 1}", do("PitchCamp", to_watch=watch))
        for watch, start in enumerate(starts)
        if start > campaign.now
    ] or tap("Set watches", show("rota"))


@dialog("activity")
def activity(app: App, dialog: Dialog) -> Content:
    items = [
        h.li[tap([h.strong[label], h.small[MEANS[name]]], do("SetActivity", activity=name), "item")]
        for name, label in activities(app).items()
    ]
    return Content("What are they doing?", h.ul(".listing")[items])


@dialog("fight-over")
def fight_over(app: App, dialog: Dialog) -> Content:
    """A forgotten fight must not run on for an hour."""
    groups, play = dialog.holds(HeldTap).groups, app.play
    fighters: list[str] = []
    for group in map(play.group, groups):
        own = (m.member.name for m in play.moments(group.id) if m.member.activity == "fight")
        fighters += [group.name] if group.activity == "fight" else own
    first = play.group(groups[0])
    after = first.before_fight if first.activity == "fight" else first.activity
    return Content(
        "Is the fight over?",
        [
            hint(f"Still fighting: {listed(fighters)}."),
            finish(
                tap(f"Yes: {LABELS[after].lower()} instead", do("fight-over", over=1), "primary"),
                tap("No, still fighting", "fight-over"),
            ),
        ],
    )


@handler("fight-over")
def answer_fight_over(app: App, fields: Fields) -> None:
    assert app.dialog
    groups, commands = app.dialog.holds(HeldTap)
    if "over" not in fields:
        app.send(*commands, fight_goes_on=True)
        return
    peaceful = (
        one.but(activity=None) if isinstance(one, Pass) and one.activity == "fight" else one
        for one in commands
    )
    app.send(*(EndFight(group=group) for group in groups), *peaceful)


@dialog("clock")
def clock(app: App, dialog: Dialog) -> Content:
    now = app.campaign.now
    form = Form(dialog, {"day": day_of(now), "time": time_of(now)})
    return Content(
        "Set the clock",
        form(
            "set-clock",
            hint("No time passes for anyone. A day runs from 06:00 to 06:00."),
            form.number("day", "Day", "half"),
            form.text("time", "Time", "half"),
            finish(submit("Set")),
        ),
    )


@handler("set-clock")
def set_clock(app: App, fields: Fields) -> None:
    time = re.fullmatch(r"\s*([01]?[0-9]|2[0-3])[:.]?([0-5][0-9])\s*", fields["time"])
    if not time:
        raise Wrong({"time": "Write a time such as 14:30."})
    app.send(read(SetClock, {"day": fields["day"], "hour": time[1], "minute": time[2]}))
