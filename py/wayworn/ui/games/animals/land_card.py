"""Land animals (B, R)."""

from collections.abc import Iterator
from copy import copy

from htpy import Node

from wayworn.core.clock import DAY, HOUR, until_dawn
from wayworn.party.activity import WORK
from wayworn.party.standing import Standing
from wayworn.rules.animals import crisis, hunger, pace, stamina
from wayworn.rules.animals.mood import Mood
from wayworn.rules.animals.notes import notes
from wayworn.rules.animals.tracks import Crisis, Hunger, Stamina, is_fatigued
from wayworn.rules.api.moment import Moment
from wayworn.ui.games.animals import explanations
from wayworn.ui.games.animals.panel import for_them_all
from wayworn.ui.kit.beast_fields import load_picker
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Meter, Tag
from wayworn.ui.kit.feeding import feed_now
from wayworn.ui.kit.widgets import show, tap, words
from wayworn.ui.runtime.app import App
from wayworn.world.route import MILE


class AnimalCard(Card):
    sheets = ("animal",)
    minds_meals = True

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        glance.numbers.append(f"move {standing.move:g}″ · AC {standing.ac}")
        if m.track(Crisis).exhausted:
            _glance_at_crisis(app, m, glance)
        else:
            _glance_at_work(app, m, glance)
        want, mood = m.track(Hunger), m.track(Mood)
        if want.stage != "sound":
            glance.tags.append(
                Tag(words(want.stage), "worn" if want.stage == "weakened" else "bad")
            )
        if pace.band(m) == "overloaded":
            glance.tags.append(Tag("Overloaded", "bad"))
        if mood.temper != "calm":
            glance.tags.append(
                Tag(words(mood.temper), "worn" if mood.temper == "excited" else "bad")
            )
        if mood.worsens_in and not app.hides_secrets:
            glance.expects(app, mood.worsens_in, mood.heading_for)
        if mood.panic_left:
            glance.expects(app, mood.panic_left, "panic ends")
        if any(note.applies for note in notes(m)):
            glance.tags.append(Tag("see note", "plain"))

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        normal, most = pace.capacity(m)
        yield "Move", f"{standing.move:g}″"
        yield "AC", str(standing.ac)
        if not app.play.uses_loads:
            yield "Load", str(pace.band(m) if m.animal.weight is None else m.animal.weight)
        yield "Normal", str(normal)
        yield "Max", str(most)

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        yield from explanations.of_crisis(app, m)
        yield from explanations.of_work(app, m)
        yield from explanations.of_hunger(app, m)
        yield from explanations.of_mood(app, m)
        for note in notes(m):
            yield note.rule, f"{'Now: ' * note.applies}{note.text}"

    def buttons(self, app: App, m: Moment) -> Node:
        return [
            load_picker(app, m),
            for_them_all(app, m),
            tap("Quirks", show("quirks", who=m.who)),
        ]

    def remedies(self, app: App, m: Moment, rule: str) -> Node:
        starving = rule == "B11" and hunger.is_failing(m.track(Hunger))
        return starving and feed_now(app, m)


def _glance_at_crisis(app: App, m: Moment, glance: Glance) -> None:
    track = m.track(Crisis)
    hour = crisis.CRITICAL_HOURS - track.critical_hours
    glance.gauge(Meter("crisis", hour, crisis.CRITICAL_HOURS, "bad"))
    if track.collapsed:
        glance.tags.append(Tag("Collapsed", "bad"))
    if track.dies_in and not app.hides_secrets:
        glance.expects(app, track.dies_in, "dies", deadly=True)
    elif track.critical_hours:
        glance.expects(app, HOUR - track.elapsed, f"critical hour {hour + 1} of 8 ends")
    else:
        glance.expects(app, crisis.least_time_left(track), "mended")


def _glance_at_work(app: App, m: Moment, glance: Glance) -> None:
    track, want, working = m.track(Stamina), m.track(Hunger), m.activity in WORK
    if is_fatigued(m):
        glance.gauge(Meter("rest", track.rest.done, stamina.rest_needed(track), "worn"))
    else:
        safe = pace.safe_time(m)
        glance.gauge(Meter("work", safe - track.worked, safe, builds_up=True))
    glance.by_rounds |= m.track(Mood).temper != "calm" or bool(m.track(Mood).cause)
    if hunger.is_failing(want):
        glance.expects(app, DAY - want.failing, "dies unless fed", deadly=True)
    elif working and is_fatigued(m):
        risk = f"{stamina.next_exhaustion_chance(track)}% exhaustion"
        glance.expects(app, HOUR - track.exhaustion.worked, risk)
    elif working and stamina.safe_left(track, m) == 0:
        risk = f"{stamina.next_fatigue_chance(track, m)}% fatigue"
        glance.expects(app, HOUR - track.fatigue.worked, risk)
    elif m.resting and (owed := app.play.rest_owed(m)):
        glance.expects_after_rest(app, m, owed)
    else:
        _glance_at_safety(app, m, glance)


def _glance_at_safety(app: App, m: Moment, glance: Glance) -> None:
    """What its present work, or else a march, would bring."""
    play, at_work = app.play, copy(m)
    at_work.activity = m.activity if m.activity in WORK else "march"
    obstacles = (tracker.hindrance(track, at_work) for tracker, track in play.tracked(m.who))
    safe, until_meal = play.safe_work(at_work), until_dawn(play.now)
    if obstacle := next(filter(None, obstacles), None):
        glance.numbers.append(obstacle.reason)
    elif safe is None:
        return
    elif not safe:
        glance.numbers.append("any work is a risk")
    elif safe > until_meal and m.who in app.derived.going_short:
        glance.numbers.append("safe until dawn, when it goes short")
    elif m.activity in WORK:
        glance.expects(app, safe, "safe limit")
    else:
        here = " on this ground" * _ground_changes(app, m, safe)
        glance.numbers.append(f"safe for {app.span(safe)}{here}")


def _ground_changes(app: App, m: Moment, seconds: int) -> bool:
    """Along the route, within as far as it could go in that time."""
    reach = app.play.way.own_speed(app.play, m) * MILE * seconds / HOUR
    for leg in app.play.group(m.member.group).travel.route:
        if not leg.begun and (leg.terrain or app.play.land(leg.land).going) != m.scene.terrain:
            return True
        if (reach := reach - leg.left) <= 0:
            break
    return False
