"""Going without, on a character's row and forms (A11 to A13)."""

from collections.abc import Iterator

from htpy import Node

from wayworn.core.clock import counted
from wayworn.party.standing import Standing
from wayworn.rules.adnd import starvation
from wayworn.rules.adnd.options import AdndOptions
from wayworn.rules.adnd.starvation import SetStarvation, Starvation
from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.card import Card, Explanation, Glance, Tag
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.feeding import feed_now
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.game_screen import OverruleForm, SheetForm
from wayworn.ui.kit.widgets import worded, words
from wayworn.ui.runtime.app import App


def _days(thirds: int) -> str:
    whole, part = divmod(thirds, 3)
    return f"{whole or ''}{' ⅓⅔'[part]} day{'s' * bool(whole)}" if part else counted(whole, "day")


class StarvationCard(Card):
    minds_meals = True

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        stage = starvation.stage_of(m)
        if stage != "sound":
            glance.tags.append(Tag(words(stage), "worn" if stage == "weakened" else "bad"))
        if stage == "incapacitated" and m.who in app.derived.going_short:
            glance.expects(app, m.until_dawn, "dies unless fed", deadly=True)
        elif stage == "incapacitated" and not m.member.fully_fed:
            glance.numbers.append("must eat and drink by dawn, or die")

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        if not starvation.is_on(m):
            return
        track, food, water = m.track(Starvation), m.member.food, m.member.water
        counts = {
            "food": (track.food.thirds(food), starvation.food_tolerance(m)),
            "water": (
                track.water.thirds(water),
                starvation.water_tolerance(m, unfed=food.by_dawn == "none"),
            ),
        }
        for course, (thirds, lasts) in counts.items():
            if thirds:
                yield "A11", f"{_days(thirds)} short of {course}, and can bear {lasts} unharmed."
        if track.stage == "incapacitated":
            yield "A13", "Dies at dawn unless restored, or fully fed and watered today."
        elif any(thirds >= 3 * lasts and thirds for thirds, lasts in counts.values()):
            needs = starvation.target(track, m)
            passes = f"needs {needs} or less on a d20" if needs > 0 else "will fail"
            yield "A12", f"The next check for going without {passes}."
        if track.stage != "sound":
            yield "A12", "Each day of full food and water is a step better."

    def remedies(self, app: App, m: Moment, rule: str) -> Node:
        return rule == "A13" and feed_now(app, m)


class ToleranceForm(SheetForm):
    def rare_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        if not app.play.options(AdndOptions).starving:
            return {}
        return {
            f"tolerance.{course}": form.number(
                f"tolerance.{course}", f"Days lasted without {course}", "half", placeholder="Book"
            )
            for course in ("food", "water")
        }


class StarvationOverrule(OverruleForm):
    action = SetStarvation

    def applies(self, m: Moment) -> bool:
        return starvation.is_on(m)

    def values(self, m: Moment) -> Fields:
        track = m.track(Starvation)
        return {"hunger": track.stage, "penalty": track.penalty, "modifier": track.modifier}

    def fields(self, app: App, form: Form) -> Node:
        return [
            form.choice("hunger", "Hunger and thirst", worded(starvation.STAGES)),
            form.number("penalty", "Off attacks and saves", "half"),
            form.number("modifier", "Added to its next check", "half"),
        ]
