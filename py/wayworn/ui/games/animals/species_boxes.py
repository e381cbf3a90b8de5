"""The Survival Guide's figures on the member form, where they sit among the species' own."""

from wayworn.core.model import Frozen
from wayworn.party.beasts import Animal, Flyer, Inches, Species
from wayworn.party.member import Member
from wayworn.rules.animals.breeds import Breed, Wings
from wayworn.rules.animals.species import breed, wings
from wayworn.ui.kit.forms import Fields, Wrong, read

PREFIX = "sheet.species."


class _Rates(Frozen):
    """One box holds the species' rate and the Guide's for a heavy load."""

    rates: tuple[Inches, Inches]


def _of(member: Member) -> tuple[Species, Breed | Wings]:
    sheet = member.sheet
    assert isinstance(sheet, Animal | Flyer)
    return sheet.species, (breed if isinstance(sheet, Animal) else wings)(sheet.species)


def values(member: Member) -> Fields:
    species, figures = _of(member)
    shown = figures.model_dump(exclude={"kind", "heavy_rate"})
    shown["rates"] = (species.rate, figures.heavy_rate)
    return {PREFIX + name: value for name, value in shown.items()}


def read_boxes(member: Member, fields: Fields) -> None:
    species, figures = _of(member)
    own = [name for name in values(member) for name in (name, f"{name}*") if name in fields]
    typed = {name.removeprefix(PREFIX): fields.pop(name) for name in own}
    errors, rates, new = dict[str, str](), (species.rate, figures.heavy_rate), figures
    try:
        if "rates*" in typed:
            rates = read(_Rates, {"rates*": typed.pop("rates*")}).rates
    except Wrong as wrong:
        errors |= wrong.errors
    try:
        new = read(type(figures), typed, over=figures.model_dump() | {"heavy_rate": rates[1]})
    except Wrong as wrong:
        errors |= wrong.errors
    if errors:
        raise Wrong({PREFIX + name: why for name, why in errors.items()})
    fields[PREFIX + "rate"] = rates[0]
    renamed = fields.get(PREFIX + "name", species.name) != species.name
    # A plain species stays plain for as long as its figures are left as they were shown.
    if renamed or new != figures or rates[0] != species.rate:
        fields[PREFIX + "parts"] = [new]
