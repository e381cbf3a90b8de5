"""J6: when a check falls, its chance, and what the card says."""

import pytest

from tests.examples.driver import Game
from tests.tables import table_of
from wayworn import commands as c
from wayworn.campaign import CheckEncounter
from wayworn.core.clock import DAY, HOUR, TURN
from wayworn.engine.encounters import secret_hours
from wayworn.rules.api.steps import PitchCamp
from wayworn.world.figures import Figures

UNSURPRISED = "3 3  3 3  1 1 1 1"  # both surprises, the reaction, and the distance outdoors


def exposed(scene="", seed="example"):
    game = Game(f"rules wsg; character Ann; character Bo; set scene {scene}")
    game.campaign = game.campaign.but(seed=seed)
    return game.configure(wandering=True)


def met(game, dice):
    game.run(f"dice 1 {dice}").send(CheckEncounter())
    assert not game.dice.queue
    return game.campaign.encounters[0]


def test_there_are_none_unless_turned_on():
    assert not exposed("place=dungeon").configure(wandering=False).run("party camp").events("J6")


@pytest.mark.parametrize("scene", ["place=town", "safe=yes"])
def test_there_are_none_in_a_town_or_a_safe_place(scene):
    game = exposed(scene).run("pass 2 days rest")
    assert (game.events("J6"), game.refusal(CheckEncounter())) == ([], "J6")


def test_a_dungeon_is_checked_every_two_turns_and_a_meeting_stops_the_clock():
    game = exposed("place=dungeon").run("dice 2 1  3 3  3 3  6 5")
    game.send(c.Pass(count=1, unit="hour", activity="explore"))
    assert (game.campaign.now, game.campaign.encounters[0].distance) == (4 * TURN, "110 feet")
    assert [one.event for one in game.journal if one.secret] == ["J6.quiet", "J6.details"]


@pytest.mark.parametrize(
    ("lands", "in_six"),
    [("plains road", 1), ("desert forest hills", 2), ("mountains swamp jungle", 3)],
)
def test_the_outdoors_is_checked_once_a_day_by_its_land(lands, in_six):
    for land in lands.split():
        game = exposed(f"land={land}")
        game.run(f"dice {in_six + 1} {in_six} {UNSURPRISED}; pass 2 days rest; expect party day=3")
        assert game.events("J6") == ["J6.quiet", "J6.met", "J6.details"]


def test_up_to_four_checks_a_day_fall_at_different_hours():
    game = exposed().configure(figures=Figures(checks_a_day=4))
    game.run("dice 6 6 6 6; pass 1 day rest; expect party day=2")
    assert len({one.at for one in game.journal if one.rule == "J6"}) == 4


def test_the_hour_can_be_any_of_the_day_or_night():
    assert {secret_hours("seed", day, 1)[0] for day in range(300)} == set(range(1, 25))


@pytest.mark.parametrize(
    ("dice", "ours", "theirs", "distance"),
    [
        ("3 3  3 3  6 6 6 6", False, False, "240 yards"),
        ("2 3  3 3  4", True, False, "40 yards"),
        ("3 2  3 3  1", False, True, "10 yards"),
    ],
)
def test_surprise_is_two_in_six_and_brings_them_close(dice, ours, theirs, distance):
    one = met(exposed(), dice)
    assert (one.party_surprised, one.foes_surprised, one.distance) == (ours, theirs, distance)


@pytest.mark.parametrize(
    ("dice", "reaction"),
    [
        *(("1 1", "attacks"), ("1 2", "hostile"), ("2 3", "hostile"), ("3 3", "uncertain")),
        *(("4 4", "uncertain"), ("4 5", "indifferent"), ("5 6", "indifferent")),
        ("6 6", "friendly"),
    ],
)
def test_the_reaction(dice, reaction):
    assert met(exposed(), f"1 1 {dice} 1").reaction == reaction


@pytest.mark.parametrize(
    ("scene", "dice", "what"),
    [
        ("", "2 1", "Boars"),
        ("land=road", "1 1", "Wolves"),
        ("land=hills", "1", ""),
        ("place=dungeon", "1 1", "Rats"),
        ("place=dungeon name=Barrow", "2 2 1 1", "Wight"),
    ],
)
def test_the_line_comes_from_the_table_for_that_place(scene, dice, what):
    game = exposed(scene)
    tables = (
        table_of("plains", "Wolves\nBoars"),
        table_of("dungeon", "Rats"),
        table_of("barrow", "2d2\nBats\nGhoul\nWight"),
    )
    game.send(c.SetEncounterTables(tables=tables))
    assert met(game, f"1 1 3 3 {dice}").what == what


