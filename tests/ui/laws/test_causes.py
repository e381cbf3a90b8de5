"""Nothing outlives its cause, and no order ends unannounced (C12)."""

from collections import Counter

from tests.ui.laws.changes import SHARING_CHANGES
from tests.ui.laws.tour import tour
from tests.ui.restless import running
from wayworn.engine import Play, stowage
from wayworn.rules.animals.mood import Mood
from wayworn.rules.one_ring.road import Journey

pytestmark = SHARING_CHANGES
SAVES = ("Save", "Save the rota", "Set the scene", "Set", "Overrule")


def both(change, things):
    """Each member or group, before and after a tap that is not waiting for dice."""
    waits = any(one.halt and one.halt.kind == "dice" for one in (change.before, change.after))
    before = {one.id: one for one in getattr(change.before, things) if not waits}
    return [(before[one.id], one) for one in getattr(change.after, things) if one.id in before]


def camped(change):
    """Only with one group is it plain whose camp it was."""
    alone = len(change.before.groups) == len(change.after.groups) == 1
    return alone and any(one.event == "C8.pitched" for one in change.rulings)


def is_fighting(campaign, group):
    own = (one.activity for one in campaign.members if one.group == group and one.in_play)
    return "fight" in (Play(campaign).group(group).activity, *own)


def test_an_answer_lasts_only_while_they_cannot_go_on(changes):
    answers = 0
    for change in changes:
        unanswered = [one.but(coping=None) for one in change.after.members]
        play = Play(change.after.but(members=tuple(unanswered)))
        for _, new in both(change, "members"):
            if new.coping and new.in_play and play.group(new.group).left_by is None:
                assert new.id in play.lineup.hindered, (new.name, change.did)
                answers += 1
    assert answers > 10


def test_a_members_own_activity_ends_with_a_camp_or_with_its_fight(changes):
    ended, in_a_fight, last = Counter(), set(), None
    for change in changes:
        in_a_fight = in_a_fight if change.before == last else set()
        last, earlier, in_a_fight = change.after, in_a_fight, set()
        for old, new in both(change, "members"):
            if not new.in_play or old.group != new.group:
                continue
            if old.activity and camped(change):
                assert not new.activity, change.did
                ended["camp"] += 1
            if new.id in earlier and not is_fighting(change.after, new.group):
                assert not new.activity, change.did
                ended["fight"] += 1
            fights = Play(change.after).group(new.group).activity == "fight"
            if fights and new.activity and new.activity != old.activity:
                given = "OwnActivity" in str(change.did) or "Rotate" in str(change.did)
                in_a_fight |= {new.id} if given else set()
            elif fights and new.activity and new.id in earlier:
                in_a_fight.add(new.id)
    assert ended.keys() == {"camp", "fight"}


def test_a_pushed_pace_ends_with_the_route_or_without_one_with_a_camp(changes):
    ended = set()
    for change in changes:
        for old, new in both(change, "groups"):
            if not old.travel.push or Play(change.after).group_track(new.id, Journey).under_way:
                continue
            if old.travel.route and not new.travel.route and change.after.now > change.before.now:
                assert not new.travel.push, change.did
                ended.add("route")
            # A tap on the map lays a route and follows it, so its camps are those of a route.
            if not (old.travel.route or new.travel.route) and camped(change):
                assert not new.travel.push, change.did
                ended.add("camp")
    assert ended == {"route", "camp"}


def test_safety_stays_with_the_place_and_nobody_is_lost_in_a_town(changes):
    ended = set()
    for change in changes:
        for old, new in both(change, "groups"):
            arrived = len(new.travel.route) < len(old.travel.route)
            if old.scene.safe and not arrived and new.travel.distance > old.travel.distance:
                assert not new.scene.safe, change.did
                ended.add("left")
            if old.scene.safe and not arrived and new.scene.place not in (old.scene.place, "town"):
                assert not new.scene.safe, change.did
                ended.add("changed")
            assert not (new.travel.lost and new.scene.place == "town"), change.did
            assert new.travel.lost or not new.travel.strayed, change.did
    assert ended == {"left", "changed"}


def test_the_stores_are_borne_by_those_who_now_can(changes):
    laden = 0
    for change in changes:
        play = Play(change.after)
        if change.after.halt or not play.uses_loads:
            continue
        for m in play.moments():
            mood = play.track(m.who, Mood)
            if play.condition(m) == "collapsed" or (mood and mood.temper == "panicked"):
                assert not m.member.stowed, change.did
            laden += bool(m.member.stowed)
        stowage.stow(play)
        assert bool(play.campaign.unstowed) == bool(change.after.unstowed), change.did
    assert laden > 10


def test_no_order_ends_unannounced(changes):
    lapsed = 0
    for change in changes:
        if change.screen.notice or change.after.now == change.before.now:
            continue  # Only what ends while time passes is surely not the referee's own doing.
        for old, new in both(change, "members"):
            if new.in_play and (old.activity or old.coping) and not (new.activity or new.coping):
                assert new.name in change.told, change.did
                lapsed += 1
        for old, new in both(change, "groups"):
            if old.travel.push and not new.travel.push:
                assert "steady" in change.told or "forced march" in change.told, change.did
                lapsed += 1
    assert lapsed > 10


def test_saving_a_form_unchanged_changes_nothing(changes):
    saved, changed = set(), {}
    settled = [change for change in changes if not change.after.halt]
    for change in settled[:: len(settled) // 8]:
        referee = running(change.after, patient=False)
        for path in tour(referee, skipping=("odds", "route", "outfit", "journal", "send")):
            for button in referee.live.all("button"):
                if button["type"] == "submit" and button.name in SAVES:
                    saved.add(referee.app.dialog.name)
                    before = referee.campaign
                    referee.press(button)
                    if referee.wrong() or referee.campaign != before:
                        changed[path[-1]] = referee.wrong() or referee.app.save.last_tap
                    break
    assert changed == {}
    assert saved >= {"stores", "scene", "member", "settings", "rota", "clock", "overrule"}
