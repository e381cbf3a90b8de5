"""Each outcome is told as what it was, with its own figures and dice."""

import pytest

from tests.examples.driver import Game
from wayworn.dice import ScriptedDice
from wayworn.rules.die_hard.endurance import DieHardOptions

ADND = "rules wsg; character Ann"
MULE = "rules animals; animal Ann species=Mule"
PEGASUS = "rules animals; flyer Ann species=Pegasus"
HERO = "rules one-ring; character Ann"
RIDDEN = f"{PEGASUS} altitude=120; character Bo hp=1 rides=Ann"
PONY = "rules animals; animal Ann species=Pony"
STARTLED = f"{PONY}; character Bo; dice 12 1; do Ann startle fire"
DELVER = "rules travel-points; character Ann; set scene place=dungeon"
THIRSTY = f"{MULE} water=none; pass 3 days rest"


@pytest.mark.parametrize(
    ("script", "events"),
    [
        (f"{ADND}; pass 1 turn exert; pass 2 turns rest", "A3.cleared"),
        (f"{ADND}; dice 1; pass 6 turns exert; pass 1 hour rest", "A2.passed A4.cleared"),
        (
            f"{ADND}; dice 20 1 20 20 1; pass 8 turns exert; pass 4 hours rest",
            "A2.failed A6.passed A6.failed A8.failed A8.rallied A7.recovered",
        ),
        (f"{MULE}; pass 1 hour march; pass 8 hours rest", "B1.cleared"),
        (
            f"{MULE}; dice 1; pass 7 hours march; pass 14 hours rest",
            "B1.limit B2.fatigued B3.recovered",
        ),
        (
            f"{MULE}; dice 1 1 26 51; pass 8 hours march",
            "B1.limit B2.fatigued B6.exhausted B7.standing B7.spared",
        ),
        (f"{MULE}; pass 1 day rest", ""),
        (THIRSTY, "B9.weakened"),
        (f"{THIRSTY}; pass 1 day rest", "B9.weakened B4.famished B10.incapacitated"),
        (f"{PEGASUS}; pass 1 turn fly; pass 3 turns rest", "F3.alights F3.rested"),
        (
            f"{PEGASUS}; dice 1; pass 13 turns fly; pass 9 turns rest",
            "F2.limit F2.fatigued F5.landed F7.recovered",
        ),
        (
            "rules die-hard; character Ann con=4; pass 2 days forced-march",
            "D6.marched D6.marched D4.exhausted",
        ),
        ("rules die-hard; character Ann con=4; pass 1 day forced-march", "D6.marched"),
        (
            "rules ten-rounds; character Ann con=2; dice 1; pass 2 turns exert; pass 2 turns rest",
            "V1.tired V1.tired V3.passed-out V3.woke V2.eased V2.cleared",
        ),
        (f"{HERO}; do Ann lose 24; party short-rest", "T1.lost T3.declared T3.rested"),
        (
            f"{HERO} load=5; do Ann lose 24; party prolonged-rest",
            "T1.lost T1.weary T4.declared T4.rested",
        ),
        (f"{HERO} load=9; do Ann lose 16; do Ann lose 1", "T1.lost T1.weary T1.lost"),
        (
            "rules travel-points; character Ann fatigue=2 water=none; pass 2 days rest",
            "P5.gained P7.comatose",
        ),
        (f"{DELVER}; pass 2 hours explore", "P9.due P9.skipped P9.due"),
        (f"{HERO}; do Ann lose 25; do Ann lose 1", "T1.lost T2.unconscious T1.lost"),
    ],
)
def test_the_rulings_come_in_order(script, events):
    assert [event for event in Game(script).events("") if event[0] not in "CJ"] == events.split()


