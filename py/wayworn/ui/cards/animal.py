"""Land animals (B, R)."""

from collections.abc import Iterator
from copy import copy
from typing import get_args

from htpy import Node

from wayworn.clock import DAY, HOUR, until_dawn
from wayworn.party.activity import WORK
from wayworn.party.beasts import Family, Trigger
from wayworn.party.standing import Standing
from wayworn.rules.animals import crisis, hunger, pace, stamina
from wayworn.rules.animals.mood import TEMPERS, Mood
from wayworn.rules.animals.notes import notes
from wayworn.rules.animals.overrule import SetAnimal
from wayworn.rules.animals.species import LAND
from wayworn.rules.animals.tracks import Crisis, Hunger, Stamina, is_fatigued
from wayworn.rules.moment import Moment
from wayworn.ui.cards import animal_facts
from wayworn.ui.cards.base import Card, Fact, Figure, Glance, Meter, Tag
from wayworn.ui.cards.beast_fields import LOADS, beast_fields, species_fold
from wayworn.ui.controls import Form, picker
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields
from wayworn.ui.panels.stable import stable_panel
from wayworn.ui.widgets import do, show, tap, worded, words


class AnimalCard(Card):
    rules = ("animals",)
    sheets = ("animal",)
    overrule = SetAnimal

    def glance(self, desk: Desk, m: Moment, standing: Standing, glance: Glance) -> None:
        glance.numbers.append(f"move {standing.move:g}″ · AC {standing.ac}")
        if m.track(Crisis).exhausted:
            _glance_at_crisis(desk, m, glance)
        else:
            _glance_at_work(desk, m, glance)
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
        if mood.worsens_in and not desk.hides_secrets:
            glance.expects(desk, mood.worsens_in, mood.heading_for)
        elif mood.temper in ("excited", "agitated"):
            glance.dues.append((0, "needs calming"))
        if mood.panic_left:
            glance.expects(desk, mood.panic_left, "panic ends")
        if any(note.applies for note in notes(m)):
            glance.tags.append(Tag("see note", "plain"))

    def figures(self, desk: Desk, m: Moment, standing: Standing) -> Iterator[Figure]:
        normal, most = pace.capacity(m)
        yield "Move", f"{standing.move:g}″"
        yield "AC", str(standing.ac)
        yield "Load", str(pace.band(m) if m.animal.weight is None else m.animal.weight)
        yield "Normal", str(normal)
        yield "Max", str(most)

    def facts(self, desk: Desk, m: Moment, standing: Standing) -> Iterator[Fact]:
        yield from animal_facts.of_crisis(desk, m)
        yield from animal_facts.of_work(desk, m)
        yield from animal_facts.of_hunger(desk, m)
        yield from animal_facts.of_mood(desk, m)
        for note in notes(m):
            yield note.rule, f"{'Now: ' * note.applies}{note.text}"

    def buttons(self, desk: Desk, m: Moment) -> Node:
        return [
            load_picker(m),
            tap("Startle", show("startle", who=m.who)),
            tap("Quirks", show("quirks", who=m.who)),
        ]

    def remedies(self, desk: Desk, m: Moment, rule: str) -> Node:
        starving = rule == "B11" and hunger.is_failing(m.track(Hunger))
        return starving and tap(f"Feed now: {m.member.name}", do("Feed", who=m.who))

    def panel(self, desk: Desk) -> Node:
        return stable_panel(desk)

    def sheet_fields(self, desk: Desk, form: Form, kind: str) -> dict[str, Node]:
        fields = beast_fields(form, LAND)
        if form.value("sheet.species.family") == "dog":
            fields["dogs"] = form.number("sheet.dogs", "Dogs")
        fields["figures"] = species_fold(
            form,
            form.mark(),
            [
                form.text(f"sheet.species.{ground}*", f"Rates, {words(ground).lower()}", "half")
                for ground in ("normal", "rugged")
            ],
            form.text("sheet.species.very_rugged*", "Rates, very rugged", "half"),
            form.choice("sheet.species.family", "Notes as for", worded(get_args(Family))),
            form.number("sheet.species.food_tolerance", "Days it bears hunger", "half"),
            form.number("sheet.species.water_tolerance", "Days it bears thirst", "half"),
            form.number("sheet.species.reserve_days", "Days of reserves", "half"),
            form.number("sheet.species.warm_water", "More water over 50 °F", "half"),
            [
                form.text(f"sheet.species.{to}*", f"Reaction: {to}", "half")
                for to in get_args(Trigger)
            ],
        )
        return fields

    def rare_fields(self, desk: Desk, form: Form, kind: str) -> dict[str, Node]:
        return {
            "grazes": form.tick("sheet.grazes", "Grazes outdoors, and so needs no fodder"),
            "campfire": form.tick("sheet.used_to_campfire", "Used to a campfire"),
            "noise": form.tick("sheet.used_to_noise", "Used to familiar noise, such as battle"),
        }

    def overrule_values(self, m: Moment) -> Fields:
        track = m.track(Stamina)
        return {
            "condition": m.standing.condition,
            "hours_worked": track.worked // HOUR,
            "hours_overworked": track.overworked // HOUR,
            "hours_rested": track.rest.done // HOUR,
            "hunger": m.track(Hunger).stage,
            "temper": m.track(Mood).temper,
        }

    def overrule_fields(self, desk: Desk, form: Form) -> Node:
        return [
            form.choice("condition", "Condition", worded(("fresh", "fatigued", "exhausted"))),
            form.choice("hunger", "Hunger", worded(hunger.STAGES)),
            form.choice("temper", "Mood", worded(TEMPERS)),
            form.number("hours_worked", "Hours worked", "half"),
            form.number("hours_overworked", "Hours past its limit", "half"),
            form.number("hours_rested", "Hours rested", "half"),
        ]

    def option_fields(self, desk: Desk, form: Form) -> Node:
        counts = {"overspent": "Only overspent points", "every-hour": "Every hour"}
        return [
            desk.uses("travel-points")
            and form.choice("with_travel_points", "What counts as work", counts, "wide"),
            form.fold(
                form.mark(),
                "Figures from a single source",
                form.number("inches_per_safe_hour", "Inches of rate a safe hour", "half"),
                form.number("most_safe_hours", "Most safe hours", "half"),
                form.text("missing_dog_costs*", "Loads lost for a sled dog", "half"),
                form.number("three_missing_dogs_cost", "Rate lost for three dogs", "half"),
                form.text("hourly_chance*", "Hourly % on normal, rugged and very rugged ground"),
                form.number(
                    "heavy_flight_loses_one_in", "A heavy load cuts flight by 1 in", "wide"
                ),
            ),
        ]


