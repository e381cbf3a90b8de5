"""The top of the screen: when, where, and what is due next."""

import htpy as h
from htpy import Node

from wayworn.core.clock import MINUTE, counted, day_of, time_of, until_dawn
from wayworn.engine import Play, days, meals, timers, watches
from wayworn.journal import DOING, listed
from wayworn.party.supplies import Stores
from wayworn.ui.journey.outlook import goal
from wayworn.ui.kit.card import Due, Glance
from wayworn.ui.kit.widgets import do, icon_tap, pressed, show, some_names, tap, words
from wayworn.ui.runtime.app import App
from wayworn.world.route import in_either

MOST_DUES = 2


def top(app: App, glances: dict[int, Glance]) -> Node:
    now, scene = app.campaign.now, app.group.scene
    seconds = h.small[f":{now % MINUTE:02}"] if now % MINUTE else None
    place = ", ".join(filter(None, (scene.name or words(scene.place), "safe" * scene.safe)))
    due = _due(app, glances)
    return [
        h.h1(".unseen")[app.campaign.name],
        h.div(".bar")[
            h.div(".clock", role="timer", aria_label="Game time")[
                h.span[f"Day {day_of(now)}"], " ", h.strong[time_of(now), seconds]
            ],
            tap(h.span[place], show("scene"), "place", data_key="s", title="The scene"),
            tap("Odds", "odds", data_key="o"),
            app.hides_secrets and icon_tap("hidden", "Secrets are hidden: show them", "secrets"),
            icon_tap("menu", "Menu", show("menu"), data_key="m"),
        ],
        tap(" · ".join(day_words(app)), show("day"), "today", data_key="d", title="The day"),
        h.p(".due")[" · ".join(due)] if due else None,
        _groups(app),
    ]


def day_words(app: App) -> list[str]:
    play, group = app.play, app.group
    scene, travel = group.scene, group.travel
    date = play.settings.calendar.date_on(day_of(play.now))
    said = [str(date or words(play.season)), words(play.weather.name)]
    if scene.place == "wilderness":
        unusual = scene.terrain != play.land(scene.underfoot).going
        said.append(words(scene.underfoot) + f", {scene.terrain.replace('-', ' ')}" * unusual)
    if today := in_either(travel.hexes, travel.distance):
        said.append(f"{today} today")
    if travel.route:
        said.append(f"{play.way.length(travel.route)} to {goal(app)}")
    if travel.lost and not app.hides_secrets:
        said.append("Lost")
    return said


def _at_dawn(app: App) -> dict[int, str]:
    """What going short will make of those who are sure to."""
    from wayworn.forecast.dice import KindDice

    before = app.play
    draft = Play(before.campaign.but(now=before.now + until_dawn(before.now)), KindDice())
    meals.shortage(draft)
    wanting = [m.who for m in draft.moments() if not m.member.fed_by_dawn]
    draft.change(stores=Stores())
    draft.moves = False
    days.turn_of_day(draft)
    after = {who: draft.status(draft.moment(who)) for who in wanting}
    return {
        who: str(new)
        for who, new in after.items()
        if new != before.status(before.moment(who)) and new.condition != "dead"
    }


def _due(app: App, glances: dict[int, Glance]) -> list[str]:
    campaign, alike = app.campaign, dict[Due, list[str]]()
    for who, glance in glances.items():
        for due in glance.dues if app.play.members[who].sheet.kind != "monster" else ():
            alike.setdefault(due, []).append(app.play.members[who].name)
    changes = app.derived.once(_at_dawn, lambda: _at_dawn(app)) if app.derived.going_short else {}
    for who, status in changes.items():
        alike.setdefault(Due(until_dawn(campaign.now), status), []).append(
            app.play.members[who].name
        )
    lines = ["Dark"] * timers.is_dark(app.play, app.group)
    if app.group.activity == "fight":
        rounds = (campaign.now - app.group.since) // app.play.round_seconds
        lines.append(f"Round {rounds + 1}")
    # On a small screen their rows may be out of sight.
    foes = (m for m in app.here if m.member.sheet.kind == "monster")
    if standing := sum(not app.play.is_felled(m) for m in foes):
        lines.append(counted(standing, "foe"))
    if (watch := watches.watch_now(app.group, campaign.now)) is not None:
        lines.append(f"Watch {watch + 1} of {len(app.group.rota)}")
    deaths = [due for due in alike if due.deadly]
    soonest = [due for due in sorted(alike) if due.seconds == min(alike).seconds][:MOST_DUES]
    for due in dict.fromkeys([*sorted(deaths)[:1], *soonest]):
        when = f"in {app.span(due.seconds)}" if due.seconds else "now"
        lines.append(f"{some_names(alike[due])}: {due.what} {when}")
    if short := [store for store, days in app.derived.days_in_store.items() if days == 0]:
        day = "today" if any(meals.owed_today(app.play, store) for store in short) else "tomorrow"
        lines.append(f"Short of {listed([*short])} {day}")
    if running := [one for one in timers.seen_by(app.play, app.group.id) if one.counts_down]:
        timer = min(running, key=lambda each: each.left)
        lines.append(f"{timer.name} {'out' if timer.light else 'ends'} in {app.span(timer.left)}")
    return lines


def _groups(app: App) -> Node:
    groups = app.campaign.groups
    if len(groups) == 1:
        return None
    return h.div(".groups", role="group", aria_label="Group")[
        [
            tap(
                group.name,
                do("group", id=group.id),
                aria_pressed=pressed(group.id == app.group.id),
                data_note=DOING[group.activity],
                aria_label=group.name,
            )
            for group in groups
        ]
    ]
