"""An order lasts exactly as long as its cause, and the news says when it lapses (C12)."""

from wayworn.engine.lineup import obstacle_to
from wayworn.engine.view import View
from wayworn.party.activity import PASSIVE
from wayworn.party.member import Member
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.common import events

LAPSED = {"rest": events.C12_REST, "carry": events.C12_CARRY, "force": events.C12_FORCE}


def of_group(play: View, group: int) -> list[Member]:
    return [one for one in play.members.values() if one.group == group]


def end_answers(play: View, group: int) -> None:
    """Being forced to fight for one's life is no consent to the march that follows."""
    for member in of_group(play, group):
        if member.coping:
            play.update(member.but(coping=None))
            if member.in_play:
                Voice(play, member.id).say(LAPSED[member.coping])


def end_answers_for_the_able(play: View) -> None:
    answered = [one for one in play.members.values() if one.coping and one.in_play]
    if answered:
        play.reset_lineup()
    for member in answered:
        assert member.coping
        m, left_by = play.moment(member.id), play.group(member.group).left_by
        if m.who in play.lineup.hindered:
            continue
        if left_by is None:
            event = LAPSED[member.coping] if m.activity in PASSIVE else events.C12_ABLE
        elif can_travel(play, m):
            # Those who went on may want to wait, before they have gone any further.
            resting = play.group(left_by).activity == "rest"
            event = events.C12_ABLE if resting else events.C12_ABLE_BEHIND
        else:
            continue
        m.amend(coping=None)
        m.say(event)


def can_travel(play: View, m: Moment) -> bool:
    setting_out = Moment(play, m.who, "fly" if m.member.sheet.kind == "flyer" else "march", m.scene)
    setting_out.riders = m.riders
    return not obstacle_to(play, setting_out)


def end_own_activities(play: View, members: list[Member]) -> None:
    for member in members:
        if member.activity:
            play.update(member.but(activity=None, for_the_fight=False, coping=None))
            play.reset_lineup()
            if member.in_play:
                Voice(play, member.id).say(events.C12_OWN)


def is_fighting(play: View, group: int) -> bool:
    own = (one for one in of_group(play, group) if one.activity == "fight" and one.in_play)
    return play.group(group).activity == "fight" or any(not one.for_the_fight for one in own)


def end_orders_of_past_fights(play: View) -> None:
    ordered = [one for one in play.members.values() if one.for_the_fight]
    over = {group for group in {one.group for one in ordered} if not is_fighting(play, group)}
    end_own_activities(play, [one for one in ordered if one.group in over])


def end_push(play: View, group_id: int) -> None:
    group = play.group(group_id)
    if group.travel.push:
        play.set_travel(group_id, group.travel.but(push=0))
        Voice(play).say(events.C12_PACE, group=group.name)
