"""From the rows on show to the commands that add them."""

from collections.abc import Iterable
from dataclasses import dataclass

from wayworn.campaign import Campaign
from wayworn.commands import AddMembers
from wayworn.core.model import Frozen
from wayworn.importing.layouts import kinds, layout
from wayworn.importing.preview import Row
from wayworn.importing.rows import check
from wayworn.party.member import MOST_MEMBERS
from wayworn.rules.api.importing.found import PartyError, quoted


@dataclass(frozen=True)
class Joining:
    rows: tuple[Row, ...]  # checked again, with any errors
    commands: tuple[Frozen, ...]  # to apply in order; none while any row has an error


def plan(rows: Iterable[Row], campaign: Campaign, group: int = 0) -> Joining:
    """The commands hold new members' ids, so they suit only this state of the campaign."""
    rules = campaign.settings.rules
    checked = [check(row, rules) for row in rows]
    shown = tuple(row for row, _ in checked)
    _refuse_misfits(shown, campaign)
    if any(row.errors for row in shown):
        return Joining(shown, ())
    commands: list[Frozen] = []
    next_id = campaign.next_id
    for row, values in checked:
        own = layout(row.kind, rules)
        member = own.member(values).but(notes=values["notes"], group=group)
        commands.append(AddMembers(members=(member,), count=row.count))
        for who in range(next_id, next_id + row.count):
            commands += own.on_joining(who, values)
        next_id += row.count
    return Joining(shown, tuple(commands))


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
