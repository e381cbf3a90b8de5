"""The One Ring: rests, injuries and the journey."""

from typing import get_args

import htpy as h
from htpy import Node

from wayworn.engine import remainders
from wayworn.rules.one_ring.harm import needs_days
from wayworn.rules.one_ring.hero import HeroTrack, RestLength, company
from wayworn.rules.one_ring.rests import LENGTH, TakeRest, may_rest
from wayworn.rules.one_ring.road import Journey, Region
from wayworn.rules.one_ring.trials import EVENTS, SKILL, facing
from wayworn.ui.journey.outlook import lead
from wayworn.ui.kit.controls import options, submit
from wayworn.ui.kit.prices import priced
from wayworn.ui.kit.widgets import do, explained, hint, show, tap
from wayworn.ui.runtime.app import App

REGIONS = {region: f"{region.capitalize()} Lands" for region in get_args(Region)}


def company_panel(app: App) -> Node:
    heroes = company(app.play, app.group.id)
    if not heroes:
        return None
    journey, travel = app.play.group_track(app.group.id, Journey), app.group.travel
    travelling, label = journey.under_way, "Next leg" if journey.under_way else "Set out"
    there = travelling and not travel.route and (journey.there or bool(app.group.scene.name))
    return h.section(".panel", aria_label="The company")[
        [
            tap(
                f"{app.play.name_of(m)}'s Wound: how many days?",
                show("wound-days", who=m.who),
                "risky",
            )
            for m in heroes
            if needs_days(m.track(HeroTrack))
        ],
        _trial(app)
        or [
            h.div(".taps.even")[
                [_rest(app, length) for length in LENGTH], tap("Injury", show("injury"))
            ],
            hint("A leg is unfinished. Carry on with it, or stop here.")
            if any(map(remainders.is_travel, remainders.split(app.campaign.agenda)))
            else h.div(".taps.even")[
                not travel.leg_aboard
                and tap(
                    label,
                    show("leg"),
                    "" if there else lead(app),
                    data_key="n",
                    aria_label=label,
                    data_note="forced march" if travel.push else None,
                ),
                tap("Roles", show("roles")),
                tap("Journey's end", show("arrival"), lead(app) * there) if travelling else None,
            ],
        ],
    ]


def _rest(app: App, length: RestLength) -> Node:
    label, heroes = f"{length.capitalize()} rest", company(app.play, app.group.id)
    if not any(may_rest(m.track(HeroTrack), length, m) for m in heroes):
        return tap(
            label, show("extra-rest", length=length), data_note="taken today", aria_label=label
        )
    return priced(
        app, label, do("TakeRest", length=length), TakeRest(length=length, group=app.group.id)
    )


def _trial(app: App) -> Node:
    if not (found := facing(app.play, app.group.id)):
        return None
    hero, trial = found
    row, heroes = EVENTS[trial.event], company(app.play, app.group.id)
    asked = f". The {trial.role} rolls {SKILL[trial.role]}: {row.stake}."
    return h.form(".trial", data_do="ResolveEvent")[
        explained(
            [
                (
                    "T5",
                    [
                        h.strong[row.title],
                        asked,
                        " One more die on a road, and one fewer on hard ground.",
                    ],
                )
            ]
        ),
        h.div(".taps.even")[
            h.select(name="hero", aria_label="Who rolls")[
                options({m.who: app.play.name_of(m) for m in heroes}, hero.who)
            ],
            submit("Success", style=lead(app), name="result", value="success"),
            submit("Failure", style="", name="result", value="failure"),
        ],
    ]
