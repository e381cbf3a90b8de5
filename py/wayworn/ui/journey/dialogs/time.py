"""Passing any span, choosing an activity, and setting the clock."""

import htpy as h
from htpy import Node

from wayworn.commands import EndFight, GoOn, Pass, RestUntilRecovered, SetClock
from wayworn.core.clock import HOUR, day_of, time_of
from wayworn.engine import watches
from wayworn.engine.spans import patients
from wayworn.journal import DOING, listed
from wayworn.rules.api.steps import PitchCamp
from wayworn.ui.kit.activities import LABELS, MEANS, activities
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong, read
from wayworn.ui.kit.prices import priced, risk
from wayworn.ui.kit.widgets import do, hint, show, tap, taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.ui.runtime.taps import HeldTap
from wayworn.world.times import minutes_in


def units(app: App) -> dict[str, str]:
    names = ("round", "minute", "turn", "hour", "day")
    return {name: f"{name}s" for name in names if app.turns or name != "turn"}


@dialog("time")
def any_span(app: App, dialog: Dialog) -> Content:
    form = Form(dialog, {"count": 4, "unit": "hour", "activity": app.group.activity})
    waits = [(app.play.rest_owed(m), app.play.name_of(m)) for m in patients(app.play, app.here)]
    owed, name = max(waits, default=(0, ""))
    recover = f"Rest until recovered: at least {app.span(owed)}, for {name}"
    rest = RestUntilRecovered(group=app.group.id)
    return Content(
        "Pass time",
        [
            taps(
                priced(app, recover, "RestUntilRecovered", rest, style="primary") if owed else None,
                _camp(app, "Sleep 8 hours", seconds=8 * HOUR),
                _watches(app),
            ),
            form(
                "Pass",
                form.number("count", "How many", "third", data_previews=True),
                form.choice("unit", "Of what", units(app), "third", data_change="redraw"),
                form.choice("activity", "Doing", activities(app), "third", data_change="redraw"),
                _risk(app, form),
                finish(submit("Pass the time"), tap("Set the clock", show("clock"))),
            ),
        ],
    )


def _risk(app: App, form: Form) -> Node:
    typed = form.as_typed("count", "unit", "activity")
    return risk(app, lambda: read(Pass, typed | {"group": app.group.id}))


def _camp(app: App, label: str, **how: int) -> Node:
    return priced(
        app, label, do("camp", **how), PitchCamp.model_validate({"group": app.group.id} | how)
    )


def _watches(app: App) -> Node:
    group, now = app.group, app.play.now
    camp = group.camp or watches.pitched(app.play.settings.calendar, now, None)
    return [
        _camp(app, f"Camp up to watch {watch + 1}", to_watch=watch)
        for watch, start in enumerate(watches.watch_starts(camp, len(group.rota)))
        if start > now
    ] or tap("Set watches", show("rota"))


@dialog("camp-too")
def camp_too(app: App, dialog: Dialog) -> Content:
    groups, (step,) = dialog.holds(HeldTap)
    assert isinstance(step, PitchCamp)
    busy = [f"{one.called} ({DOING[one.activity]})" for one in map(app.play.group, groups)]
    return Content(
        "Do the others camp too?",
        [
            hint(f"Not resting: {listed(busy)}."),
            finish(
                priced(app, "They camp too", "camp-too", step, style="primary"),
                priced(
                    app, "They keep on", do("camp-too", stay_up=1), step.but(stay_up=(*groups,))
                ),
            ),
        ],
    )


@handler("camp-too")
def answer_camp_too(app: App, fields: Fields) -> None:
    assert app.dialog
    groups, (step,) = app.dialog.holds(HeldTap)
    assert isinstance(step, PitchCamp)
    app.send(step.but(stay_up=tuple(groups)) if "stay_up" in fields else step)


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
        own = (app.play.name_of(m) for m in play.moments(group.id) if m.member.activity == "fight")
        fighters += [group.called] if group.activity == "fight" else own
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
    if "over" not in fields and isinstance(commands[-1], GoOn):
        app.screen.dialogs.pop()
        app.tell("The fight goes on. What it interrupted can wait.")
        return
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
    try:
        hour, minute = divmod(minutes_in(fields["time"]), 60)
    except ValueError as error:
        raise Wrong({"time": str(error)}) from error
    app.send(read(SetClock, {"day": fields["day"], "hour": hour, "minute": minute}))
