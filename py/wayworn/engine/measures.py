"""An edit of weights and speeds, for a game that has pounds and feet."""

from collections.abc import Iterator

from wayworn.engine.draft import Draft
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.member import Member


def _measures(draft: Draft, member: Member) -> dict[str, str]:
    def weight(coins: int | None) -> str:
        return "none" if coins is None else draft.loads.in_words(coins)

    said = {"carries": weight(member.carries), "own weight": weight(member.weight)}
    if isinstance(sheet := member.sheet, Animal | Flyer):
        kind = sheet.species
        said |= {"load": weight(sheet.weight), "speed": draft.way.rate(kind.rate * 10 / 3)}
        said |= {"normal load": weight(kind.normal_load), "maximum load": weight(kind.max_load)}
    return said


def measure_changes(draft: Draft, new: Member, old: Member) -> Iterator[str]:
    before = _measures(draft, old)
    for word, now in _measures(draft, new).items():
        if now != before[word]:
            yield f"{word} {now} (was {before[word]})"


def measured_as(new: Member, old: Member) -> Member:
    """With only its other changes left to tell."""
    sheet, was = new.sheet, old.sheet
    if isinstance(sheet, Animal | Flyer) and isinstance(was, Animal | Flyer):
        kind = was.species
        same = sheet.species.but(
            rate=kind.rate, normal_load=kind.normal_load, max_load=kind.max_load
        )
        sheet = sheet.but(species=same, weight=was.weight)
    return new.but(sheet=sheet, carries=old.carries, weight=old.weight)
