"""Fatigue under the Travel Points rules (P)."""

from collections.abc import Iterator

from htpy import Node

from wayworn.core.clock import counted
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.travel_points.hardship import (
    MOST_STACKS,
    Hardship,
    stacks,
)
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Meter, Tag
from wayworn.ui.kit.feeding import feed_now
from wayworn.ui.party.dungeon_rest import glance_at_delving
from wayworn.ui.runtime.app import App


class TravelPointsCard(Card):
    minds_meals = True

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        track = m.track(Hardship)
        held = stacks(track, m)
        tone = "good" if not held else "bad" if held == MOST_STACKS else "worn"
        glance.gauge(Meter("Fatigue", MOST_STACKS - held, MOST_STACKS, tone, builds_up=True))
        glance.numbers.append(f"move {standing.move:g}′")
        if held:
            glance.tags.append(Tag(f"Fatigue {held}", tone))
        if track.want == MOST_STACKS and m.who in app.derived.going_short:
            glance.expects(app, m.until_dawn, "dies unless fed", deadly=True)
        elif track.want == MOST_STACKS and not m.member.fully_fed:
            glance.numbers.append("must eat and drink by dawn, or die")
        glance_at_delving(m, track, glance)

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        yield "Move", f"{standing.move:g}′"
        yield "Fatigue", str(stacks(m.track(Hardship), m))
        yield "AC", str(standing.ac)

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        track, member = m.track(Hardship), m.member
        hungry, thirsty = member.food.days_without, member.water.days_without
        if hungry or thirsty:
            yield "P5", f"{counted(hungry, 'day')} without food, {thirsty} without water."
        if held := stacks(track, m):
            yield (
                "P6",
                f"Fatigue {held}: −{10 * held}′ in the wilds, −{held} to rolls in a dungeon.",
            )
        if track.want == MOST_STACKS:
            yield "P7", "Dies at dawn unless restored, or fully fed and watered today."
        elif track.want:
            yield "P8", "Each day of full food and water removes 1 Fatigue."
        if track.skipped:
            yield "P9", f"Owes {counted(track.skipped, 'turn')} of rest."

    def remedies(self, app: App, m: Moment, rule: str) -> Node:
        return rule == "P7" and feed_now(app, m)