@pytest.mark.parametrize(
    ("hour", "names"), [(11, ()), (12, ("Ann",)), (18, ("Bo",)), (24, ("Bo",))]
)
def test_the_card_says_who_is_on_watch(hour, names):
    seed = next(seed for seed in map(str, range(999)) if secret_hours(seed, 0, 1) == [hour])
    game = exposed(seed=seed).run(f"dice 1 {UNSURPRISED}")
    game.send(c.SetRota(rota=((1,), (2,))))
    game.send(PitchCamp())
    assert (game.campaign.now, game.campaign.encounters[0].on_watch) == (hour * HOUR, names)


@pytest.mark.parametrize(("by_app", "asked"), [(False, {"J4", "J5", "J6"}), (True, set())])
def test_a_table_that_rolls_can_leave_the_daily_rolls_to_the_app(by_app, asked):
    game = exposed().configure(weather=True, getting_lost=True, table_rolls=True)
    game.configure(daily_rolls_by_app=by_app, figures=Figures(long_day_hours=24)).dice = None
    game.send(c.Pass(count=1, unit="day", activity="march"))
    rules = set()
    while halt := game.campaign.halt:
        calls = getattr(halt, "calls", ())
        rules |= {call.rule for call in calls if call.daily}
        highest = [(call.dice * call.sides,) for call in calls]
        game.send(c.EnterRolls(rolls=highest) if calls else c.GoOn())
    assert (rules, game.campaign.now) == (asked, DAY)


def with_tables(*tables):
    game = exposed()
    game.send(c.SetEncounterTables(tables=tables))
    return game


@pytest.mark.parametrize(
    ("text", "faces", "what"),
    [
        ("11-25 Elk\n26-66 Boar", "2 5", "Elk"),
        ("11-25 Elk\n26-66 Boar", "5 2", "Boar"),
        ("d8 + d4\n2-10 Elk\n11-12 Boar", "8 3", "Boar"),
        ("3-17 Elk\n18 Boar", "6 6 5", "Elk"),
    ],
)
def test_a_table_is_rolled_on_its_own_dice(text, faces, what):
    assert met(with_tables(table_of("plains", text)), f"1 1 3 3 {faces} 1").what == what


@pytest.mark.parametrize(("hours", "what"), [(11, "Elk"), (12, "Owl"), (23, "Owl"), (24, "Elk")])
def test_the_night_has_its_own_table_from_sunset_to_sunrise(hours, what):
    game = with_tables(table_of("plains", "Elk"), table_of("plains", "Owl", night=True))
    game.campaign = game.campaign.but(now=hours * HOUR)
    assert met(game, "1 1 3 3 1").what == what


@pytest.mark.parametrize(
    ("entry", "faces", "told"),
    [
        ("2d6 wolves", "3 4", "7 (2d6) wolves"),
        ("Orcs (1d4+1) with d6 × 10 gp", "2 3", "Orcs (3, on 1d4+1) with 30 (d6 × 10) gp"),
        ("d4 ogres: AC 5, HD 4, Att 1d10", "2", "2 (d4) ogres: AC 5, HD 4, Att 1d10"),
        ("A pit: 2d6 damage", "", "A pit: 2d6 damage"),
    ],
)
def test_dice_in_an_entry_are_rolled_and_shown(entry, faces, told):
    assert met(with_tables(table_of("plains", entry)), f"1 1 3 3 1 {faces}").told == told


def test_an_entry_that_names_a_table_rolls_on_it():
    game = with_tables(table_of("plains", "Roll on undead"), table_of("Undead", "Wight\nd4 ghouls"))
    found = met(game, "1 1 3 3 1 2 3")
    assert (found.told, found.by_way_of) == ("3 (d4) ghouls", ("Undead",))


def test_tables_that_name_each_other_stop_five_deep():
    found = met(with_tables(table_of("plains", "Hills"), table_of("hills", "Plains")), "1 1 3 3 1")
    assert (found.what, len(found.by_way_of)) == ("Plains", 5)
