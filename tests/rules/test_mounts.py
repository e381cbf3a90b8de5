"""C4, F5, F6 and R3: when a mount bears its rider, and when it does not."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.rules.animals.tracks import Stamina


def griffon(rider="", altitude=200):
    """It is safe for 18 turns, and tires on 1 to 4."""
    mount = f"flyer Gale species=Griffon altitude={altitude}"
    return Game(f"rules wsg animals; {mount}; character Ann hp=99 rides=Gale {rider}")


def test_a_forced_dive_ends_on_the_ground_with_the_thrown_rider_off():
    game = griffon("straps=none").edit("Gale", kept_aloft=True)
    game.run("dice 1 1 1 1; pass 19 turns fly force")
    game.run("expect Gale aloft=no; expect Ann hp=86 mounted=no")
    game.send(c.Pass(count=1, unit="turn"))
    assert game.campaign.halt.kind == "hindered"
    game.send(c.Stop())
    game.run("dice 1; pass 1 turn fly force; expect Gale aloft=no; expect Ann hp=86")


def test_a_flyer_stays_aloft_under_a_rider_who_fights():
    game = griffon().run("pass 17 turns fly; pass 10 rounds fight; expect Gale aloft=yes")
    game.run("odds 1 turn fight Gale condition=fatigued 2/5")


def test_a_flyer_that_tires_in_a_fight_lands_and_stays_down():
    game = griffon(altitude=100).run("pass 18 turns fly; dice 1; pass 2 turns fight")
    assert game.run("expect Gale aloft=no").events("F5") == ["F5.landed"]


def test_a_fight_on_the_ground_takes_no_flyer_up():
    griffon().run("pass 1 turn march; pass 1 turn fight; expect Gale aloft=no")


def test_landing_is_announced():
    assert griffon().run("pass 1 turn fly; pass 1 turn rest").said("F3") == ["Gale lands."]


def test_a_dive_takes_no_hidden_hit_points_from_a_hero():
    game = Game("rules one-ring animals; flyer Gale species=Griffon altitude=200")
    game.run(f"character Hild hp=1 rides=Gale; dice 1 {'2 ' * 10}; pass 19 turns fly")
    assert game.said("F6") == ["Hild is buffeted for 20 Endurance, and has 5."]
    assert game.run("expect Hild endurance=5").moment("Hild").member.damage == 0


@pytest.fixture
def bolted():
    game = Game("rules wsg animals; animal Pip species=Pony; character Ann rides=Pip")
    return game.run("pass 1 hour march; dice 11 3 3; do Pip startle fire; pass 2 rounds march")


def test_a_bolting_pony_neither_rests_nor_works(bolted):
    before = bolted.track("Pip", Stamina)
    assert bolted.run("pass 3 turns rest; pass 2 turns march").track("Pip", Stamina) == before


def test_the_party_does_not_march_off_without_it_unasked(bolted):
    bolted.send(c.Pass(count=1, unit="turn", activity="march"))
    ((who, obstacle),) = bolted.campaign.halt.obstacles
    assert (who, obstacle.rule, bolted.moment("Ann").mount) == (1, "R3", None)


def test_resting_it_until_recovered_says_why_not(bolted):
    assert bolted.refusal(c.RestUntilRecovered(who=1)) == "C4"


@pytest.mark.parametrize(
    ("script", "rule"),
    [
        ("dice 1 1 1 51; pass 8 hours march", "B7"),
        ("dice 1 1 99 50 1; pass 9 hours march; expect Bess condition=dead", "C4"),
        ("set Bess hp=0", "C5"),
    ],
)
def test_the_collapsed_and_the_dead_cannot_be_ridden(script, rule):
    game = Game("rules wsg animals; animal Bess species=Mule; character Ann rides=Bess")
    game.run(f"{script}; expect Ann mounted=no; character Bo; refused set Bo rides=Bess")
    assert game.refusal(c.Mount(mounted=True)) == rule


def test_a_dive_ends_the_order_to_stay_up():
    game = griffon(altitude=10).edit("Gale", kept_aloft=True).run("dice 1 1; pass 19 turns fly")
    assert not game.moment("Gale").flyer.kept_aloft


def test_one_rider_can_fight_while_the_party_takes_off():
    griffon("activity=fight").run("pass 1 turn fly; expect Gale aloft=yes")


def test_a_fight_ordered_on_taking_off_is_in_the_air():
    game = griffon()
    game.send(c.SetActivity(activity="fly"))
    game.run("pass 1 round fight; expect Gale aloft=yes")


def test_a_flyer_told_to_rest_lands_under_a_rider_who_fights():
    game = griffon().run("pass 1 turn fly; set Gale activity=rest")
    game.run("pass 1 round fight; expect Gale aloft=no")


def test_a_monster_dives_as_if_strapped_below():
    game = Game("rules die-hard animals; flyer Gale species=Griffon altitude=110")
    game.run("monster Imp rides=Gale; dice 1 2; pass 19 turns fly; expect Imp hp=8")
