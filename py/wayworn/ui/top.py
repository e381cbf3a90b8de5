"""The top of the screen: when, where, and what is due next."""

import htpy as h
from htpy import Node

from wayworn.clock import MINUTE, day_of, time_of
from wayworn.engine import meals, watches
from wayworn.ui.app import App
from wayworn.ui.card import Glance
from wayworn.ui.widgets import do, icon_tap, pressed, show, some_names, tap, words


def top(app: App, glances: dict[int, Glance]) -> Node:
    now, scene = app.campaign.now, app.group.scene
    seconds = h.small[f":{now % MINUTE:02}"] if now % MINUTE else None
    ground = "" if scene.terrain == "normal" else words(scene.terrain)
    kind = "" if ground and scene.place == "wilderness" else words(scene.place)
    place = ", ".join(filter(None, (scene.name or kind, ground, "safe" * scene.safe)))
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
        h.p(".due")[" · ".join(_due(app, glances)) or "Nothing is due."],
        _groups(app),
    ]


def _due(app: App, glances: dict[int, Glance]) -> list[str]:
    campaign, alike = app.campaign, dict[tuple[int, str], list[str]]()
    for who, glance in glances.items():
        for due in glance.dues if app.play.members[who].sheet.kind != "monster" else ():
            alike.setdefault(due, []).append(app.play.members[who].name)
    lines = []
    if app.group.activity == "fight":
        rounds = (campaign.now - app.group.since) // app.play.round_seconds
        lines.append(f"Round {rounds + 1}")
    if (watch := watches.watch_now(campaign, campaign.now)) is not None:
        lines.append(f"Watch {watch + 1} of {len(campaign.rota)}")
    if alike:
        seconds, what = first = min(alike)
        when = f"in {app.span(seconds)}" if seconds else "now"
        lines.append(f"{some_names(alike[first])}: {what} {when}")
    if short := [store for store, days in app.figures.days_in_store.items() if days == 0]:
        helpings = (each for each in meals.helpings(app.play.moments()) if each.store in short)
        day = "today" if any(each.cost(each.diet.allowed) for each in helpings) else "tomorrow"
        lines.append(f"Short of {' and '.join(short)} {day}")
    if timers := [timer for timer in campaign.timers if timer.running]:
        timer = min(timers, key=lambda each: each.left)
        lines.append(f"{timer.name} {'out' if timer.light else 'ends'} in {app.span(timer.left)}")
    return lines


def _groups(app: App) -> Node:
    groups = app.campaign.groups
    if len(groups) == 1:
        return None
    return h.div(".groups", role="group", aria_label="Group")[
        [
            tap(group.name, do("group", id=group.id), aria_pressed=pressed(group is app.group))
            for group in groups
        ]
    ]
