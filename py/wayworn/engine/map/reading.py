"""The map as the referee, or the players, may read it."""

from collections.abc import Iterator

from wayworn.campaign import Campaign
from wayworn.engine.map import legs
from wayworn.world.atlas import Atlas
from wayworn.world.hexes import Hex, Labels, read_label
from wayworn.world.known import Known
from wayworn.world.route import Leg, Travel


def atlas_of(campaign: Campaign, *, secrets: bool = True) -> Atlas:
    wandered = [one for group in campaign.groups for one in group.travel.wandered]
    return (Atlas if secrets else Known)(campaign.map, wandered)


def as_known(campaign: Campaign) -> Campaign:
    """Each route goes only as far as the players know the way, and as they know it (M6)."""
    if not any(leg.at for group in campaign.groups for leg in group.travel.route):
        return campaign
    known = atlas_of(campaign, secrets=False)
    groups = (
        group.but(travel=group.travel.but(route=tuple(_known_legs(known, group.travel))))
        for group in campaign.groups
    )
    return campaign.but(groups=tuple(groups))


def _known_legs(known: Atlas, travel: Travel) -> Iterator[Leg]:
    before = travel.believed
    for leg in travel.route:
        if leg.at and not (leg.begun or known.land(leg.at)):
            return
        seen = legs.onto(known, leg, before, leg.at) if leg.at else leg
        # The ground underfoot is in plain sight.
        yield leg.but(ends_in=seen.ends_in) if leg.begun else seen
        before = leg.at


def labels_for(campaign: Campaign, name: str) -> Labels:
    """The first hex to be named says how many digits a map with no key has."""
    found = read_label(name) if campaign.map.is_blank else None
    plain = found and not (found.labels.letters or found.labels.between)
    return found.labels if found and plain else campaign.map.labels


def hex_labelled(campaign: Campaign, name: str) -> Hex | None:
    """If a place's name starts with one of the map's labels."""
    found = labels_for(campaign, name.strip()).read(name.strip())
    return found[0] if found else None


def hex_meant(campaign: Campaign, name: str) -> Hex | None:
    """As `hex_labelled`, but a lost group's label stands for the hex that it is truly in."""
    at = hex_labelled(campaign, name)
    latest = (group.travel.wandered[-1] for group in campaign.groups if group.travel.wandered)
    return next((one.truly for one in latest if one.believed == at), at)
