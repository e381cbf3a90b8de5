"""Nothing outlives its cause (C12), beyond the cases of examples/lapses.txt."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.campaign import Follow
from wayworn.core.clock import HOUR
from wayworn.rules.animals.riding import RideToLimit
from wayworn.rules.api.steps import PitchCamp
from wayworn.world.calendar import Calendar, Daylight

PAIR = "rules wsg; character Ann; character Bo"


def split():
    game = Game(PAIR)
    game.send(c.Split(members=(2,), name="Scouts"))
    return game, game.campaign.groups[1].id


def test_an_order_to_one_group_leaves_the_others_camp_standing():
    game, scouts = split()
    game.run("pass 12 hours rest").send(c.SetRota(rota=((1,), ())))
    game.send(PitchCamp(to_watch=1))
    game.send(c.SetActivity(activity="march", group=scouts))
    assert [bool(group.camp) for group in game.campaign.groups] == [True, False]


def test_a_group_that_stays_up_keeps_marching():
    game, scouts = split()
    game.send(c.SetActivity(activity="march", group=scouts))
    game.send(PitchCamp(seconds=2 * HOUR, stay_up=(scouts,)))
    assert game.campaign.groups[1].activity == "march"
    assert game.campaign.groups[1].travel.marched == 2 * HOUR


def test_a_watch_whose_sentry_was_removed_is_mentioned():
    game = Game(PAIR)
    game.send(c.SetRota(rota=((1,), (2,))))
    game.send(c.Remove(members=(2,)))
    game.journal.clear()
    game.send(PitchCamp())
    assert [one.facts["watch"] for one in game.journal if one.event == "C8.empty-watch"] == [2]


def test_a_rest_that_was_ordered_before_a_fight_outlasts_it():
    game = Game(PAIR)
    game.send(c.SetOwnActivity(members=(1,), activity="rest"))
    game.send(c.SetActivity(activity="fight"))
    game.send(c.SetOwnActivity(members=(2,), activity="rest"))
    game.send(c.EndFight())
    assert [one.activity for one in game.campaign.members] == ["rest", None]
    assert [one.member for one in game.journal if one.event.startswith("C12")] == [2]


@pytest.mark.parametrize("ending", ["route road:4; party follow", "party camp"])
def test_a_pushed_pace_ends_with_the_route_or_without_one_at_camp(ending):
    game = Game(f"{PAIR}; set party pace=pushed; {ending}")
    assert game.campaign.groups[0].travel.push == 0
    assert any(one.event == "C12.pace" for one in game.journal)


def test_a_pushed_pace_outlasts_a_camp_along_the_route():
    game = Game(f"{PAIR}; route road:400; set party pace=pushed; party camp")
    assert game.campaign.groups[0].travel.push


def test_a_sunrise_before_six_gives_no_second_march_to_the_old_day():
    game = Game(f"{PAIR}; route road:400")
    game.configure(calendar=Calendar(daylight=[Daylight(sunrise=4 * 60, sunset=20 * 60)] * 4))
    game.finish(Follow(until="dusk"))
    game.finish(PitchCamp())
    assert game.campaign.now == 24 * HOUR


def test_dungeon_checks_are_counted_from_going_in():
    game = Game(PAIR)
    game.configure(wandering=True)
    game.run("set scene place=town; pass 1 turn rest; set scene place=dungeon")
    game.run("pass 1 turn explore; dice 6; pass 1 turn explore; expect Ann condition=fresh")


def test_ride_to_the_limit_reckons_with_the_next_legs_ground():
    game = Game("rules animals; animal Bess species=light-horse; route road:4 mountains:200")
    game.finish(RideToLimit())
    assert game.play.condition(game.moment("Bess")) == "fresh"
    assert game.campaign.groups[0].scene.land == "mountains"
    assert game.play.safe_for(game.moment("Bess")) == 0
