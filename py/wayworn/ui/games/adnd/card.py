"""AD&D characters (A)."""

from collections import Counter
from collections.abc import Iterator

from wayworn.party.people import Scores
from wayworn.party.standing import Standing
from wayworn.rules.adnd import abilities, fatigue
from wayworn.rules.adnd.effects import ORDINALS
from wayworn.rules.adnd.fatigue import Fatigue
from wayworn.rules.adnd.options import AdndOptions
from wayworn.rules.adnd.sheet import Spellbook
from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Meter
from wayworn.ui.kit.widgets import signed
from wayworn.ui.runtime.app import App

ABILITIES = {
    "intelligence": "INT",
    "wisdom": "WIS",
    "dexterity": "DEX",
    "constitution": "CON",
    "charisma": "CHA",
    "comeliness": "COM",
}


class AdndCard(Card):
    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        track = m.track(Fatigue)
        gap, rest = fatigue.gap(track, m), _rest_left(track, m)
        glance.numbers.append(f"AC {standing.ac}")
        if track.stage == "fresh":
            glance.gauge(Meter("strain", gap - track.exerted, gap, builds_up=True))
        else:
            tone = "worn" if track.stage == "fatigued" else "bad"
            glance.gauge(Meter("rest", track.rested, track.rest_needed, tone))
        if m.strenuous and track.stage != "exhausted":
            glance.expects(app, gap - track.exerted, "CON check")
        elif m.resting and not track.clear:
            stage = "rally check" if track.stage == "exhausted" else ""
            glance.expects_after_rest(app, m, rest, stage)
        elif not track.clear:
            glance.numbers.append(f"needs {app.span(rest)} of rest")

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        scores = standing.scores or m.character.scores
        worth = abilities.worth(scores, m.options(AdndOptions))
        yield "STR", scores.written_strength
        for name, short in ABILITIES.items():
            yield short, str(getattr(scores, name))
        yield "AC", str(standing.ac)
        if app.play.uses_loads:
            yield "Move", app.play.way.rate(standing.move)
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
            rule = fatigue.rule_of_check(track, m)
            yield rule, f"Next CON check after {effort} of strain: {needs} or less on a d20."
        if track.stage == "fatigued":
            yield "A7", f"Recovers after {rest} of unbroken rest."
        elif track.stage == "fresh" and not track.clear:
            yield "A4" if track.checks_passed else "A3", f"Unbroken rest clears that in {rest}."
        if lost := m.member.max_hp - standing.max_hp:
            yield "A9", f"The lower CON costs {lost} hp until it recovers."
        if track.stage != "fresh":
            worth = abilities.worth(scores, m.options(AdndOptions))
            weight, reaction = signed(worth.weight_gp), signed(worth.reaction)
            yield "A5", f"Weight allowance {weight} gp, reactions {reaction}%. No henchman deserts."
        yield from _spells(m, scores)


def _rest_left(track: Fatigue, m: Moment) -> int:
    """A sentry's rest so far is as good as broken."""
    return track.rest_needed - (0 if m.on_watch else track.rested)


def _spells(m: Moment, scores: Scores) -> Iterator[Explanation]:
    sheet, options = m.character, m.options(AdndOptions)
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
