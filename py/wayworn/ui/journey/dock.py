"""Under the thumb: what happened, the activity, and the taps that pass time."""

import htpy as h
from htpy import Node

from wayworn.commands import Pass
from wayworn.core.clock import HOUR, Unit, day_of, seconds_in, spoken
from wayworn.core.rulings import Refusal, Ruling
from wayworn.engine import camps
from wayworn.engine.watches import camp_length
from wayworn.party.activity import Activity
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.common import events
from wayworn.ui.games import own_taps
from wayworn.ui.journey.news import news, remainder
from wayworn.ui.journey.outlook import next_tap
from wayworn.ui.kit.activities import LABELS
from wayworn.ui.kit.card import Glance
from wayworn.ui.kit.forms import Fields, read
from wayworn.ui.kit.prices import priced
from wayworn.ui.kit.widgets import do, icon_tap, pressed, show, tap
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import handler
from wayworn.ui.runtime.taps import HeldTap

LONG_CAMP_HOURS = 16


def dock(app: App, glances: dict[int, Glance]) -> Node:
    save = app.save
    return [
        h.div(".aftermath")[
            news(app),
            icon_tap(
                "undo", "Undo", "undo", disabled=not save.can_undo, data_key="z", data_repeats=True
            ),
            icon_tap(
                "redo", "Redo", "redo", disabled=not save.can_redo, data_key="y", data_repeats=True
            ),
        ],
        h.div(".remainder")[remainder(app), _offers(app)],
        h.div(".activities", role="group", aria_label="Activity")[_activities(app)],
        h.div(".steps", role="group", aria_label="Pass time")[_steps(app, glances)],
    ]


def _activities(app: App) -> Node:
    doing, buttons = app.group.activity, []
    # Nobody marches in a dungeon. The rest are a tap further, under Other.
    moving: Activity = "explore" if app.group.scene.place == "dungeon" else "march"
    everyday: tuple[Activity, ...] = ("rest", moving, "fight")
    for name in everyday:
        label, does = LABELS[name], do("SetActivity", activity=name)
        if name == doing == "fight":
            label, does = "End fight", "EndFight"
        key = "f" if name == "fight" else None
        buttons.append(tap(label, does, aria_pressed=pressed(name == doing), data_key=key))
    other = doing not in everyday
    label = LABELS[doing] if other else "Other…"
    return [buttons, tap(label, show("activity"), aria_pressed=pressed(other))]


def _counts_rounds(app: App, glances: dict[int, Glance]) -> bool:
    fights = any("fight" in (m.activity, m.group_activity) for m in app.here)
    return fights or any(glances[m.who].by_rounds for m in app.here)


def _steps(app: App, glances: dict[int, Glance]) -> Node:
    rounds = _counts_rounds(app, glances)
    units: list[Unit] = ["round"]
    units += ["turn", "hour"] if app.turns or not rounds else ["hour"]
    seconds = _camp_length(app)
    length = spoken(seconds, turns=False, short=True)
    return [
        [
            priced(
                app,
                f"+1 {unit}" if app.turns or unit != "turn" else "+10 min",
                do("step", unit=unit),
                Pass(count=1, unit=unit),
                key=unit[0],
                note=_length(app, unit),
                repeats=True,
                key_only=unit == "round" and not rounds,
            )
            for unit in units
        ],
        priced(
            app,
            "Camp",
            "camp",
            PitchCamp(group=app.group.id),
            key="c",
            style="primary" * (next_tap(app) == "camp"),
            note=f"{length}, to Day {day_of(app.campaign.now + seconds)}",
        ),
        tap("Time…", show("time"), data_key="p"),
    ]


def _camp_length(app: App) -> int:
    """Until morning, or for as long after it as a sleeper needs."""
    play, group = app.play, app.group
    if camps.may_run_on(play, group.id):
        from wayworn.forecast.camp import whole_camp

        key = (whole_camp, group.id)
        found = app.derived.eventually(key, lambda: whole_camp(play, group.id))
        if found and found[0]:
            return found[0]
    return camp_length(play.settings.calendar, group, play.now)


def _length(app: App, unit: Unit) -> str:
    if unit == "hour" or (unit == "turn" and not app.turns):
        return ""
    return spoken(seconds_in(unit, app.play.round_seconds), turns=False)


def _offers(app: App) -> Node:
    """What the news invites."""
    latest = [] if app.screen.notice else app.latest_rulings
    groups = {
        one.id: f" for {one.called}" * (one.id != app.group.id) for one in app.campaign.groups
    }
    out = (one.facts for one in latest if "lit_as" in one.facts)
    lights = dict.fromkeys((one["lit_as"], int(one["owner"])) for one in out)
    offers: list[Node] = [
        tap(f"New {what}{groups[group]}", do("Light", what=what, group=group))
        for what, group in lights
        if group in groups
    ]
    offers += filter(None, own_taps(app, "news") if latest else ())
    if not app.campaign.halt and not app.screen.notice and _long_camp(app):
        offers.append(tap("Make that 8 hours' sleep instead", "sleep-instead"))
    return offers


def _long_camp(app: App) -> Ruling | None:
    """Camp is one tap, so the offer of a night's sleep instead comes after it."""
    first = next((one for one in app.latest_rulings[:1] if not app.campaign.answered), None)
    if not first or first.event != events.C8_PITCHED.id or not app.save.can_undo:
        return None
    length = int(first.facts["length"])
    # A leg or a stay may begin with a camp, and taking that back would lose the days after it.
    alone = len(app.campaign.groups) == 1  # or the answer about the others would be lost
    was_all = alone and app.campaign.now <= first.at + length
    return first if was_all and length > LONG_CAMP_HOURS * HOUR else None


@handler("sleep-instead")
def sleep_instead(app: App, fields: Fields) -> None:
    if not (camp := _long_camp(app)):
        raise Refusal("C8", "That camp is no longer the last thing that happened.")
    app.save.undo()
    app.send(PitchCamp(seconds=8 * HOUR, to_watch=camp.facts.get("to_watch")))


@handler("camp")
def camp(app: App, fields: Fields) -> None:
    step = read(PitchCamp, {"group": app.group.id} | fields)
    others = camps.campers(app.play, step)[1:]
    if busy := [one.id for one in others if one.activity != "rest" and app.play.moments(one.id)]:
        app.open("camp-too", held=HeldTap(busy, [step]))
    else:
        app.send(step)


@handler("step")
def step(app: App, fields: Fields) -> None:
    app.send(read(Pass, {"count": 1, "group": app.group.id} | fields))
