"""Die Hard Endurance (D)."""

from collections.abc import Iterator

from htpy import Node

from wayworn.core.clock import MINUTE
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.die_hard import endurance as rules
from wayworn.rules.die_hard.actions import SetEndurance
from wayworn.rules.die_hard.endurance import DieHardOptions, Endurance
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Meter
from wayworn.ui.kit.controls import Form, choose
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.sheet_fields import class_field, fighter_fields
from wayworn.ui.kit.widgets import do, show, tap, taps
from wayworn.ui.party.fight_panel import fight_panel
from wayworn.ui.runtime.app import App


class DieHardCard(Card):
    sheets = ("character", "monster")
    overrule = SetEndurance
    tiring = "fight"

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        track, full = m.track(Endurance), rules.full(m)
        now = rules.endurance(track, m)
        tone = "good" if now > 0 else "bad" if now <= -full else "worn"
        glance.gauge(Meter(now + full, 2 * full, tone, line=full))
        glance.tells(f"Endurance {now}/{rules.ceiling(track, m)}".replace("-", "−"))
        if now < 0 and f"AC {standing.ac}" not in glance.numbers:
            glance.numbers.append(f"AC {standing.ac}")
        if track.out_for:
            glance.expects(app, track.out_for, "wakes")
        elif m.activity == "fight" and now > -full:
            seconds = (now if now > 0 else now + full) * m.table.round_seconds - track.fought
            glance.dues.append((seconds, "exhausted" if now > 0 else "down"))
        elif m.resting and track.winded:
            glance.expects_after_rest(app, m, rules.BREATHER - track.rested, "breather")

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        track = m.track(Endurance)
        yield "End.", str(rules.endurance(track, m))
        yield "Ceiling", str(rules.ceiling(track, m))
        yield "Full", str(rules.full(m))
        yield "AC", str(standing.ac)
        if standing.scores:
            yield "CON", str(standing.scores.constitution)

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        track, full = m.track(Endurance), rules.full(m)
        if rules.endurance(track, m) <= 0:
            yield "D4", "Last in initiative, Weapon Mastery at Basic, and an INT check to cast."
        if not rules.is_down(track, m):
            yield "D5", f"A round of fighting costs 1. Goes down at −{full}."
        if track.winded:
            rest, back = app.span(rules.BREATHER - track.rested), rules.ceiling(track, m) - 1
            yield "D3", f"After {rest} of unbroken rest, Endurance and ceiling are {max(back, 0)}."
        elif track.lost > track.worn:
            yield (
                "D6",
                f"Sleep restores it to the ceiling in {app.span(rules.SLEEP - track.rested)}.",
            )
        if track.worn:
            yield "D3", f"A full rest takes another {app.span(rules.FULL_REST - track.rested)}."
        if track.marched_today:
            yield "D6", "Today's forced march lowers the ceiling by 1 at dawn."
        if track.con_lost:
            yield "D7", f"Driven on for {track.con_lost} CON: {rules.con_left(track, m)} left."

    def buttons(self, app: App, m: Moment) -> Node:
        return tap("Critical hit", show("critical", who=m.who))

    def damage_buttons(self, m: Moment) -> Node:
        blow, label = m.track(Endurance).last_blow, "It was a critical hit"
        note = f"the {blow} hp just lost" if blow else None
        return taps(
            choose(label, do("was-critical", who=m.who), aria_label=label, data_note=note),
            tap("A new critical hit", show("critical", who=m.who, new=1, instead=1))
            if blow
            else None,
        )

    def panel(self, app: App) -> Node:
        return fight_panel(app, tap("Hard going", show("charge")))

    def sheet_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        fields = fighter_fields(form, kind)
        whose = app.play.options(DieHardOptions).full_con if kind == "character" else "nobody"
        if whose == "fighters":
            fields["class"] = class_field(form)
        if whose == "skilled":
            fields["skill"] = form.tick("sheet.endurance_skill", "Has an endurance skill")
        return fields

    def overrule_values(self, m: Moment) -> Fields:
        track = m.track(Endurance)
        return {
            "endurance": rules.endurance(track, m),
            "ceiling": rules.ceiling(track, m),
            "con_lost": track.con_lost,
            "passed_out_minutes": track.out_for // MINUTE,
        }

    def overrule_fields(self, app: App, form: Form) -> Node:
        return [
            form.signed("endurance", "Endurance", "half"),
            form.number("ceiling", "Ceiling", "half"),
            form.number("con_lost", "CON lost", "half"),
            form.number("passed_out_minutes", "Minutes passed out", "half"),
        ]

    def option_fields(self, app: App, form: Form) -> Node:
        whose = {
            "nobody": "Nobody",
            "fighters": "Fighters",
            "skilled": "Those with a related skill",
        }
        down = {"crawls": "Crawls", "passes-out": "Passes out for 1d6 turns"}
        return [
            form.choice("full_con", "Who uses full CON", whose, "wide"),
            form.choice("when_down", "A fighter who goes down", down, "wide"),
            form.tick("driving_costs_con", "Driving on costs CON"),
        ]
