"""The pace in a sentence, with what is slowing the party and what to do about it (J3, L2)."""

from wayworn.engine import Play, hold_ups, road, stowage
from wayworn.party.supplies import Stores
from wayworn.rules.common.ways import by_move
from wayworn.ui.kit.widgets import some_names
from wayworn.world.route import MILE, in_miles


def _pace(play: Play, group: int) -> tuple[float, str, list[str]]:
    """A figure to compare, the same in words, and who sets it."""
    draft = road.setting_out(play, group)
    draft.set_scene(group, draft.group(group).scene.but(place="wilderness"))
    if play.group(group).scene.place == "dungeon":
        found = by_move(draft, group)
        words = play.way.rate(found.figure)
    else:
        found = play.way.speed(draft, draft.group(group))
        words = play.way.at_pace(found.figure, draft.group(group))
    return found.figure, words, [*draft.names(found.slowest)]


def with_stores(play: Play, stores: Stores) -> Play:
    draft = Play(play.frozen().but(stores=stores))
    stowage.stow(draft)
    return draft


def speed_of(play: Play, group: int) -> float:
    return 0 if play.campaign.unstowed else _pace(play, group)[0]


def pace_words(play: Play, group: int, lead: str = "", *, beside: int | None = None) -> str:
    """`lead` comes before a pace, but not before a reason why there is none.

    `beside` is a distance that is already on show, and so is not given again as a day's.
    """
    here = play.group(group)
    if (leg := here.travel.leg_aboard) and here.scene.place != "dungeon":
        day = round(play.way.miles_aboard(play, leg) * MILE)
        return "Aboard." if _is_told(day, beside) else f"{lead}{in_miles(day)} a day, aboard."
    if refusal := hold_ups.held_back(play, group):
        return refusal.reason
    draft = road.setting_out(play, group)
    for m in draft.moments(group):
        if m.who in draft.lineup.undecided and not m.standing.move:
            return f"{play.name_of(m)} {draft.lineup.hindered[m.who].reason}."
    # A dungeon's pace is a bare figure, which cannot start a sentence.
    lead = lead or "Moving at " * (here.scene.place == "dungeon")
    return lead + _with_cause(play, group, beside)


def _is_told(day: int | None, beside: int | None) -> bool:
    """As near as the screen rounds them."""
    return bool(day and beside and in_miles(day) == in_miles(beside))


def _with_cause(play: Play, group: int, beside: int | None) -> str:
    stores = play.campaign.stores
    speed, words, slowest = _pace(play, group)
    laden = stores.carrier == group and any(one.stowed for one in play.members.values())
    repacked = _pace(with_stores(play, stores), group) if laden else None
    if repacked and repacked[0] > speed:  # A camp's meal does not redo the stowage (L2).
        return f"{words} as packed. The stores now allow {repacked[1]}, and are repacked at dawn."
    lighter = stowage.to_go_faster(play) if laden else None
    faster = _pace(with_stores(play, lighter), group) if lighter else None
    if not (lighter and faster and faster[0] > speed):
        # Others are laden only down to the pace of those who would be slow anyway.
        unladen = _pace(with_stores(play, Stores()), group) if laden else (speed, words, slowest)
        if unladen[0] > speed:
            return f"{words}, slowed by the stores. Without them it is {unladen[1]}."
        slowest = unladen[2]
        if _is_told(play.way.stated_day(speed, play.group(group)), beside):
            return f"Pace set by {some_names(slowest)}." if slowest else ""
        return f"{words}, set by {some_names(slowest)}." if slowest else f"{words}."
    coins = stores.treasure - lighter.treasure
    drops = [play.loads.in_words(coins)] * bool(coins) + [
        f"{stores.holds(store) - lighter.holds(store):g} {store}"
        for store in stowage.weights(play)
        if stores.holds(store) != lighter.holds(store)
    ]
    cause = f"{play.loads.in_words(stores.treasure)} of treasure" if coins else "the stores"
    return f"{words}, slowed by {cause}. Drop {' and '.join(drops)} to make {faster[1]}."
