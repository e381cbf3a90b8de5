"""AD&D characters (A)."""

import re
from collections import Counter
from collections.abc import Iterator

from htpy import Node

from wayworn.core.clock import TURN
from wayworn.party.member import Member
from wayworn.party.people import Character, Scores, read_strength
from wayworn.party.standing import Standing
from wayworn.rules.adnd import abilities, fatigue
from wayworn.rules.adnd.effects import ORDINALS
from wayworn.rules.adnd.fatigue import Fatigue, SetFatigue
from wayworn.rules.adnd.options import AdndOptions
from wayworn.rules.adnd.sheet import Spellbook
from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Meter
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.kit.sheet_fields import class_field, movement, vitals
from wayworn.ui.kit.units import rate
from wayworn.ui.kit.widgets import signed, worded
from wayworn.ui.runtime.app import App

ABILITIES = {
    "intelligence": "INT",
    "wisdom": "WIS",
    "dexterity": "DEX",
    "constitution": "CON",
    "charisma": "CHA",
    "comeliness": "COM",
}
GODLIKE = {
    "hit": "STR to hit",
    "damage": "STR damage",
    "weight": "STR weight allowance",
    "missile": "DEX missiles",
    "ac": "DEX AC",
    "hp": "CON hp a die, for fighters",
    "spells": "WIS bonus spell levels, two a score",
    "reaction": "CHA reaction",
}


class AdndCard(Card):
    overrule = SetFatigue
    tiring = "exert"

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        track = m.track(Fatigue)
        gap, rest = fatigue.gap(track, m), _rest_left(track, m)
        glance.numbers.append(f"AC {standing.ac}")
        if track.stage == "fresh":
            glance.gauge(Meter(gap - track.exerted, gap))
        else:
            tone = "worn" if track.stage == "fatigued" else "bad"
            glance.gauge(Meter(track.rested, track.rest_needed, tone))
        if m.strenuous and track.stage != "exhausted":
            glance.expects(app, gap - track.exerted, "CON check")
        elif m.resting and not track.clear:
            then = "rally check" if track.stage == "exhausted" else "rested"
            glance.expects_after_rest(app, m, rest, then)
        elif not track.clear:
            glance.numbers.append(f"needs {app.span(rest)} of rest")

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        scores = standing.scores or m.character.scores
        worth = abilities.worth(scores, m.table.options(AdndOptions))
        yield "STR", scores.written_strength
        for name, short in ABILITIES.items():
            yield short, str(getattr(scores, name))
        yield "AC", str(standing.ac)
        if app.play.uses_loads:
            yield "Move", rate(app.play, standing.move)
        yield "Melee", signed(standing.hit)
        yield "Missile", signed(standing.hit - worth.hit + worth.missile)
        yield "Damage", signed(standing.damage)
        yield "Saves", signed(standing.save)
        yield "Vs mind", signed(standing.save + worth.mind_save)
        yield "Shock", f"{worth.system_shock}%"

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        track, scores = m.track(Fatigue), standing.scores or m.character.scores
        rest, needs = app.span(_rest_left(track, m)), fatigue.target(track, m)
        if track.stage == "exhausted":
            yield "A8", f"After {rest} of unbroken rest, {needs} or less on a d20 to rally."
        else:
            effort = app.span(fatigue.gap(track, m) - track.exerted)
            rule = "A2" if track.stage == "fresh" else "A6"
            yield rule, f"Next CON check after {effort} of strain: {needs} or less on a d20."
        if track.stage == "fatigued":
            yield "A7", f"Recovers after {rest} of unbroken rest."
        elif track.stage == "fresh" and not track.clear:
            yield "A4" if track.checks_passed else "A3", f"Unbroken rest clears that in {rest}."
        if lost := m.member.max_hp - standing.max_hp:
            yield "A9", f"The lower CON costs {lost} hp until it recovers."
        if track.stage != "fresh":
            worth = abilities.worth(scores, m.table.options(AdndOptions))
            weight, reaction = signed(worth.weight_gp), signed(worth.reaction)
            yield "A5", f"Weight allowance {weight} gp, reactions {reaction}%. No henchman deserts."
        yield from _spells(m, scores)

    def sheet_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return (
            {"class": class_field(form), "level": form.number("sheet.level", "Level")}
            | {"strength": form.text("strength", "STR", "narrow", placeholder="18/76")}
            | {
                name: form.number(f"sheet.scores.{name}", short)
                for name, short in ABILITIES.items()
            }
            | vitals(form)
        )

    def sheet_values(self, member: Member) -> Fields:
        assert isinstance(member.sheet, Character)
        spells = (f"{spell.level} {spell.name}" for spell in member.part(Spellbook).spells)
        return {"strength": member.sheet.scores.written_strength, "spells": "\n".join(spells)}

    def read_boxes(self, member: Member, fields: Fields) -> None:
        errors = {}
        for box, read in (("strength", _strength), ("spells", _spell_list)):
            try:
                fields |= read(fields.pop(box)) if box in fields else {}
            except ValueError as error:
                errors[box] = str(error)
        if errors:
            raise Wrong(errors)

    def rare_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        burdens = {"none": "Unencumbered", "encumbered": "Encumbered", "severe": "Severely"}
        spells = "Memorised cleric spells, one a line, level first"
        typed = not app.play.uses_loads and form.choice("sheet.encumbrance", "Encumbrance", burdens)
        return {
            "encumbrance": typed,
            **movement(form, lambda feet: f"{feet * 3 / 10:g}″"),
            "skill": form.tick("sheet.endurance_skill", "Endurance proficiency"),
            "spells": form.lines("spells", spells, placeholder="1 Bless\n2 Hold Person"),
        }

    def overrule_values(self, m: Moment) -> Fields:
        track = m.track(Fatigue)
        return {
            "condition": track.stage,
            "strenuous_turns": track.exerted // TURN,
            "checks_passed": track.checks_passed,
            "turns_rested": track.rested // TURN,
        }

    def overrule_fields(self, app: App, form: Form) -> Node:
        return [
            form.choice("condition", "Condition", worded(fatigue.DROP)),
            form.number("strenuous_turns", "Turns of strain", "half"),
            form.number("checks_passed", "Checks passed", "half"),
            form.number("turns_rested", "Turns rested", "half"),
        ]

    def option_fields(self, app: App, form: Form) -> Node:
        ordinary = {"holds": "Holds the count", "clears": "Clears the count"}
        strength = {"to-16": "Drops to 16", "two-rows": "Drops two table rows"}
        return [
            form.choice("ordinary_activity", "Ordinary activity", ordinary, "wide"),
            form.choice("exceptional_strength", "Exceptional strength", strength, "wide"),
            form.fold(
                form.mark(),
                "Figures from a single source",
                form.number("wsg_fails_from", "WSG checks fail from", "half"),
                form.number("endurance_multiplies", "Endurance multiplies by", "half"),
                form.text("wisdom_for_6th_and_7th*", "WIS for 6th- and 7th-level spells"),
                form.text("intelligence_for_4th_to_9th*", "INT for 4th- to 9th-level spells"),
                [
                    form.text(f"godlike_{name}*", f"{text}: 19 to 25")
                    for name, text in GODLIKE.items()
                ],
            ),
        ]


