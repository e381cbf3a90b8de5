"""What is in a member's packs, and losing it with them (L2)."""

from wayworn.core.clock import counted
from wayworn.engine import stowage
from wayworn.engine.view import View
from wayworn.party.supplies import Stores
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events


def _part(taken: int, one: int, other: int) -> int:
    """Things of one weight are packed together, in the proportion that the stores have them."""
    return round(taken * one / (one + other)) if taken else 0


def contents(play: View, who: int) -> Stores | None:
    """None if they bear none of the stores."""
    if not (pack := stowage.pack_of(play, who)):
        return None
    held, (water, rations, lights, coins) = play.campaign.stores, pack.counts
    food = _part(rations, int(held.food), int(held.fodder))
    torches = _part(lights, held.torches or 0, held.oil or 0)
    found = Stores(
        food=food,
        water=water,
        fodder=rations - food,
        torches=torches or None,
        oil=lights - torches or None,
        treasure=min(coins, held.treasure),  # Parts of rations are weighed as coins too.
    )
    return None if found == Stores() else found


def in_words(play: View, pack: Stores) -> str:
    rations = {"food": pack.food, "water": pack.water, "fodder": pack.fodder}
    said = [f"{amount:,.10g} {store}" for store, amount in rations.items() if amount]
    if pack.torches:
        said.append(f"{pack.torches:,} {'torch' if pack.torches == 1 else 'torches'}")
    if pack.oil:
        said.append(f"{counted(pack.oil, 'flask')} of oil")
    if pack.treasure:
        said.append(f"{play.loads.in_words(pack.treasure)} of treasure")
    return ", ".join(said)


def lose(play: View, who: int) -> None:
    if not (pack := contents(play, who)):
        return
    held = play.campaign.stores
    left = held.changed("food", -pack.food).changed("water", -pack.water)
    left = left.changed("fodder", -pack.fodder).but(
        torches=held.torches and held.torches - (pack.torches or 0),
        oil=held.oil and held.oil - (pack.oil or 0),
        treasure=held.treasure - pack.treasure,
    )
    play.change(stores=left)
    play.update(play.member(who).but(stowed=0))
    Voice(play, who).say(events.L2_LOST, load=in_words(play, pack))
