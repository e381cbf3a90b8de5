"""What play adds to a hex: edits, and what scenes and searches have found there."""

from collections.abc import Iterable

from wayworn.campaign import Campaign
from wayworn.core.rulings import Refusal
from wayworn.engine.draft import Draft
from wayworn.engine.map.reading import atlas_of, labels_for
from wayworn.world.atlas import Atlas, checksum, paragraphs, titled
from wayworn.world.hexes import Hex
from wayworn.world.map import LONGEST_NOTES, MOST_MARKS, Mark, Visit
from wayworn.world.patches import with_hex
from wayworn.world.route import Wandering
from wayworn.world.scene import Scene, Site


def _is_only_a_visit(mark: Mark) -> bool:
    return mark == Mark(at=mark.at, visit=mark.visit)


def keep(play: Draft, mark: Mark) -> None:
    """When there are too many, the oldest with nothing written about it is forgotten."""
    chart = play.campaign.map
    if mark == (old := chart.mark(mark.at)):
        return
    others = [one for one in chart.marks if one is not old]
    if len(others) >= MOST_MARKS:
        blank = next(filter(_is_only_a_visit, others), None)
        if not blank and mark.but(visit=old.visit, finds=old.finds) != old:
            raise Refusal("M1", f"Play can change at most {MOST_MARKS:,} hexes. Revise the key.")
        if not blank:
            return
        others.remove(blank)
    kept = [mark] * (mark != Mark(at=mark.at))
    play.change(map=chart.but(marks=(*others, *kept)))


def note_entered(play: Draft, at: Hex) -> None:
    chart = play.campaign.map
    if (entered := with_hex(chart.entered, at)) != chart.entered:
        play.change(map=chart.but(entered=entered))


def keep_wanderings(play: Draft, wandered: Iterable[Wandering]) -> None:
    """Where a group has really been is no longer a secret."""
    for step in (one for one in wandered if one.placed):
        note_entered(play, step.truly)


def with_notes(atlas: Atlas, mark: Mark, notes: str | None, shown: bool | None) -> Mark:
    """Notes for the players are copied out, so that a revised key shows them nothing new."""
    now, keyed = "\n\n".join(atlas.notes(mark.at)), atlas.keyed_notes(mark.at)
    notes = now if notes is None else notes
    shown = are_shown(atlas, mark) if shown is None else shown
    if paragraphs(notes) == paragraphs(now) and shown == are_shown(atlas, mark):
        return mark
    if paragraphs(notes) == paragraphs("\n\n".join(keyed)) and not shown:
        return mark.but(notes=None, replaced="", notes_shown=False)
    if max(len(notes), len("\n\n".join(keyed))) > LONGEST_NOTES:
        raise Refusal("M1", f"Notes of over {LONGEST_NOTES:,} characters are changed in the key.")
    replaced = " ".join(map(checksum, keyed))
    return mark.but(notes=notes.strip(), replaced=replaced, notes_shown=shown)


def are_shown(atlas: Atlas, mark: Mark) -> bool:
    """Whether all of a hex's notes are for the players."""
    return mark.notes_shown and atlas.notes(mark.at) == paragraphs(mark.notes or "")


def remember(play: Draft, at: Hex, scene: Scene) -> None:
    """Only what the map does not say already is kept."""
    if play.campaign.map.is_blank:
        play.change(map=play.campaign.map.but(labels=labels_for(play.campaign, scene.name)))
    chart = play.campaign.map
    mark = chart.mark(at)
    bare = Atlas(chart.but(marks=(mark.but(visit=Visit()),)))
    _, name = chart.labels.read(scene.name) or (at, "")
    visit = mark.visit.but(
        name="" if bare.name(at) else name or mark.visit.name,
        land=None if scene.land == bare.land(at) else scene.land,
        on_road=scene.on_road and not bare.is_keyed(at),
    )
    # A dungeon says nothing of the ground above it.
    if scene.place != "dungeon":
        watered = play.land(scene.land).water or bare.has_river(at)
        visit = visit.but(
            has_water=None if scene.has_water == watered else scene.has_water,
            town=scene.place == "town" and not bare.is_town(at),
            safe=scene.safe and not bare.is_town(at),
        )
    keep(play, mark.but(visit=visit))


def site_at(campaign: Campaign, at: Hex, believed: Hex) -> Site | None:
    """A hex that they have been to, as a named place."""
    atlas, mark = atlas_of(campaign), campaign.map.mark(at)
    # A lost group may only believe that it came here, and a missing place would give that away.
    steps = (step for group in campaign.groups for step in group.travel.wandered)
    strayed_in = any((step.truly, step.believed) == (at, believed) for step in steps)
    if not (land := atlas.land(at)) or not (atlas.is_entered(at) or mark.visit.land or strayed_in):
        return None
    water = mark.visit.has_water
    return Site.model_construct(
        name=titled(campaign.map.labels.of(believed), atlas.name(at)),
        land=land,
        on_road=mark.visit.on_road,
        has_water=campaign.settings.land(land).water or atlas.has_river(at)
        if water is None
        else water,
        town=atlas.is_town(at),
        safe=mark.visit.safe,
        notes="\n\n".join(atlas.notes(at)),
        notes_shown=are_shown(atlas, mark),
        finds=mark.finds,
    )
