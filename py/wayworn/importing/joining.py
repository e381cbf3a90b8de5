"""From the rows on show to the commands that add them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from wayworn.campaign import Campaign
from wayworn.commands import AddMembers
from wayworn.importing.columns import SCORES, kinds
from wayworn.importing.preview import Kind, PartyError, Row, quoted
from wayworn.importing.rows import check
from wayworn.model import Frozen
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.member import MOST_MEMBERS, Member, Sheet
from wayworn.party.people import Character, Hero, Monster, Scores
from wayworn.rules.one_ring.harm import SetHero


@dataclass(frozen=True)
class Plan:
    rows: tuple[Row, ...]  # checked again, with any errors
    commands: tuple[Frozen, ...]  # to apply in order; none while any row has an error


def plan(rows: Iterable[Row], campaign: Campaign, group: int = 0) -> Plan:
    """The commands hold new members' ids, so they suit only this state of the campaign."""
    rules = campaign.settings.rules
    checked = [check(row, rules) for row in rows]
    shown = tuple(row for row, _ in checked)
    _refuse_misfits(shown, campaign)
    if any(row.errors for row in shown):
        return Plan(shown, ())
    commands: list[Frozen] = []
    next_id = campaign.next_id
    for row, values in checked:
        commands.append(AddMembers(members=(_member(row.kind, values, group),), count=row.count))
        if state := _hero_state(values):
            commands += [SetHero(who=next_id + n, **state) for n in range(row.count)]
        next_id += row.count
    return Plan(shown, tuple(commands))


def _refuse_misfits(rows: tuple[Row, ...], campaign: Campaign) -> None:
    if not rows:
        raise PartyError("There is nobody to add.")
    room, wanted = MOST_MEMBERS - len(campaign.members), sum(row.count for row in rows)
    if wanted > room:
        raise PartyError(
            f"That adds {wanted}, and there is room for {room}: "
            f"a campaign holds at most {MOST_MEMBERS} members."
        )
    for row in rows:
        if row.kind not in kinds(campaign.settings.rules):
            raise PartyError(f"None of this campaign's rules cover {quoted(row.cells['name'])}.")


def _member(kind: Kind, values: dict[str, Any], group: int) -> Member:
    member = Member(
        name=values["name"], sheet=_sheet(kind, values), notes=values["notes"], group=group
    )
    if "hp" not in values:
        return member
    now, most = values["hp"]
    return member.but(max_hp=most, damage=most - now, ac=values["ac"])


def _sheet(kind: Kind, values: dict[str, Any]) -> Sheet:
    if kind == "monster":
        return Monster(hit_dice=values["hd"], move=values["move"])
    if kind != "character":
        return (Animal if kind == "animal" else Flyer)(species=values["species"], **values["load"])
    if "endurance" in values:
        same = {key: values[key] for key in ("strength", "load", "gear", "vigour")}
        return Character(hero=Hero(endurance=values["endurance"][1], **same))
    strength, exceptional = values["str"]
    others = {name: values[key] for key, name in SCORES.items()}
    return Character(
        character_class=values["class"],
        level=values["level"],
        scores=Scores(strength=strength, exceptional=exceptional, **others),
        move=values["move"],
        encumbrance=values["encumbrance"],
    )


def _hero_state(values: dict[str, Any]) -> dict[str, Any]:
    """Only what differs from a rested hero, to keep the journal short."""
    if "endurance" not in values:
        return {}
    now, most = values["endurance"]
    state = {key: values[key] for key in ("fatigue", "wounded") if values[key]}
    return state | ({"endurance": now} if now < most else {})
