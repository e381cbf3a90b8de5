"""Heroes of The One Ring (T)."""

from collections.abc import Iterator
from typing import get_args

from htpy import Node

from wayworn.core.clock import counted
from wayworn.core.model import Frozen
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.one_ring.harm import ChangeEndurance, SetHero, no_first_aid
from wayworn.rules.one_ring.hero import HeroTrack, Severity, burden, endurance, is_weary
from wayworn.rules.one_ring.rests import LENGTH, may_rest
from wayworn.rules.one_ring.road import Journey
from wayworn.rules.one_ring.sheet import Hero
from wayworn.ui.games.one_ring.panel import REGIONS, company_panel
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Meter, Tag
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.kit.widgets import do, hint, pressed, show, tap, worded
from wayworn.ui.runtime.app import App


def _healing(m: Moment, label: str, does: str) -> Node:
    """Success icons matter only to a Wound."""
    with_icons = show("healing", who=m.who, does=does)
    return [
        tap(label, do(does, who=m.who), "primary"),
        m.track(HeroTrack).wounded and tap("With success icons…", with_icons),
    ]


class OneRingCard(Card):
    overrule = SetHero
    tiring, pastes = "forced-march", "Foundry actor files"

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        track, hero = m.track(HeroTrack), m.part(Hero)
        now, line = endurance(track, m), burden(track, m)
        tone = "bad" if not now else "worn" if now <= line else "good"
        glance.gauge(Meter(now, hero.endurance, tone, line))
        fatigue = f" and Fatigue {track.fatigue}" if track.fatigue else ""
        glance.numbers.append(f"Load {hero.carried}{fatigue}")
        if now > line:
            glance.tells(f"Weary at {line}")
        elif now:
            glance.numbers.append("1–3 count as 0")
        states = {"Dying": track.dies_in, "Wounded": track.wounded, "Poisoned": track.poison}
        glance.tags += [Tag(text, "bad") for text, holds in states.items() if holds]
        if track.dies_in:
            glance.expects(app, track.dies_in, "dies")
        if track.wakes_in:
            glance.expects(app, track.wakes_in, "wakes")
        if track.roles and m.table.group_track(m.member.group, Journey).under_way:
            glance.numbers.append(", ".join(track.roles).capitalize())

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        track, hero = m.track(HeroTrack), m.part(Hero)
        yield "Strength", str(hero.strength)
        yield "Load", str(hero.carried)
        yield "Fatigue", str(track.fatigue)
        yield "Vigour", str(hero.vigour)

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        track = m.track(HeroTrack)
        if is_weary(track, m):
            above = burden(track, m)
            yield "T1", f"Success dice showing 1 to 3 count as 0, until Endurance is above {above}."
        else:
            yield "T1", f"Weary at {burden(track, m)} Endurance or less."
        if track.dies_in:
            yield "T7", f"Dying: needs a Healing roll within {app.span(track.dies_in)}."
        elif not endurance(track, m) and not track.wakes_in:
            yield "T2", "Wounded, so does not wake unaided. A prolonged rest will do it."
        if track.wounded:
            days = f" for {counted(track.wound_days, 'more day')}" if track.wound_days else ""
            days = " until the fight is over" if track.wound_is_light else days
            yield "T7", f"Wounded{days}: nothing from a short rest, STRENGTH from a prolonged one."
        if track.poison:
            yield "T7", f"Poisoned ({track.poison}): no rest helps, and it strikes again at dawn."
        if had := list(dict.fromkeys(track.rests_today)):
            yield "T4", f"Rests taken today: {' and '.join(had)}."
        if track.forced_today:
            yield "T5", "Today's forced march gives 1 Fatigue at dawn."
        if track.fatigue:
            yield "T6", "Fatigue goes at the journey's end, then 1 for each night in a safe place."

    def buttons(self, app: App, m: Moment) -> Node:
        track, who = m.track(HeroTrack), m.who
        return [
            _healing(m, "Healing succeeded", "Treat") if track.dies_in else None,
            None if no_first_aid(track) else _healing(m, "First aid", "FirstAid"),
            [
                tap(
                    f"{'Pick up' if item.dropped else 'Drop'} {item.name} ({item.load})",
                    do("shift-gear", who=who, index=index),
                )
                for index, item in enumerate(m.part(Hero).gear)
            ],
            tap("Gear", show("gear", who=who)),
            tap("Wound", do("Wound", who=who)),
            [
                tap(f"Own {length} rest", do("TakeRest", who=who, length=length))
                if may_rest(track, length, m)
                else tap(
                    f"Allow extra {length} rest", do("TakeRest", who=who, length=length, extra=1)
                )
                for length in LENGTH
            ],
        ]

    def route_fields(self, app: App, form: Form) -> Node:
        return form.choice("region.region", "Region", {None: "As before"} | REGIONS, "third")

    def pace_choices(self, app: App) -> Node:
        riding = app.play.group_track(app.group.id, Journey).riding
        return tap(
            "Everyone rides", do("SetWay", riding=not riding, stay=1), aria_pressed=pressed(riding)
        )

    def change_points(self, m: Moment, by: int) -> Frozen:
        return ChangeEndurance(who=m.who, by=by)

    def remedies(self, app: App, m: Moment, rule: str) -> Node:
        return rule == "T7" and _healing(m, f"Healing succeeded: {m.member.name}", "Treat")

    def panel(self, app: App) -> Node:
        return company_panel(app)

    def sheet_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return {
            "strength": form.number("hero.strength", "Strength", "half"),
            "endurance": form.number("hero.endurance", "Maximum Endurance", "half"),
            "load": form.number("hero.load", "Load, besides listed gear", "half"),
            "vigour": form.number("hero.vigour", "Mount's Vigour", "half"),
            "help": hint(
                "Endurance is STRENGTH + 18 for Hobbits and Elves of Mirkwood; + 22 for Dwarves, "
                "Beornings, Woodmen and High Elves; + 20 for the rest. "
                "Vigour is 1 for Common, 2 for Prosperous, 3 for Rich."
            ),
        }

    def overrule_values(self, m: Moment) -> Fields:
        track = m.track(HeroTrack)
        return {
            "endurance": endurance(track, m),
            "fatigue": track.fatigue,
            "wounded": track.wounded,
            "wound_days": track.wound_days,
            "dying": bool(track.dies_in),
            "poison": track.poison or "none",
        }

    def check_overrule(self, m: Moment, changed: Fields) -> None:
        track = m.track(HeroTrack)
        given_days = changed.get("wound_days", track.wound_days)
        if changed.get("wounded") and not (given_days or changed.get("dying", track.dies_in)):
            raise Wrong({"wound_days": "How many days will the Wound take to heal?"})

    def overrule_fields(self, app: App, form: Form) -> Node:
        return [
            form.number("endurance", "Endurance", "half"),
            form.number("fatigue", "Fatigue", "half"),
            form.number("wound_days", "Days of Wound left", "half"),
            form.choice("poison", "Poison", worded(("none", *get_args(Severity)))),
            form.tick("wounded", "Wounded"),
            form.tick("dying", "Dying"),
        ]

    def option_fields(self, app: App, form: Form) -> Node:
        return [
            form.number("march_hours", "Hours marched a day", "half"),
            form.number("forced_march_hours", "Hours on a forced march", "half"),
            form.number("dying_minutes", "Minutes a Dying hero has", "half"),
        ]
