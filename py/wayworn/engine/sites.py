"""Named places, which keep their land, notes and finds (J3). The map keeps those of its hexes."""

from wayworn.campaign import MOST_SITES, Campaign
from wayworn.core.clock import day_of
from wayworn.core.rulings import Refusal
from wayworn.engine.map import marks
from wayworn.engine.map.reading import atlas_of, hex_labelled, hex_meant
from wayworn.engine.view import View
from wayworn.world.scene import MOST_FINDS, Scene, Site


def named(campaign: Campaign, name: str) -> Site | None:
    if (labelled := hex_labelled(campaign, name)) and (at := hex_meant(campaign, name)):
        return marks.site_at(campaign, at, labelled)
    wanted = name.strip().casefold()
    return next((site for site in campaign.sites if site.name.casefold() == wanted), None)


def typed(campaign: Campaign, name: str, *, secrets: bool) -> Site | None:
    """As `named`. To know a hex that they entered unawares would show that they are lost (M6)."""
    at = hex_labelled(campaign, name)
    unknown = at and not secrets and not atlas_of(campaign, secrets=False).is_entered(at)
    return None if unknown else named(campaign, name)


def _keep(play: View, site: Site) -> None:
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
    if at := hex_meant(play.campaign, scene.name):
        marks.remember(play, at, scene)
        return
    old = named(play.campaign, scene.name)
    site = (old or Site(name=scene.name)).but(land=scene.land, on_road=scene.on_road)
    # A dungeon says nothing of the ground above it.
    if scene.place != "dungeon":
        site = site.but(has_water=scene.has_water, town=scene.place == "town", safe=scene.safe)
    if site != old:
        _keep(play, site)


def note_find(play: View, name: str, find: str) -> None:
    if not (site := named(play.campaign, name)):
        return
    finds = (*site.finds, f"Day {day_of(play.now)}: {find}")[-MOST_FINDS:]
    if at := hex_meant(play.campaign, name):
        marks.keep(play, play.campaign.map.mark(at).but(finds=finds))
    else:
        _keep(play, site.but(finds=finds))


def write_notes(play: View, site: Site, notes: str, *, shown: bool) -> None:
    if at := hex_meant(play.campaign, site.name):
        atlas, mark = atlas_of(play.campaign), play.campaign.map.mark(at)
        marks.keep(play, marks.with_notes(atlas, mark, notes, shown))
    elif (noted := site.but(notes=notes, notes_shown=shown)) != site:
        _keep(play, noted)
