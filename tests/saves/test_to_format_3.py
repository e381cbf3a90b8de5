"""What belonged to the whole party in format 2 belongs to a group."""

from wayworn.campaign import Campaign
from wayworn.saves.to_format_3 import migrated

CAMP = {"began": 0, "until": 86_400}


def opened(**fields):
    members = [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bo", "group": 3}]
    below = {"id": 3, "name": "Scouts", "scene": {"place": "dungeon"}}
    old = {"name": "Old", "settings": {"rules": ["wsg"]}, "next_id": 4}
    return Campaign.model_validate(
        migrated(old | {"members": members, "groups": [{}, below]} | fields)
    )


def test_every_group_keeps_the_camp_and_a_sentry_keeps_their_watch():
    groups = opened(camp=CAMP, rota=[[1], [2]]).groups
    assert [(one.camp.until, one.rota) for one in groups] == [(86_400, ((1,), (2,)))] * 2


def test_a_light_with_no_bearer_goes_to_the_group_underground():
    timers = [{"name": "Torch", "left": 60, "light": True}, {"name": "Spell", "left": 60}]
    assert [one.group for one in opened(timers=timers).timers] == [3, 0]


def test_a_rotated_fighter_still_rejoins_when_the_fight_ends():
    members = [{"id": 1, "name": "Ann", "activity": "rest", "rotated": True}]
    assert opened(members=members).members[0].for_the_fight