@pytest.mark.parametrize(
    ("script", "event", "words"),
    [
        (f"{PEGASUS}; pass 12 turns fly", "F2.limit", "70% to tire"),
        (f"{MULE}; dice 1 1 1 51; pass 8 hours march", "B7.collapsed", "collapses"),
        (f"{MULE}; dice 1 1 1 51 5; pass 9 hours march", "B8", "hour 1 of 8: Ann loses 2 hp"),
        (f"{PONY}; dice 9 99; do Ann startle fire; pass 2 rounds rest", "R2.agitated", "balks"),
        (f"{HERO}; do Ann lose 3", "T1", "loses 3 Endurance, and has 22"),
        (f"{HERO}; do Ann lose 3; party short-rest", "T3.rested", "regains 3 Endurance"),
        (f"{HERO}; dice 5; do Ann wound; do Ann first-aid 1", "T7.first", "2 days off"),
        (f"{HERO}; party journey 2", "T5.leg", "2 days of march"),
        (f"{HERO}; party journey 2 forced", "T5.leg", "1 day of forced march"),
        (f"{THIRSTY}; dice 2; do Ann feed", "B12.fed", "after 14 hours"),
        ("rules travel-points; character Ann fatigue=3; party camp", "P8", "2 Fatigue left"),
        (f"{HERO}; character Bo; party short-rest", "T3.declared", "A short rest."),
        (f"{HERO}; character Bo; do Bo short-rest", "T3.declared", "A short rest for Bo."),
        (
            f"{HERO}; dice 11; do Ann wound; pass 1 round rest; do Ann treat; pass 1 hour rest",
            "T2.woke",
            "1 Endurance",
        ),
        (
            f"{RIDDEN}; dice 1 2 2; pass 13 turns fly",
            "F6",
            "for 4 hp, and has -3",
        ),
    ],
)
def test_a_ruling_gives_its_figures(script, event, words):
    (said,) = Game(script).said(event)
    assert words in said


def test_one_who_passes_out_comes_round_once():
    game = Game("rules die-hard; character Ann con=2")
    game.configure(DieHardOptions(when_down="passes-out")).run("dice 2; pass 2 rounds fight")
    assert game.run("pass 1 turn rest").events("D5") == ["D5.passed-out"]
    assert game.run("pass 1 turn rest").events("D5") == ["D5.passed-out", "D5.woke"]


@pytest.mark.parametrize(
    ("script", "penalties"),
    [
        (f"{ADND}; dice 20; pass 6 turns exert", [("A5", -2)]),
        (f"{ADND}; dice 20 20; pass 7 turns exert", [("A8", -4)]),
        (f"{MULE}; dice 1; pass 7 hours march", [("B5", -2)]),
        ("rules die-hard; character Ann; pass 5 rounds fight", []),
        (
            f"{DELVER}; pass 1 hour explore",
            [("P9", -1)],
        ),
    ],
)
def test_a_penalty_names_its_rule(script, penalties):
    assert [one[:2] for one in Game(script).moment("Ann").standing.penalties] == penalties


def test_penalties_add_to_what_strength_gives():
    Game("rules wsg die-hard; character Ann str=18; pass 7 rounds fight").run("expect Ann hit=-1")


class Noting(ScriptedDice):
    def __init__(self):
        super().__init__()
        self.calls = []

    def throw(self, call):
        self.calls.append(f"{call.rule} {call.notation} {call.kindest}{' secret' * call.secret}")
        return super().throw(call)


@pytest.mark.parametrize(
    ("script", "calls"),
    [
        (
            f"{ADND}; dice 20 20 1; pass 7 turns exert; pass 1 hour rest",
            "A2 d20 low, A6 d20 low, A8 d20 low",
        ),
        (
            f"{MULE}; dice 1 1 1 1 1; pass 8 hours march",
            "B2 d100 high, B6 d100 high, B7 d100 high, B7 d100 high secret, B7 d4 high secret",
        ),
        (
            f"{STARTLED}; dice 99 1 1; do Bo calm Ann; pass 2 rounds rest",
            "R1 d12 low secret, R2 d100 high, R5 d100 low, R3 2d3 low",
        ),
        (
            f"{MULE}; dice 1 1 1 51 1; pass 9 hours march",
            "B2 d100 high, B6 d100 high, B7 d100 high, B7 d100 high secret, B8 d6 low secret",
        ),
        (f"{THIRSTY}; dice 1; do Ann feed", "B12 d12 low"),
        (
            f"{RIDDEN}; character Cy rides=Ann straps=none; dice 1 1 1 1 1 1; pass 13 turns fly",
            "F2 d10 high, F6 2d2 low, F6 3d10 low",
        ),
        (f"{HERO}; dice 1; do Ann wound", "T7 d12 high"),
        ("rules ten-rounds; character Ann con=1; dice 1; pass 1 turn exert", "V3 d6 low"),
        (
            "rules travel-points; character Ann; dice 1 2 1; party forage forest +3",
            "P4 2d6 high, P4 d6 high",
        ),
    ],
)
def test_each_roll_has_its_rule_die_kindest_face_and_secrecy(script, calls):
    game = Game()
    game.dice = Noting()
    assert ", ".join(game.run(script).dice.calls) == calls
