"""A campaign as its players know it, so that no odds give a secret away."""

from wayworn import registry
from wayworn.campaign import Campaign


def public(campaign: Campaign) -> tuple[Campaign, frozenset[int]]:
    """The campaign without its secrets, and the members whose own odds must be withheld."""
    withheld, members = set(), []
    for member in campaign.members:
        tracks = member.tracks
        for tracker in (
            registry.beast_trackers(campaign.settings.rules, member.sheet.kind) if tracks else ()
        ):
            for track in (each for each in member.tracks if type(each) is tracker.track):
                if tracker.odds_are_secret(track):
                    withheld.add(member.id)
                if (known := tracker.public(track)) is not track:
                    tracks = tuple(known if each is track else each for each in tracks)
        members.append(member if tracks is member.tracks else member.but(tracks=tracks))
    return campaign.but(members=tuple(members)), frozenset(withheld)
