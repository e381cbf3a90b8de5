"""What AD&D asks for: a member's sheet, an overrule and the switches."""

import re

from htpy import Node

from wayworn.core.clock import TURN
from wayworn.party.member import Member
from wayworn.party.people import Character, read_strength
from wayworn.rules.adnd import fatigue
from wayworn.rules.adnd.fatigue import Fatigue, SetFatigue
from wayworn.rules.adnd.sheet import Spellbook
from wayworn.rules.api.moment import Moment
from wayworn.ui.games.adnd.card import ABILITIES
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.kit.game_screen import OverruleForm, SheetForm
from wayworn.ui.kit.sheet_fields import class_field, movement, vitals
from wayworn.ui.kit.widgets import worded
from wayworn.ui.runtime.app import App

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


class AdndForm(SheetForm):
    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return (
            {"class": class_field(form), "level": form.number("sheet.level", "Level")}
            | {"strength": form.text("strength", "STR", "narrow", placeholder="18/76")}
            | {
                name: form.number(f"sheet.scores.{name}", short)
                for name, short in ABILITIES.items()
            }
            | vitals(form)
        )

    def values(self, member: Member) -> Fields:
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


class AdndOverrule(OverruleForm):
    action = SetFatigue

    def values(self, m: Moment) -> Fields:
        track = m.track(Fatigue)
        return {
            "condition": track.stage,
            "strenuous_turns": track.exerted // TURN,
            "checks_passed": track.checks_passed,
            "turns_rested": track.rested // TURN,
        }

    def fields(self, app: App, form: Form) -> Node:
        return [
            form.choice("condition", "Condition", worded(fatigue.DROP)),
            form.number("strenuous_turns", "Turns of strain", "half"),
            form.number("checks_passed", "Checks passed", "half"),
            form.number("turns_rested", "Turns rested", "half"),
        ]


def option_boxes(app: App, form: Form) -> Node:
    ordinary = {"holds": "Holds the count", "clears": "Clears the count"}
    strength = {"to-16": "Drops to 16", "two-rows": "Drops two table rows"}
    return [
        form.tick("starving", "Hunger and thirst harm characters"),
        form.choice("ordinary_activity", "Ordinary activity", ordinary, "wide"),
        form.choice("exceptional_strength", "Exceptional strength", strength, "wide"),
        form.fold(
            form.mark(),
            "Figures from a single source",
            form.number("wsg_fails_from", "WSG checks fail from", "half"),
            form.number("endurance_multiplies", "Endurance multiplies by", "half"),
            form.text("wisdom_for_6th_and_7th*", "WIS for 6th- and 7th-level spells"),
            form.text("intelligence_for_4th_to_9th*", "INT for 4th- to 9th-level spells"),
            [form.text(f"godlike_{name}*", f"{text}: 19 to 25") for name, text in GODLIKE.items()],
        ),
    ]
