"""The journey now belongs to the company, and a hero can have both kinds of rest under way."""

from wayworn.saves.to_format_2 import plain
from wayworn.saves.to_format_2.plain import Plain


def move_journeys(campaign: Plain) -> None:
    for group in plain.groups(campaign):
        members = plain.members(campaign, group)
        heroes = [plain.track(one, "hero") for one in plain.present(members)]
        journey = {
            "kind": "journey",
            "under_way": any(hero.get("on_journey") for hero in heroes),
            "days_saved": max((hero.get("days_saved", 0) for hero in heroes), default=0),
            "trial": _trial(members),
        }
        if not plain.is_blank(journey):
            plain.add_track(group, journey)
        for member in members:
            hero = plain.track(member, "hero")
            for name in ("on_journey", "days_saved", "trial"):
                hero.pop(name, None)
            if plain.is_blank(hero):
                plain.drop_track(member, "hero")


def _trial(members: list[Plain]) -> Plain | None:
    """The event on show, or else one that was hidden by marking its hero away."""
    living = (one for one in members if not one.get("dead"))
    for member in sorted(living, key=lambda one: one.get("away", False)):
        if trial := plain.track(member, "hero").get("trial"):
            return {**trial, "hero": member.get("id", 0)}
    return None


def split_rests(campaign: Plain) -> None:
    for member in plain.members(campaign):
        hero = plain.track(member, "hero")
        if rest := hero.pop("rest", None):
            length = rest.pop("length")
            in_camp = length == "prolonged" and campaign.get("camp")
            hero[f"{length}_rest"] = rest | {"how": "camp" if in_camp else "declared"}
        hero.get("rests_today", []).sort()
