"""An animal in a game that has no rules of its own for one: it carries, eats and sets the pace."""

from collections.abc import Iterator

from htpy import Node

from wayworn.party.beasts import Animal, Flyer
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.ui.kit import units
from wayworn.ui.kit.beast_fields import beast_fields, load_picker, species_fold
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Tag
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.game_screen import GameScreen, SheetForm
from wayworn.ui.party.riding import mounting
from wayworn.ui.runtime.app import App


class PackAnimalCard(Card):
    sheets = ("animal",)

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        if not standing.move:
            glance.tags.append(Tag("Overloaded", "bad"))
        if app.play.way.rates_beasts:
            glance.numbers.append(f"moves at {app.play.way.rate(units.feet(m))}")

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        if app.play.way.rates_beasts:
            yield "Move", app.play.way.rate(units.feet(m))
            yield "AC", str(standing.ac)

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        if not app.play.way.rates_beasts:
            return
        sheet = m.member.sheet
        assert isinstance(sheet, Animal | Flyer)
        kind = sheet.species
        loads = app.play.loads
        half = f", and half up to {loads.figure(kind.max_load)}" * (
            kind.max_load > kind.normal_load
        )
        yield "L3", f"{kind.name}: full speed up to {loads.in_words(kind.normal_load)}{half}."

    def buttons(self, app: App, m: Moment) -> Node:
        return [load_picker(app, m), mounting(app, m)]


class PackAnimalForm(SheetForm):
    sheets = ("animal",)

    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        fields = beast_fields(app, form, kind)
        since, unit = form.mark(), units.box_unit(app.play.loads, "gp")
        if not app.play.way.rates_beasts:
            kept = {name: box for name, box in fields.items() if name not in ("ac", "weight")}
            # They still go with the species, in case the rules are changed.
            unseen = (
                "ac",
                *(f"sheet.species.{one}" for one in ("rate", "normal_load", "max_load")),
            )
            fold = species_fold(form, since, unit=None)
            return kept | {"figures": [fold, [form.unseen(name) for name in unseen]]}
        # A species keeps its rate in inches, which every game writes in its own way.
        inches = sorted({*range(3, 49, 3), int(form.value("sheet.species.rate"))})
        rates = {each: app.play.way.rate(each * 10 / 3) for each in inches}
        rate = form.choice("sheet.species.rate", "Move", rates)
        if kind == "flyer":  # No two are alike, so it is asked for at once.
            return fields | {"rate": rate, "figures": species_fold(form, form.mark(), unit=unit)}
        return fields | {"figures": species_fold(form, since, rate, unit=unit)}

    def rare_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return {"grazes": form.tick("sheet.grazes", "Grazes outdoors, and so needs no fodder")}


class PlainFlyerCard(PackAnimalCard):
    sheets = ("flyer",)


class PlainFlyerForm(PackAnimalForm):
    sheets = ("flyer",)


PLAIN_BEASTS = {
    "animal": GameScreen((PackAnimalCard(),), (PackAnimalForm(),)),
    "flyer": GameScreen((PlainFlyerCard(),), (PlainFlyerForm(),)),
}
