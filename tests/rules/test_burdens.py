"""L1 to L6, where the examples' language has no words."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.campaign import Timer
from wayworn.core.clock import DAY
from wayworn.engine.stowage import to_go_faster
from wayworn.engine.timers import is_dark
from wayworn.party.supplies import Stores
from wayworn.rules.animals.overrule import SetAnimal

WALKER = "rules wsg; character Ann"
OSE = "rules travel-points; set campaign loads=on; character Ann"
BEASTS = "rules wsg animals; set campaign loads=on; character Ann"


def stowed(game):
    return [one.stowed for one in game.campaign.members]


def test_a_riders_weight_can_be_entered():
    game = Game(f"{OSE}; animal Bess species=Mule; set Ann rides=Bess carries=251")
    game.run("expect Bess move=20").edit("Ann", weight=1749).run("expect Bess move=40")


def test_a_rider_alone_never_overloads_a_flyer():
    game = Game(f"{BEASTS}; flyer Sky species=Griffon; set Ann rides=Sky")
    species = game.moment("Sky").flyer.species.but(normal_load=1000)
    assert game.edit("Sky", species=species).play.load_on(game.moment("Sky")) == 1000


def test_uncounted_stores_weigh_nothing_but_treasure_does():
    game = Game(OSE)
    game.send(c.SetStores(stores=Stores(food=99, water=99, treasure=7)))
    assert stowed(game) == [7]


def test_pack_animals_come_before_mounts_and_people():
    game = Game(f"{OSE}; animal Ash species='War horse'; character Bo rides=Ash")
    game.run("animal Bess species=Mule; stores treasure=2100")
    assert stowed(game) == [0, 100, 0, 2000]


@pytest.mark.parametrize(
    "unfit",
    [
        lambda game: game.edit("Bess", away=True),
        lambda game: game.send(SetAnimal(who=2, hunger="incapacitated")),
        lambda game: game.run("dice 1 1 1 51; pass 8 hours march; stores treasure=100"),
        lambda game: game.run("dice 12 99 1 1; do Bess startle fire; pass 2 rounds rest; stores"),
        lambda game: game.send(c.Split(name="Rear", members=(2,))),
    ],
    ids=["away", "incapacitated", "exhausted", "panicked", "elsewhere"],
)
def test_an_animal_that_cannot_carries_none_of_it(unfit):
    game = Game(f"{BEASTS}; animal Bess species=Pony; flyer Sky species=Griffon")
    assert stowed(game.run("stores treasure=100")) == [0, 100, 0]
    unfit(game)
    assert stowed(game) == [100, 0, 0]


def test_another_group_can_have_it_all():
    game = Game(f"{OSE}; character Bo; stores treasure=2000")
    game.send(c.Split(name="Rear", members=(2,)))
    game.run("stores carrier=3; party cross road")
    assert (stowed(game), game.campaign.unstowed) == ([0, 1600], 400)


def test_whoever_is_left_behind_hands_over_their_share():
    game = Game(f"{OSE}; animal Bess species=Mule; stores treasure=100")
    game.send(c.SetOwnActivity(members=(2,), activity="rest"))
    game.run("party cross road")
    assert stowed(game) == [100, 0]


def test_the_party_is_told_how_much_it_cannot_lift():
    game = Game(f"{OSE}; stores treasure=2834")
    with pytest.raises(Exception, match="drop 1,234 coins"):
        game.run("party cross road")


@pytest.mark.parametrize(("treasure", "kept"), [(400, None), (401, 400), (740, 600)])
def test_what_to_drop_is_just_enough(treasure, kept):
    lighter = to_go_faster(Game(f"{OSE}; stores treasure={treasure}").play)
    assert (lighter and lighter.treasure) == kept


def test_a_light_goes_with_its_bearer_and_can_be_endless():
    game = Game(f"{WALKER}; character Bo; set scene place=dungeon")
    game.send(c.StartTimer(timer=Timer(name="Gem", left=1, light=True, endless=True, bearer=2)))
    game.send(c.Split(name="Van", members=(2,)))
    play = game.run("pass 3 days rest").play
    assert [is_dark(play, group) for group in game.campaign.groups] == [True, False]


@pytest.mark.parametrize(("healing", "hp"), [(True, 4), (False, 3)])
def test_a_watch_does_not_spoil_a_days_healing(healing, hp):
    game = Game(f"{WALKER}; set Ann hp=3").configure(healing=healing)
    game.send(c.SetRota(rota=((1,),)))
    game.run(f"party camp; expect Ann hp={hp}")


def test_a_note_on_the_way_does_not_change_the_pace():
    """Hills would be crossed faster with the load on other backs, but the plan did not know."""
    game = Game("rules wsg animals; set campaign loads=on; character Ann")
    game.run("animal Ash species='Horse, light war'; route plains:2 hills:9; stores treasure=3600")
    members = game.run("pass 2 hours march").campaign.members
    game.send(c.Note(text="Rain later"))
    assert game.campaign.members == members
    game.run("stores treasure=3600")
    assert game.campaign.members == members
    game.run("stores treasure=3599; stores treasure=3600")
    assert [one.stowed for one in game.campaign.members] != [one.stowed for one in members]


def test_a_week_in_town_is_one_line():
    game = Game(f"{WALKER} hp=20; set Ann hp=3; stores food=1; set scene place=dungeon name=Pit")
    game.send(c.Stay(days=7))
    assert (game.campaign.now, game.campaign.stores.food) == (7 * DAY, 1)
    assert game.said("J3.stay") == ["7 days in town. Ann heals 7 hp."]
