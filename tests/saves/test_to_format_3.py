"""What belonged to the whole party in format 2 belongs to a group."""

from typing import get_args

from wayworn.campaign import Campaign
from wayworn.rules.animals.breeds import Trigger
from wayworn.rules.animals.species import breed
from wayworn.rules.one_ring.road import Ground
from wayworn.rules.travel_points.tables import Crossing
from wayworn.saves.format import MIGRATIONS
from wayworn.saves.to_format_2.lands import table as format_2_lands
from wayworn.world.lands import LANDS

CAMP = {"began": 0, "until": 86_400}


def opened(**fields):
    members = [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bo", "group": 3}]
    below = {"id": 3, "name": "Scouts", "scene": {"place": "dungeon"}}
    old = {"name": "Old", "settings": {"rules": ["wsg"]}, "next_id": 4}
    return Campaign.model_validate(
        MIGRATIONS[2](old | {"members": members, "groups": [{}, below]} | fields)
    )


def test_every_group_keeps_the_camp_and_a_sentry_keeps_their_watch():
    groups = opened(camp=CAMP, rota=[[1], [2]]).groups
    assert [(one.camp.until, one.rota) for one in groups] == [(86_400, ((1,), (2,)))] * 2


def test_a_light_with_no_bearer_goes_to_the_group_underground():
    timers = [{"name": "Torch", "left": 60, "light": True}, {"name": "Spell", "left": 60}]
    assert [one.group for one in opened(timers=timers).timers] == [3, 0]


def test_a_burning_torch_or_lantern_can_still_be_replaced():
    lights = [{"name": name, "left": 60, "light": True} for name in ("Torch", "Lantern", "Gem")]
    timers = opened(timers=[*lights, {"name": "Torch", "left": 60}]).timers
    assert [one.lit_as for one in timers] == ["torch", "lantern", None, None]


def test_a_rotated_fighter_still_rejoins_when_the_fight_ends():
    members = [{"id": 1, "name": "Ann", "activity": "rest", "rotated": True}]
    assert opened(members=members).members[0].for_the_fight


def test_a_lands_edited_columns_are_kept_and_the_rest_are_the_games_own():
    table = format_2_lands()
    del table["hills"]["points"], table["hills"]["hard"]  # edited to 1 and easy, in a link
    ice = {"name": "ice", "points": 4, "track": 1, "hard": True}
    lands = opened(settings={"rules": ["wsg"], "lands": [*table.values(), ice]}).settings.lands
    assert [one.name for one in lands if one not in LANDS] == ["hills", "ice"]
    columns = [
        (one.part(Crossing).points, one.part(Crossing).track, one.part(Ground).hard)
        for one in lands
        if not one.afloat
    ]
    assert columns == [
        (one.get("points", 1), one["track"], one.get("hard", False))
        for one in (*table.values(), ice)
    ]


def test_a_full_table_gains_the_waters_and_keeps_the_referees_own_river():
    own = [{"name": f"land {n}"} for n in range(15)] + [{"name": "river"}]
    settings = {"rules": ["wsg"], "lands": [*format_2_lands().values(), *own]}
    *_, river, lake, sea = opened(settings=settings).settings.lands
    assert (river.afloat, river.part(Crossing).track) == (False, 3)
    assert (lake, sea) == LANDS[-2:]


def old_mule(rules, **figures):
    species = {"name": "Mule", "normal_load": 2000, "max_load": 4000, "family": "mule"}
    species |= {"normal": [12, 5], "rugged": [9, 4], "very_rugged": [6, 3]}
    species |= {trigger: [6, 10, 12] for trigger in get_args(Trigger)} | figures
    mule = {"id": 1, "name": "Bess", "sheet": {"kind": "animal", "species": species}}
    return opened(settings={"rules": rules}, members=[mule]).members[0].sheet.species


def test_a_plain_mule_loses_its_stand_in_reactions():
    species = old_mule(["travel-points"])
    assert (species.rate, species.normal_load, species.parts) == (12, 2000, ())


def test_figures_that_were_in_use_or_edited_are_kept():
    assert breed(old_mule(["animals"])).fire == (6, 10, 12)
    edited = breed(old_mule(["travel-points"], fire=[2, 3]))
    assert (edited.fire, edited.heavy_rate, edited.rugged) == ((2, 3), 5, (9, 4))
