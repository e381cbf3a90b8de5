"""Members, groups, mounts and the referee's word (C4, C7, C9)."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.journal import sentence
from wayworn.party.member import MOST_MEMBERS, Member
from wayworn.rules.one_ring.harm import Wound


@pytest.fixture
def game():
    return Game(
        "rules wsg animals; animal Bess species=Mule; character Ann rides=Bess; character Bo"
    )


def names(game):
    return [member.name for member in game.campaign.members]


def test_six_men_at_arms_are_one_step(game):
    game.send(c.AddMembers(members=(Member(name="Levy"),), count=6))
    assert names(game)[3:] == [f"Levy {number}" for number in range(1, 7)]


def test_a_party_has_a_largest_size(game):
    levies = c.AddMembers(members=(Member(name="Levy"),), count=MOST_MEMBERS - 3)
    assert game.refusal(levies) is None
    assert game.refusal(levies.but(count=MOST_MEMBERS - 2)) == "C9"


def test_a_duplicate_starts_fresh_beside_its_original(game):
    game.run("set Ann hp=4; dice 20 1; pass 6 turns fight").send(c.Duplicate(who=2))
    assert names(game) == ["Bess", "Ann", "Ann 2", "Bo"]
    game.run("expect 'Ann 2' condition=fresh hp=10")


@pytest.mark.parametrize(("by", "place"), [(-1, 0), (1, 2), (99, 2), (-99, 0)])
def test_reordering_stops_at_the_ends(game, by, place):
    game.send(c.Reorder(who=2, by=by))
    assert names(game).index("Ann") == place


def test_removing_a_member_unties_them_from_riders_and_watches(game):
    game.send(c.SetRota(rota=((2, 3),)))
    game.send(c.Remove(members=(1, 3)))
    assert (game.campaign.members[0].rides, game.campaign.groups[0].rota) == (None, ((2,),))


def test_dismounted_riders_do_their_own_running(game):
    game.send(c.Mount(mounted=False))
    game.run("dice 20 1; pass 6 turns forced-march; expect Ann condition=fatigued")


def test_ending_a_fight_restores_the_activity_from_before(game):
    game.run("pass 1 turn march; pass 2 rounds fight; set Bo activity=rest").send(c.EndFight())
    assert [m.activity for m in game.play.moments()] == ["march"] * 3
    assert game.refusal(c.EndFight()) == "C4"


def test_groups_have_their_own_activity_on_the_one_clock(game):
    game.send(c.Split(name="Scouts", members=(2,)))
    game.send(c.SetActivity(activity="march", group=4))
    game.run("dice 20; pass 6 turns exert; expect Bo condition=fatigued")
    assert [m.activity for m in game.play.moments()] == ["march", "march", "exert"]
    game.send(c.Rejoin(group=4))
    assert {member.group for member in game.campaign.members} == {0}


def test_a_member_who_is_away_is_frozen_and_counts_for_nothing():
    game = Game("rules dsg travel-points; character Ann; character Bo move=10 water=none")
    before = game.run("pass 5 turns exert").edit("Bo", away=True).moment("Bo").member
    game.run("expect party points=6; pass 9 days rest")
    assert game.moment("Bo").member == before


def test_an_animal_waits_unchanged_while_its_rules_are_off(game):
    game.run("pass 6 hours march; rules wsg; pass 2 days rest; rules wsg animals")
    game.run("odds 1 hour march Bess condition=fresh 4/5")


def test_the_journal_records_an_edit(game):
    assert sentence(game.run("set Bo con=15").journal[-1]) == "Bo: CON 15 (was 10)."


def test_magic_leaves_wounds_from_elsewhere(game):
    game.run("set Bo hp=4; do Bo restore; expect Bo hp=4")


def test_setting_the_clock_passes_no_time_for_anyone(game):
    game.run("dice 20 20; pass 6 turns fight").send(c.SetClock(day=3, hour=2, minute=30))
    game.run("expect party day=3 time=02:30; expect Bo condition=fatigued")


def test_another_games_action_is_refused(game):
    assert game.refusal(Wound(who=2)) == "C7"
