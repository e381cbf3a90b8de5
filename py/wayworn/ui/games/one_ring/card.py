"""Heroes of The One Ring (T)."""

from collections.abc import Iterator

from htpy import Node

from wayworn.core.clock import counted
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.one_ring.harm import no_first_aid
from wayworn.rules.one_ring.hero import HeroTrack, burden, endurance, is_weary
from wayworn.rules.one_ring.rests import LENGTH, may_rest
from wayworn.rules.one_ring.road import Journey
from wayworn.rules.one_ring.sheet import Hero
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Meter, Tag
from wayworn.ui.kit.widgets import do, show, tap
from wayworn.ui.runtime.app import App


def _healing(m: Moment, label: str, does: str) -> Node:
    """Success icons matter only to a Wound."""
    with_icons = show("healing", who=m.who, does=does)
    return [
        tap(label, do(does, who=m.who)),
        m.track(HeroTrack).wounded and tap("With success icons…", with_icons),
    ]


class OneRingCard(Card):
    points_dialog = "endurance"

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        track, hero = m.track(HeroTrack), m.part(Hero)
        now, line = endurance(track, m), burden(track, m)
        tone = "bad" if not now else "worn" if now <= line else "good"
        glance.gauge(Meter("Endurance", now, hero.endurance, tone, line))
        fatigue = f" and Fatigue {track.fatigue}" if track.fatigue else ""
        glance.numbers.append(f"Load {hero.carried}{fatigue}")
        if track.fatigue or app.play.group_track(m.member.group, Journey).under_way:
            glance.tags.append(Tag(f"Fatigue {track.fatigue}", "plain"))
        if now > line:
            glance.tells(f"Weary at {line}")
        elif now:
            glance.numbers.append("1–3 count as 0")
        states = {"Dying": track.dies_in, "Wounded": track.wounded, "Poisoned": track.poison}
        glance.tags += [Tag(text, "bad") for text, holds in states.items() if holds]
        if track.dies_in:
            glance.expects(app, track.dies_in, "dies", deadly=True)
        if track.wakes_in:
            glance.expects(app, track.wakes_in, "wakes")
        if track.roles and app.play.group_track(m.member.group, Journey).under_way:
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

    def remedies(self, app: App, m: Moment, rule: str) -> Node:
        return rule == "T7" and _healing(m, f"Healing succeeded: {app.play.name_of(m)}", "Treat")
