"""Land animals (B, R)."""

from collections.abc import Iterator
from copy import copy
from typing import get_args

from htpy import Node

from wayworn.core.clock import DAY, HOUR, until_dawn
from wayworn.core.rulings import Ruling
from wayworn.party.activity import WORK
from wayworn.party.beasts import Animal
from wayworn.party.member import Member
from wayworn.party.standing import Standing
from wayworn.rules.animals import crisis, hunger, pace, stamina
from wayworn.rules.animals.breeds import Family, Trigger
from wayworn.rules.animals.mood import TEMPERS, Mood
from wayworn.rules.animals.notes import notes
from wayworn.rules.animals.overrule import SetAnimal
from wayworn.rules.animals.sheet import Zone
from wayworn.rules.animals.species import breed
from wayworn.rules.animals.tracks import Crisis, Hunger, Stamina, is_fatigued
from wayworn.rules.api.moment import Moment
from wayworn.rules.common import events
from wayworn.ui.games.animals import explanations, species_boxes
from wayworn.ui.games.animals.panel import fright, stable_panel
from wayworn.ui.kit.beast_fields import beast_fields, load_picker, species_fold
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Meter, Tag
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.widgets import do, show, tap, worded, words
from wayworn.ui.runtime.app import App


class AnimalCard(Card):
    sheets = ("animal",)
    overrule = SetAnimal
    tiring, minds_meals = "march", True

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
        elif mood.temper in ("excited", "agitated"):
            glance.dues.append((0, mood.temper))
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
            tap("Startle", show("startle", who=m.who)),
            tap("Quirks", show("quirks", who=m.who)),
        ]

    def remedies(self, app: App, m: Moment, rule: str) -> Node:
        starving = rule == "B11" and hunger.is_failing(m.track(Hunger))
        return starving and tap(f"Feed now: {m.member.name}", do("Feed", who=m.who))

    def banner(self, app: App) -> Node:
        return fright(app)

    def offer(self, app: App, news: list[Ruling]) -> Node:
        """J4."""
        changed = any(one.event in (events.J1_DAY.id, events.J4_SET.id) for one in news)
        exposed = app.group.scene.place == "wilderness" and any(
            m.member.sheet.kind == "animal" for m in app.here
        )
        stormy = changed and exposed and "storm" in app.play.weather.effects
        return stormy and tap("Startle the animals", do("Startle", trigger="weather"))

    def panel(self, app: App) -> Node:
        return stable_panel(app)

    def sheet_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        fields = beast_fields(app, form, kind)
        if form.value("sheet.species.family") == "dog":
            fields["dogs"] = form.number("sheet.dogs", "Dogs")
        fields["figures"] = species_fold(
            form,
            form.mark(),
            form.text("sheet.species.rates*", "Rates, normal", "half"),
            form.text("sheet.species.rugged*", "Rates, rugged", "half"),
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

    def sheet_values(self, member: Member) -> Fields:
        return species_boxes.values(member)

    def read_boxes(self, member: Member, fields: Fields) -> None:
        species_boxes.read_boxes(member, fields)

    def rare_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return {
            "grazes": form.tick("sheet.grazes", "Grazes outdoors, and so needs no fodder"),
            "campfire": form.tick("temperament.used_to_campfire", "Used to a campfire"),
            "noise": form.tick(
                "temperament.used_to_noise", "Used to familiar noise, such as battle"
            ),
        }

    def scene_fields(self, app: App, form: Form) -> Node:
        sheets = (member.sheet for member in app.campaign.members)
        species = [breed(sheet.species) for sheet in sheets if isinstance(sheet, Animal)]
        yak = any(each.family == "yak" for each in species)
        return [
            yak and form.choice("climate.zone", "Climate", worded(get_args(Zone))),
            (yak or any(each.warm_water for each in species))
            and form.signed("climate.high_fahrenheit", "The day's high (°F)", "half"),
        ]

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

    def overrule_fields(self, app: App, form: Form) -> Node:
        return [
            form.choice("condition", "Condition", worded(("fresh", "fatigued", "exhausted"))),
            form.choice("hunger", "Hunger", worded(hunger.STAGES)),
            form.choice("temper", "Mood", worded(TEMPERS)),
            form.number("hours_worked", "Hours worked", "half"),
            form.number("hours_overworked", "Hours past its limit", "half"),
            form.number("hours_rested", "Hours rested", "half"),
        ]

    def option_fields(self, app: App, form: Form) -> Node:
        counts = {"overspent": "Only overspent points", "every-hour": "Every hour"}
        return [
            app.play.meters_travel
            and form.choice("with_travel_points", "What counts as work", counts, "wide"),
            form.fold(
                form.mark(),
                "Figures from a single source",
                form.number("inches_per_safe_hour", "Inches of rate a safe hour", "half"),
                form.number("most_safe_hours", "Most safe hours", "half"),
                form.text("missing_dog_costs*", "Loads lost for a sled dog", "half"),
                form.number("three_missing_dogs_cost", "Rate lost for three dogs", "half"),
                form.row(
                    "hourly_chance", "Hourly % of fatigue", ("Normal", "Rugged", "Very rugged")
                ),
                form.number(
                    "heavy_flight_loses_one_in", "A heavy load cuts flight by 1 in", "wide"
                ),
            ),
        ]


def _glance_at_crisis(app: App, m: Moment, glance: Glance) -> None:
    track = m.track(Crisis)
    hour = crisis.CRITICAL_HOURS - track.critical_hours
    glance.gauge(Meter(hour, crisis.CRITICAL_HOURS, "bad"))
    if track.collapsed:
        glance.tags.append(Tag("Collapsed", "bad"))
    if track.dies_in and not app.hides_secrets:
        glance.expects(app, track.dies_in, "dies")
    elif track.critical_hours:
        glance.expects(app, HOUR - track.elapsed, f"critical hour {hour + 1} of 8 ends")
    else:
        glance.expects(app, crisis.least_time_left(track), "mended")


def _glance_at_work(app: App, m: Moment, glance: Glance) -> None:
    track, want, working = m.track(Stamina), m.track(Hunger), m.activity in WORK
    if is_fatigued(m):
        glance.gauge(Meter(track.rest.done, stamina.rest_needed(track), "worn"))
    else:
        glance.gauge(Meter(pace.safe_time(m) - track.worked, pace.safe_time(m)))
    if hunger.is_failing(want):
        glance.expects(app, DAY - want.failing, "dies unless fed")
    elif working and is_fatigued(m):
        risk = f"{stamina.next_exhaustion_chance(track)}% exhaustion"
        glance.expects(app, HOUR - track.exhaustion.worked, risk)
    elif working and stamina.safe_left(track, m) == 0:
        risk = f"{stamina.next_fatigue_chance(track, m)}% fatigue"
        glance.expects(app, HOUR - track.fatigue.worked, risk)
    elif m.resting and (owed := app.play.rest_owed(m)):
        glance.expects_after_rest(app, m, owed, "rested")
    else:
        _glance_at_safety(app, m, glance)


def _glance_at_safety(app: App, m: Moment, glance: Glance) -> None:
    """What its present work, or else a march, would bring."""
    play, at_work = app.play, copy(m)
    at_work.activity = m.activity if m.activity in WORK else "march"
    obstacles = (tracker.hindrance(track, at_work) for tracker, track in play.tracked(m.who))
    safe, until_meal = play.safe_for(at_work), until_dawn(play.now)
    if obstacle := next(filter(None, obstacles), None):
        glance.numbers.append(obstacle.reason.removeprefix("is "))
    elif safe is None:
        return
    elif not safe:
        glance.numbers.append("any work is a risk")
    elif safe > until_meal and m.who in app.derived.going_short:
        glance.numbers.append("safe until dawn, when it goes short")
    elif m.activity in WORK:
        glance.expects(app, safe, "safe limit")
    else:
        glance.numbers.append(f"safe for {app.span(safe)}")
