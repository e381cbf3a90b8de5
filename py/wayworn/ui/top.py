"""The top of the screen: when, where, and what is due next."""

import htpy as h
from htpy import Node

from wayworn.clock import MINUTE, day_of, time_of
from wayworn.engine import meals, watches
from wayworn.ui.cards.base import Glance
from wayworn.ui.desk import Desk
from wayworn.ui.widgets import do, icon_tap, pressed, show, some_names, tap, words


def top(desk: Desk, glances: dict[int, Glance]) -> Node:
    now, scene = desk.campaign.now, desk.group.scene
    seconds = h.small[f":{now % MINUTE:02}"] if now % MINUTE else None
    ground = "" if scene.terrain == "normal" else words(scene.terrain)
    kind = "" if ground and scene.place == "wilderness" else words(scene.place)
    place = ", ".join(filter(None, (scene.name or kind, ground, "safe" * scene.safe)))
    return [
        h.h1(".unseen")[desk.campaign.name],
        h.div(".bar")[
            h.div(".clock", role="timer", aria_label="Game time")[
                h.span[f"Day {day_of(now)}"], " ", h.strong[time_of(now), seconds]
            ],
            tap(h.span[place], show("scene"), "place", data_key="s", title="The scene"),
            tap("Odds", "odds", data_key="o"),
            desk.hides_secrets and icon_tap("hidden", "Secrets are hidden: show them", "secrets"),
            icon_tap("menu", "Menu", show("menu"), data_key="m"),
        ],
        h.p(".due")[" · ".join(_due(desk, glances)) or "Nothing is due."],
        _groups(desk),
    ]


def _due(desk: Desk, glances: dict[int, Glance]) -> list[str]:
    campaign, alike = desk.campaign, dict[tuple[int, str], list[str]]()
    for who, glance in glances.items():
        for due in glance.dues if desk.play.members[who].sheet.kind != "monster" else ():
            alike.setdefault(due, []).append(desk.play.members[who].name)
    lines = []
    if desk.group.activity == "fight":
        rounds = (campaign.now - desk.group.since) // desk.play.round_seconds
        lines.append(f"Round {rounds + 1}")
    if (watch := watches.watch_now(campaign, campaign.now)) is not None:
        lines.append(f"Watch {watch + 1} of {len(campaign.rota)}")
    if alike:
        seconds, what = first = min(alike)
        when = f"in {desk.span(seconds)}" if seconds else "now"
        lines.append(f"{some_names(alike[first])}: {what} {when}")
    if short := [store for store, days in desk.figures.days_in_store.items() if days == 0]:
        helpings = (each for each in meals.helpings(desk.play.moments()) if each.store in short)
        day = "today" if any(each.cost(each.diet.allowed) for each in helpings) else "tomorrow"
        lines.append(f"Short of {' and '.join(short)} {day}")
    if timers := [timer for timer in campaign.timers if timer.running]:
        timer = min(timers, key=lambda each: each.left)
        lines.append(f"{timer.name} {'out' if timer.light else 'ends'} in {desk.span(timer.left)}")
    return lines


def _groups(desk: Desk) -> Node:
    groups = desk.campaign.groups
    if len(groups) == 1:
        return None
    return h.div(".groups", role="group", aria_label="Group")[
        [
            tap(group.name, do("group", id=group.id), aria_pressed=pressed(group is desk.group))
            for group in groups
        ]
    ]
