"""Faults that trackers like this one are known for."""

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.core.clock import TURN
from wayworn.rules.animals.tracks import Hunger
from wayworn.rules.one_ring.hero import HeroTrack


def test_fifty_taps_are_fifty_turns():
    game = Game("rules wsg; character Ann; character Bo")
    for _ in range(50):
        game.send(c.Pass(count=1, unit="turn", activity="explore"))
    assert game.campaign.now == 50 * TURN


def test_an_effect_ticks_once_a_round_whatever_the_partys_size():
    game = Game("rules die-hard;" + "".join(f"character M{n};" for n in range(12)))
    game.run("pass 2 rounds fight; expect M0 endurance=3; expect M11 endurance=3")


def test_the_journal_accounts_for_every_second_once():
    game = Game("rules dsg; character Ann; dice 1 20 1; pass 12 turns exert; party camp")
    assert sum(one.facts["span"] for one in game.journal if one.rule == "C1") == game.campaign.now


def test_a_party_rest_equals_resting_each_hero_and_moves_the_clock_once():
    script = "rules one-ring; character Ann; character Bo; do Ann lose 9; do Bo lose 3"
    together = Game(script).run("party short-rest; expect party time=07:00")
    apart = Game(script).run("do Ann short-rest; do Bo short-rest")
    for game in (together, apart):
        game.run("expect Ann endurance=21; expect Bo endurance=25; refused party short-rest")


def test_rest_leaves_wounds_hunger_and_the_ceiling():
    game = Game("rules wsg die-hard travel-points; character Ann con=18 hp=20 fatigue=2")
    game.run("set Ann hp=7; pass 1 round fight; dice 19; pass 59 rounds exert; pass 3 hours rest")
    game.run("expect Ann condition=fresh hp=7 fatigue=2 ceiling=8")


def test_a_heros_rest_changes_only_endurance():
    game = Game("rules one-ring; character Ann fatigue=3 wounded=yes; do Ann lose 9")
    before = game.track("Ann", HeroTrack)
    after = game.run("party prolonged-rest").track("Ann", HeroTrack)
    assert after == before.but(lost=4, rests_today=("prolonged",))


def test_rest_does_not_feed_an_animal():
    game = Game("rules animals; animal Bess species=Mule water=none; pass 3 days rest")
    before = game.track("Bess", Hunger)
    assert game.run("pass 23 hours rest").track("Bess", Hunger) == before


def test_a_tired_mule_slows_the_party():
    game = Game("rules travel-points animals; character Ann; animal Bess species=Mule food=short")
    game.run("pass 3 days rest; expect party points=6; pass 1 day rest; expect party points=3")
