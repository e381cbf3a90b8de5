"""A group takes up another activity, and what hung on the last one ends (C4, C8, C12)."""

from wayworn.engine import lapses
from wayworn.engine.view import View
from wayworn.party.activity import TRAVEL, Activity
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events

KEEPS_CAMP = ("rest", "fight")


def take_up(play: View, group: int, activity: Activity) -> None:
    before = play.group(group)
    if activity == before.activity:
        return
    before_fight = before.activity if activity == "fight" else "rest"
    play.put_group(before.but(activity=activity, before_fight=before_fight, since=play.now))
    if activity in TRAVEL and before.travel.by_air != (activity == "fly"):
        play.set_travel(group, before.travel.but(by_air=activity == "fly"))
    if activity not in KEEPS_CAMP and before.camp:
        play.put_group(play.group(group).but(camp=None))
        Voice(play).say(events.C8_STRUCK, group=before.name)
    lapses.end_answers(play, group)
    lapses.end_orders_of_past_fights(play)
