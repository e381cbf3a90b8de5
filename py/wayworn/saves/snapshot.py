"""A campaign as lines of JSON: one for each member, after one for everything else.

Members that a tap leaves alone keep their line, so only the changed ones are written and checked.
"""

from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError, from_json

from wayworn.campaign import Campaign
from wayworn.party.member import Member
from wayworn.saves import format as formats
from wayworn.saves import maps
from wayworn.saves.key_space import KeySpace

APART: Any = {"members": True, "map": {"key": {"packed"}}}


class Invalid(ValueError):
    """A state or a ruling that could not be loaded again, and so is not saved."""


class Snapshot(NamedTuple):
    campaign: Campaign
    lines: list[str]

    def members(self) -> list[tuple[Member, str]]:
        return list(zip(self.campaign.members, self.lines[1:], strict=True))

    def with_key(self, key_space: KeySpace) -> "Snapshot":
        """The lines name the map's key, and do not hold it."""
        return self._replace(campaign=maps.with_key(self.campaign, key_space))


def written(campaign: Campaign, before: Snapshot | None = None) -> Snapshot:
    """Raises `Invalid` unless the lines load again as the same campaign."""
    known = {id(member): line for member, line in before.members()} if before else {}
    try:
        lines = [campaign.model_dump_json(exclude=APART, warnings="error")]
        lines += [known.get(id(one)) or _line(one, campaign) for one in campaign.members]
        again = read(lines, before).campaign
    except (ValidationError, PydanticSerializationError) as error:
        raise Invalid(f"This change was not saved: {fault(error)}") from error
    # A model of the wrong kind is written as {} without complaint, and loads as the defaults.
    if maps.with_text(again, campaign.map.key.packed) != campaign:
        raise Invalid("This change was not saved: it would not load again as it is.")
    return Snapshot(campaign, lines)


def read(lines: list[str], before: Snapshot | None = None) -> Snapshot:
    known = {line: member for member, line in before.members()} if before else {}
    members = [known.get(line) or from_json(line) for line in lines[1:]]
    return Snapshot(Campaign.model_validate(from_json(lines[0]) | {"members": members}), lines)


def plain(lines: list[str], packed_key: str = "") -> Any:
    campaign = from_json(lines[0]) | {"members": [from_json(line) for line in lines[1:]]}
    if packed_key:
        campaign["map"]["key"]["packed"] = packed_key
    return campaign


def loaded(campaign: Any, version: int) -> Campaign:
    """From plain JSON values in any format up to the present one."""
    return Campaign.model_validate(formats.upgraded(campaign, version))


def migrated(lines: list[str], version: int) -> Snapshot:
    """Raises `ValueError` if the lines are not a campaign in that format."""
    try:
        return written(loaded(plain(lines), version))
    except (TypeError, LookupError, AttributeError) as error:  # a migration checks nothing
        raise Invalid from error


def fault(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return "part of it is not what it should be."
    first = error.errors(include_url=False)[0]
    place = ".".join(map(str, first["loc"]))[:80]
    problem = first["msg"].removeprefix("Value error, ")[:120].rstrip(".")
    return f"{place}: {problem}." if place else f"{problem}."


def _line(member: Member, campaign: Campaign) -> str:
    # Through the campaign's serializer: building a second one for members would slow start-up.
    alone = campaign.but(members=(member,)).model_dump_json(include={"members"}, warnings="error")
    return alone.removeprefix('{"members":[').removesuffix("]}")
