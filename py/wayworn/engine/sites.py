"""Named places, which keep their land, notes and finds (J3)."""

from wayworn.campaign import MOST_SITES, Campaign
from wayworn.core.clock import day_of
from wayworn.core.rulings import Refusal
from wayworn.engine.view import View
from wayworn.world.scene import MOST_FINDS, Scene, Site


def named(campaign: Campaign, name: str) -> Site | None:
    wanted = name.strip().casefold()
    return next((site for site in campaign.sites if site.name.casefold() == wanted), None)


def keep(play: View, site: Site) -> None:
    """When there are too many, the oldest with nothing written about it is forgotten."""
    old = named(play.campaign, site.name)
    others = [each for each in play.campaign.sites if each is not old]
    if len(others) >= MOST_SITES:
        blank = next((each for each in others if not (each.notes or each.finds)), None)
        if not blank and site.notes:
            raise Refusal("J3", f"A campaign keeps notes on at most {MOST_SITES:,} places.")
        if not blank:
            return
        others.remove(blank)
    play.change(sites=(*others, site))


def remember(play: View, scene: Scene) -> None:
    if not scene.name:
        return
    old = named(play.campaign, scene.name)
    site = (old or Site(name=scene.name)).but(land=scene.land, on_road=scene.on_road)
    # A dungeon says nothing of the ground above it.
    if scene.place != "dungeon":
        site = site.but(has_water=scene.has_water, town=scene.place == "town", safe=scene.safe)
    if site != old:
        keep(play, site)


def note_find(play: View, name: str, find: str) -> None:
    if site := named(play.campaign, name):
        finds = (*site.finds, f"Day {day_of(play.now)}: {find}")
        keep(play, site.but(finds=finds[-MOST_FINDS:]))