def load_picker(m: Moment) -> Node:
    sheet = m.animal if m.member.sheet.kind == "animal" else m.flyer
    does = do("amend", who=m.who, **{"sheet.weight": ""})
    if sheet.weight is None:
        return picker("Load", "sheet.load", LOADS, sheet.load, does)
    return picker("Load", "sheet.load", {None: f"{sheet.weight} gp"} | LOADS, None, does)


def _glance_at_crisis(desk: Desk, m: Moment, glance: Glance) -> None:
    track = m.track(Crisis)
    hour = crisis.CRITICAL_HOURS - track.critical_hours
    glance.gauge(Meter(hour, crisis.CRITICAL_HOURS, "bad"))
    if track.collapsed:
        glance.tags.append(Tag("Collapsed", "bad"))
    if track.dies_in and not desk.hides_secrets:
        glance.expects(desk, track.dies_in, "dies")
    elif track.critical_hours:
        glance.expects(desk, HOUR - track.elapsed, f"critical hour {hour + 1} of 8 ends")
    else:
        glance.expects(desk, crisis.least_time_left(track), "mended")


def _glance_at_work(desk: Desk, m: Moment, glance: Glance) -> None:
    track, want, working = m.track(Stamina), m.track(Hunger), m.activity in WORK
    if is_fatigued(m):
        glance.gauge(Meter(track.rest.done, stamina.rest_needed(track), "worn"))
    else:
        glance.gauge(Meter(pace.safe_time(m) - track.worked, pace.safe_time(m)))
    if hunger.is_failing(want):
        glance.expects(desk, DAY - want.failing, "dies unless fed")
    elif working and is_fatigued(m):
        risk = f"{stamina.next_exhaustion_chance(track)}% exhaustion"
        glance.expects(desk, HOUR - track.exhaustion.worked, risk)
    elif working and stamina.safe_left(track, m) == 0:
        risk = f"{stamina.next_fatigue_chance(track, m)}% fatigue"
        glance.expects(desk, HOUR - track.fatigue.worked, risk)
    elif m.resting and (owed := desk.play.rest_owed(m)):
        glance.expects_after_rest(desk, m, owed, "rested")
    else:
        _glance_at_safety(desk, m, glance)


def _glance_at_safety(desk: Desk, m: Moment, glance: Glance) -> None:
    """What its present work, or else a march, would bring."""
    play, at_work = desk.play, copy(m)
    at_work.activity = m.activity if m.activity in WORK else "march"
    obstacles = (tracker.hindrance(track, at_work) for tracker, track in play.tracked(m.who))
    safe, until_meal = play.safe_for(at_work), until_dawn(play.now)
    if obstacle := next(filter(None, obstacles), None):
        glance.numbers.append(obstacle.reason.removeprefix("is "))
    elif safe is None:
        return
    elif not safe:
        glance.numbers.append("any work is a risk")
    elif safe > until_meal and m.who in desk.figures.going_short:
        glance.numbers.append("safe until dawn, when it goes short")
    elif m.activity in WORK:
        glance.expects(desk, safe, "safe limit")
    else:
        glance.numbers.append(f"safe for {desk.span(safe)}")
