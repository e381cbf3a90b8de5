"""Why a group cannot move on: too much to lift (L2), or water in the way (J8)."""

from wayworn.core.rulings import Refusal
from wayworn.engine.activities import take_up
from wayworn.engine.pace import is_timed, timed_leg
from wayworn.engine.view import View
from wayworn.party.activity import TRAVEL
from wayworn.party.group import Group
from wayworn.party.member import Body
from wayworn.party.standing import Status
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events
from wayworn.world.route import Leg


def held_back(play: View, group_id: int) -> Refusal | None:
    """Why the clock cannot move a group on."""
    group = play.group(group_id)
    covers_ground = group.scene.place != "dungeon" and is_timed(play, group)
    by_water = stranded(play, group, timed_leg(play, group)) if covers_ground else None
    return by_water or overburdened(play, group_id)


def stranded(play: View, group: Group, leg: Leg | None) -> Refusal | None:
    """If this leg, or with None the land that they are in, cannot be walked (J8)."""
    land = play.land(leg.land if leg else group.scene.underfoot)
    flies = group.activity == "fly" if group.activity in TRAVEL else group.travel.by_air
    if not land.afloat or flies or (leg and leg.aboard):
        return None
    advice = "" if leg else " Add a leg aboard to the route, or set the scene ashore."
    return Refusal("J8", f"The {land.name} can be crossed only aboard or by air.{advice}")


def overburdened(play: View, group: int) -> Refusal | None:
    campaign = play.campaign
    if not campaign.unstowed or campaign.stores.carrier != group:
        return None
    if play.group(group).travel.leg_aboard and play.group(group).scene.place != "dungeon":
        return None
    drop = f"cannot lift it all: drop {play.loads.in_words(campaign.unstowed)}."
    for m in play.moments(group):
        if wanting(m.member) and (status := play.status(m)) != Status("fresh"):
            return Refusal(
                "L2", f"{play.name_of(m)} is {status}{wanting(m.member)}, and they {drop}"
            )
    return Refusal("L2", f"They {drop}")


def wanting(member: Body) -> str:
    """To follow what is wrong with a member, since that is most often the cause."""
    return f" for want of {member.gone_without}" if member.gone_without else ""


def refuse_or_halt(play: View, group: int, refusal: Refusal) -> None:
    """Once time has passed, a refusal would undo it, so the group stops instead."""
    if play.tapped_at == play.now:
        raise refusal
    take_up(play, group, "rest")
    Voice(play).say(events.J3_HALTED, group=play.group(group).name, why=refusal.reason)
