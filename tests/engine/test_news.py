"""The journal states every change with its cause, in the game's words, and keeps its secrets."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.campaign import Timer
from wayworn.core.clock import TURN
from wayworn.engine import apply
from wayworn.journal import digest, public, sentence, working
from wayworn.rules.adnd.fatigue import SetFatigue
from wayworn.rules.animals.calming import EndCause
from wayworn.rules.animals.sheet import Riding
from wayworn.rules.die_hard.actions import Charge
from wayworn.rules.one_ring.harm import Injure
from wayworn.rules.one_ring.sheet import Gear, Hero
from wayworn.rules.one_ring.trials import FaceEvent
from wayworn.rules.travel_points.points import AdjustPoints

SHIELD = Gear(name="Shield", load=4)


def test_picking_up_a_shield_says_the_load_and_that_the_hero_is_weary():
    game = Game("rules one-ring; character Hild; do Hild lose 12")
    game.edit("Hild", Hero(load=10, gear=[SHIELD.but(dropped=True)])).journal.clear()
    game.edit("Hild", Hero(load=10, gear=[SHIELD]))
    assert game.said("") == ["Hild: picks up Shield, Load 14 (was 10).", "Hild is now weary."]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"mounted": False}, "Ann: dismounts."),
        ({"rides": None}, "Ann: has no mount."),
        ({"damage": 3}, "Ann: 7 hp (was 10)."),
        ({"parts": [Riding(animal_handling=True)]}, "Ann: now skilled in animal handling."),
        ({"food": {"allowed": "short"}}, "Ann: short food."),
        ({"water": {"days_without": 1}}, "Ann: 1 day without water (was 0)."),
        ({"parts": [Hero(gear=[SHIELD])]}, "Ann: gains gear Shield, Load 4 (was 0)."),
    ],
)
def test_an_edit_is_told_in_the_games_words(changes, words):
    game = Game("rules wsg animals; animal Bess species=Mule; character Ann rides=Bess")
    assert game.edit("Ann", **changes).said("C7.edited") == [words]


def test_stores_set_by_hand_are_told_as_they_were_typed():
    game = Game("rules wsg; stores food=1; stores food=50")
    assert game.said("C6")[-1] == "Stores set by hand: food 50 (was 1)."


def test_the_meal_says_what_it_took():
    game = Game("rules wsg; character Ann food=short; set scene water=no")
    game.run("stores food=3 water=3; party camp")
    assert game.said("C6.meal") == ["The meal takes 0.5 food, 1 water. Left: 2.5 food, 2 water."]


def test_an_event_that_tires_nobody_says_so():
    game = Game("rules one-ring; character Hild")
    game.send(FaceEvent(event="joyful-sight", target="scout", result="failure"))
    assert game.said("T5.resolved") == ["Joyful Sight: failure for Hild. Nobody gains Fatigue."]


def test_one_hit_point_is_lost_in_good_grammar():
    game = Game("rules die-hard; character Ann; set Ann hp=9; do Ann crit 1")
    assert game.said("C7.hurt") + game.said("D2") == [
        "Ann loses 1 hp, and has 9.",
        "A critical hit costs Ann 1 hp and as much Endurance.",
    ]


@pytest.mark.parametrize("task", ["forage forest", "hunt forest", "track forest", "search"])
def test_a_task_states_its_cost_and_any_debt(task):
    game = Game(f"rules travel-points; character Ann move=20; dice 6 6; party {task}")
    assert game.said("P2")[0].endswith("took 2 points: 1 left.")
    assert game.run(f"party {task}").said("P3")[0].endswith("took 2 points: 1 off tomorrow.")
    assert game.run("party camp").said("P3.debt") == [
        "Yesterday's overspending takes 1 point off today, leaving 2."
    ]


def test_a_forage_says_when_the_stores_are_not_counted():
    game = Game("rules travel-points; character Ann; dice 1 3; party forage forest")
    assert game.said("P4") == [
        "The forage finds 3 rations. The stores are not counted, so none is added."
    ]
    game.run("stores; dice 1 3; party forage forest; expect party food=3")
    assert game.said("P4")[1] == "The forage brings in 3 rations."


def test_the_travel_log_has_hunger_and_adjustments():
    game = Game("rules travel-points; character Ann water=none; party camp")
    game.send(AdjustPoints(by=-1))
    logged = [one.event for one in game.journal if one.kind.travel]
    assert logged == ["P5.gained", "J3.day", "J1.day", "P1.adjusted"]


def test_each_ruling_of_a_recovery_makes_the_one_before_old_news():
    game = Game("rules wsg; character Ann; dice 1")
    game.send(SetFatigue(who=1, condition="exhausted"))
    told = [one for one in game.send(c.RestUntilRecovered()) if one.who]
    assert [(one.event, one.kind.about) for one in told] == [
        ("A8.rallied", "fatigue"),
        ("A7.recovered", "fatigue"),
    ]


def test_what_befalls_several_is_said_once():
    game = Game("rules wsg; character Ann; character Bo; character Cy; dice 20 1 20")
    rulings = game.send(c.Pass(count=6, unit="turn", activity="fight"))
    assert "Ann and Cy: fatigued." in [words for _, words in digest(rulings)]


def test_a_light_going_out_still_pauses_when_the_table_owes_a_roll_at_that_instant():
    game = Game("rules wsg; character Ann; set scene place=dungeon")
    game.configure(wandering=True, table_rolls=True).dice = None
    game.send(c.StartTimer(timer=Timer(name="Torch", left=2 * TURN, light=True)))
    game.send(c.Pass(count=1, unit="hour", activity="explore"))
    game.send(c.EnterRolls(rolls=((6,),)))
    assert game.said("C10.out") == ["Torch goes out."]
    assert (game.campaign.halt.kind, game.campaign.now) == ("paused", 2 * TURN)


def test_the_tables_rolls_are_told_from_the_apps():
    game = Game("rules wsg; character Ann; character Bo").configure(table_rolls=True)
    game.dice = None
    game.send(c.Pass(count=6, unit="turn", activity="fight"))
    ann, bo = (one.rolls[0] for one in game.send(c.EnterRolls(rolls=((9,), None))))
    assert working(ann) == "CON check: the table's d20 showed 9, against 10 or less"
    assert "table" not in working(bo)


def test_players_cannot_tell_a_doomed_horse_from_a_spared_one():
    def as_players_see(fate, hour):
        game = Game(f"rules animals; animal Bess species=Mule; dice 1 1 99 {fate}")
        game.run("pass 8 hours march")
        span = c.Pass(count=1, unit="hour", activity="rest")
        halt = apply(game.campaign, span, hides_secrets=True)[0].halt
        game.run(f"dice {hour}; pass 1 hour rest")
        warnings = [(who, obstacle.reason) for who, obstacle in halt.obstacles]
        return warnings, [(sentence(one), one.rolls) for one in public(game.journal)]

    assert as_players_see(fate="50 4", hour="") == as_players_see(fate="51", hour="3")


@pytest.mark.parametrize(
    ("rules", "command", "rule"),
    [
        ("animals", EndCause(), "R3"),
        ("die-hard", Charge(members=(1,), points=1), "D6"),
        ("one-ring", Injure(heroes=(1,), source="cold", severity="severe"), "T7"),
    ],
)
def test_an_action_that_would_touch_nobody_says_so(rules, command, rule):
    assert Game(f"rules {rules}; character Ann").edit("Ann", away=True).refusal(command) == rule


def test_an_overrule_of_nothing_says_so():
    assert Game("rules wsg; character Ann").refusal(SetFatigue(who=1)) == "C7"