def _rest_left(track: Fatigue, m: Moment) -> int:
    """A sentry's rest so far is as good as broken."""
    return track.rest_needed - (0 if m.on_watch else track.rested)


def _spells(m: Moment, scores: Scores) -> Iterator[Explanation]:
    sheet, options = m.character, m.table.options(AdndOptions)
    if sheet.character_class == "cleric":
        bonus = Counter(abilities.bonus_spells(sheet, scores.wisdom, options))
        slots = ", ".join(f"{n} × {ORDINALS[level]}" for level, n in bonus.items()) or "none"
        highest = abilities.highest_cleric_spell(sheet.level, scores.wisdom, options)
        failure = abilities.worth(scores, options).spell_failure
        cap = f" Spells up to {ORDINALS[highest]} level." if sheet.level > 10 else ""
        yield "A10", f"Bonus spells: {slots}. Spell failure {failure}%.{cap}"
        if spells := m.part(Spellbook).spells:
            yield "A10", f"Memorised: {', '.join(spell.name for spell in spells)}."
    elif sheet.character_class in ("magic-user", "illusionist"):
        highest = abilities.highest_magic_user_spell(scores.intelligence, options)
        allows = f"spells up to {ORDINALS[highest]} level" if highest else "no spells"
        yield "A5", f"INT {scores.intelligence} allows {allows}."


def _strength(typed: str) -> Fields:
    strength, exceptional = read_strength(typed)
    return {"sheet.scores.strength": strength, "sheet.scores.exceptional": exceptional}


def _spell_list(typed: str) -> Fields:
    lines = [line for line in typed.splitlines() if line.strip()]
    found = [
        re.fullmatch(r"\s*([1-7])(?:st|nd|rd|th)?[\s:.,-]+(\S.{0,59}?)\s*", line[:200])
        for line in lines
    ]
    if not all(found) or len(lines) > 100:
        raise ValueError("Write each spell on its own line, level first: 1 Bless.")
    return {"spellbook.spells": [{"level": one[1], "name": one[2]} for one in found if one]}
