"""A character's level of exhaustion, what it costs, and what will change it."""

from collections.abc import Iterator

from htpy import Node

from wayworn.core.clock import counted
from wayworn.engine.watches import until_watch_of
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.fifth_edition import levels, long_rest, want
from wayworn.rules.fifth_edition.exhaustion import next_save, until_save
from wayworn.rules.fifth_edition.levels import DEADLY, Exhaustion
from wayworn.rules.fifth_edition.sheet import Bonuses, con_save
from wayworn.rules.fifth_edition.tables import is_2014
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Meter, Tag
from wayworn.ui.kit.feeding import feed_now
from wayworn.ui.kit.widgets import do, show, signed, tap
from wayworn.ui.runtime.app import App


def costs(level: int, m: Moment) -> list[str]:
    feet = f"speed {levels.speed(level, m)} feet"
    if not is_2014(m):
        return [f"{signed(levels.penalty(level, m))} to d20 tests", feet]
    rolls = "ability checks" if level < 3 else "checks, attacks and saves"
    return [f"disadvantage on {rolls}", *[feet] * (level >= 2), *["half hp"] * (level >= 4)]


def _dies_at_dawn(track: Exhaustion, m: Moment) -> str:
    toll = want.coming_toll(track, m)
    if track.level + toll.hunger + toll.thirst < DEADLY:
        return ""
    return "may die" if toll.on_failed_save else "dies"


def _about_rest(app: App, track: Exhaustion, m: Moment) -> str:
    if track.until_next_rest:
        return f"The next long rest can begin in {app.span(track.until_next_rest)}."
    if not long_rest.can_finish(track, m):
        return "Needs 1 hit point to begin a long rest."
    if not long_rest.rests_needed(track, m):
        return "A long rest would restore nothing."
    if track.rest:
        return f"A long rest is under way, with {app.span(long_rest.until_finished(track))} to go."
    return "Can begin a long rest."


class ExhaustionCard(Card):
    minds_meals = True

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        track = m.track(Exhaustion)
        if track.level:
            tone = "bad" if track.level >= 4 else "worn"
            glance.tags.append(Tag(f"Exhaustion {track.level}", tone))
            glance.gauge(Meter("exhaustion", DEADLY - track.level, DEADLY, tone, builds_up=True))
            glance.numbers += costs(track.level, m)
        if fate := _dies_at_dawn(track, m):
            glance.expects(app, m.until_dawn, fate, deadly=True)
        if seconds := until_save(track, m):
            last = track.level == DEADLY - 1
            what = f"CON save at DC {next_save(track, m).dc}{' or death' * last}"
            glance.expects(app, seconds, what, deadly=last)
        elif m.resting and long_rest.rests_needed(track, m) and long_rest.can_finish(track, m):
            seconds = long_rest.until_finished(track)
            watch = until_watch_of(app.play.group(m.member.group), m.who, app.play.now)
            if watch is not None and watch < seconds:  # which may put it off
                glance.tells(f"needs {app.span(seconds)} of rest")
            else:
                glance.expects(app, seconds, "long rest ends")

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        level = m.track(Exhaustion).level
        penalty, scores = levels.penalty(level, m), m.character.scores
        yield "Exhaustion", str(level)
        yield "Speed", f"{standing.move:g}"
        yield "CON save", signed(con_save(m) + penalty)
        yield "Survival", signed(m.part(Bonuses).survival + penalty)
        yield "STR", str(scores.strength)
        yield "CON", str(scores.constitution)

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        track = m.track(Exhaustion)
        if track.level and is_2014(m):
            yield "E8", f"Exhaustion {track.level}: {', '.join(costs(track.level, m))}."
        yield "E4", _about_rest(app, track, m)
        for waiting, course in zip(want.waiting_levels(track, m), ("food", "water"), strict=True):
            if waiting:
                yield (
                    "E5",
                    f"{counted(waiting, 'level')} cannot go before a full ration of {course}.",
                )
        if days := track.lean_halves / 2 if is_2014(m) else m.member.food.days_without:
            lasts = counted(want.days_lasted(m), "day")
            yield (
                "E8" if is_2014(m) else "E5",
                f"{counted(days, 'day')} without food. Each day after {lasts} gives a level.",
            )

    def buttons(self, app: App, m: Moment) -> Node:
        level = m.track(Exhaustion).level
        more = do("SetLevel", who=m.who, level=level + 1)
        return [
            tap("Add a level", show("sixth-level", who=m.who) if level + 1 == DEADLY else more),
            tap("Remove a level", do("SetLevel", who=m.who, level=level - 1)) if level else None,
        ]

    def remedies(self, app: App, m: Moment, rule: str) -> Node:
        return rule == "E5" and feed_now(app, m)
