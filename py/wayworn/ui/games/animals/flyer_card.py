"""Flying mounts (F)."""

from collections.abc import Iterator

from htpy import Node

from wayworn.core.clock import TURN
from wayworn.party.member import Member
from wayworn.party.standing import Standing
from wayworn.rules.animals import flight
from wayworn.rules.animals.flight import Flight
from wayworn.rules.animals.overrule import SetFlyer
from wayworn.rules.animals.species import wings
from wayworn.rules.api.moment import Moment
from wayworn.ui.games.animals import species_boxes
from wayworn.ui.games.animals.panel import for_them_all
from wayworn.ui.kit.beast_fields import beast_fields, load_picker, species_fold
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Meter, Tag
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.game_screen import OverruleForm, SheetForm
from wayworn.ui.kit.widgets import show, tap
from wayworn.ui.runtime.app import App


def _turns(app: App) -> str:
    return "Turns" if app.turns else "Tens of minutes"


class FlyerCard(Card):
    sheets = ("flyer",)

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        track = m.track(Flight)
        safe, owed = flight.safe_left(track, m), app.play.rest_owed(m)
        glance.numbers.append(f"fly {standing.move:g}″")
        if track.fatigued:
            glance.gauge(Meter("rest", track.rested, flight.rest_needed(track, m), "worn"))
        else:
            glance.gauge(Meter("flight", safe, flight.safe_time(m), builds_up=True))
        if m.activity == "fly":
            glance.tags.append(
                Tag(f"Aloft, {m.flyer.altitude_yards} yd", "good" if safe else "worn")
            )
            if safe:
                glance.expects(app, safe, "safe limit")
            else:
                glance.expects(app, TURN - track.at_risk, f"{10 * flight.tires_on(m)}% fatigue")
        elif owed:
            glance.expects_after_rest(app, m, owed)
        elif flight.band(m) == "overloaded":
            glance.tags.append(Tag("Overloaded", "bad"))
        else:
            glance.numbers.append(f"safe aloft for {app.span(safe)}")

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        species = m.flyer.species
        yield "Fly", f"{standing.move:g}″"
        yield "Class", wings(species).manoeuvrability
        yield "AC", str(standing.ac)
        if not app.play.uses_loads:
            yield "Load", str(flight.band(m) if m.flyer.weight is None else m.flyer.weight)
        yield "Normal", str(species.normal_load)
        yield "Max", str(species.max_load)

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        track, name = m.track(Flight), m.flyer.species.name
        safe, whole = app.span(flight.safe_left(track, m)), app.span(flight.safe_time(m))
        yield "F1", f"{name}: {whole} safe aloft with this load, and {safe} left."
        yield "F2", f"Past that, {10 * flight.tires_on(m)}% to tire every 10 minutes."
        if owed := app.play.rest_owed(m):
            rule = "F7" if track.fatigued else "F4" if track.overran else "F3"
            yield (
                rule,
                f"Owed {app.span(owed)} of {'rest' if rule == 'F3' else 'unbroken rest'}.",
            )
        yards = flight.dive_yards(m)
        fate = f"dives {yards} yards, and its riders are hurt" if yards else "lands safely"
        yield "F5", f"If it tires at {m.flyer.altitude_yards} yards it {fate}."

    def buttons(self, app: App, m: Moment) -> Node:
        return [
            load_picker(app, m),
            for_them_all(app, m),
            tap("Altitude", show("altitude", who=m.who)),
        ]


class FlyerForm(SheetForm):
    sheets = ("flyer",)

    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        classes = {letter: letter for letter in "ABCDE"}
        return beast_fields(app, form, kind) | {
            "altitude": form.number("sheet.altitude_yards", "Altitude (yards)", "half"),
            "figures": species_fold(
                form,
                form.mark(),
                form.text("sheet.species.rates*", "Rates, normal and heavy", "half"),
                form.choice("sheet.species.manoeuvrability", "Manoeuvrability", classes),
                form.number("sheet.species.safe_turns", f"{_turns(app)} aloft", "half"),
                form.number("sheet.species.rest_turns", f"{_turns(app)} of rest", "half"),
            ),
        }

    def values(self, member: Member) -> Fields:
        return species_boxes.values(member)

    def read_boxes(self, member: Member, fields: Fields) -> None:
        species_boxes.read_boxes(member, fields)

    def rare_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return {"grazes": form.tick("sheet.grazes", "Feeds itself outdoors")}


class FlyerOverrule(OverruleForm):
    sheets = ("flyer",)
    action = SetFlyer

    def values(self, m: Moment) -> Fields:
        track = m.track(Flight)
        return {
            "condition": "fatigued" if track.fatigued else "fresh",
            "turns_flown": track.flown // TURN,
            "turns_rested": track.rested // TURN,
        }

    def fields(self, app: App, form: Form) -> Node:
        return [
            form.choice("condition", "Condition", {"fresh": "Fresh", "fatigued": "Fatigued"}),
            form.number("turns_flown", f"{_turns(app)} flown", "half"),
            form.number("turns_rested", f"{_turns(app)} rested", "half"),
        ]
