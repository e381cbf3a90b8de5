"""T1, T2 and T7: Load, sources of injury, Wounds and Dying."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.rules.one_ring.feat import EYE, RUNE
from wayworn.rules.one_ring.harm import ChangeEndurance, Injure, SetHero, Treat, Wound, needs_days
from wayworn.rules.one_ring.hero import HeroTrack
from wayworn.rules.one_ring.sheet import Gear, Hero


def hild(dice="", *commands):
    game = Game(f"rules one-ring; character Hild strength=5 endurance=25; dice {dice}")
    for command in commands:
        game.send(command)
    return game


def injure(source, severity="severe"):
    return Injure(heroes=(1,), source=source, severity=severity)


def state(game):
    return game.track("Hild", HeroTrack)


WOUND = Wound(who=1)


def test_dropping_gear_ends_weariness():
    game, mail = hild().run("do Hild lose 16"), Gear(name="Mail-shirt", load=9)
    game.edit("Hild", Hero(gear=[mail])).run("expect Hild condition=weary")
    game.edit("Hild", Hero(gear=[mail.but(dropped=True)])).run("expect Hild condition=fresh")


@pytest.mark.parametrize(
    ("severity", "dice", "left"),
    [
        ("severe", "1", 24),
        ("severe", "10", 15),
        ("severe", RUNE, 25),
        ("severe", EYE, 0),
        ("moderate", f"{EYE} 4", 21),
        ("moderate", f"4 {RUNE}", 25),
        ("grievous", f"{RUNE} 4", 21),
        ("grievous", f"4 {EYE}", 0),
    ],
)
def test_a_feat_die_gives_the_loss(severity, dice, left):
    hild(dice, injure("cold", severity)).run(f"expect Hild endurance={left}")


@pytest.mark.parametrize("source", ["cold", "suffocation", "poison"])
def test_some_sources_leave_a_hero_dying_at_0(source):
    track = state(hild(EYE, injure(source)))
    assert (track.dies_in, track.wounded) == (3600, False)


@pytest.mark.parametrize("source", ["fall", "fire"])
def test_others_wound(source):
    track = state(hild(f"{EYE} 3", injure(source)))
    assert (track.dies_in, track.wounded, track.wound_days) == (0, True, 3)


def test_poison_spoils_rest_and_rolls_daily_until_the_rune():
    game = hild("5 3", injure("poison")).run("party camp; expect Hild endurance=17")
    game.run(f"dice {RUNE}; party camp; expect Hild endurance=17")
    game.run("party camp; expect Hild endurance=25")


def test_a_wounds_days_count_down():
    game = hild("2", WOUND).run("pass 47 hours rest")
    assert state(game).wounded
    assert not state(game.run("pass 1 hour rest")).wounded


def test_a_wound_given_no_days_stays():
    assert state(hild().run("set Hild wounded=yes; pass 30 days rest")).wounded


@pytest.mark.parametrize("fights", ["pass 1 round fight", "set Hild activity=fight"])
def test_the_runes_wound_lasts_as_long_as_the_fight(fights):
    game = hild(RUNE).run(fights)
    game.send(WOUND)
    game.send(c.Pass(count=3, unit="round"))
    assert state(game).wounded
    game.send(c.EndFight())
    assert not state(game.run("pass 1 round rest")).wounded


def test_the_hour_to_wake_starts_as_that_wound_goes():
    game = hild(RUNE, WOUND).run("do Hild lose 25")
    game.run("pass 1 hour rest; expect Hild endurance=1")


@pytest.mark.parametrize(("dice", "wounds"), [(EYE, 1), (5, 2)])
def test_the_eye_or_a_second_wound_is_dying(dice, wounds):
    game = hild(dice, *[WOUND] * wounds).run("expect Hild endurance=0")
    assert state(game).dies_in == 3600


def test_the_clock_stops_before_a_dying_heros_hour_is_out():
    game = hild(EYE, WOUND, c.Pass(count=119, unit="round"))
    assert not game.campaign.halt
    game.send(c.Pass(count=1, unit="round"))
    assert game.campaign.halt.kind == "peril"
    game.run("expect Hild condition=unconscious").send(c.GoOn())
    game.run("expect Hild condition=dead")


def test_the_dying_recover_nothing_until_treated():
    game = hild(EYE, WOUND)
    assert game.refusal(ChangeEndurance(who=1, by=3)) == "T7"
    game.send(Treat(who=1))
    game.run("pass 119 rounds rest; expect Hild endurance=0")
    game.run("pass 1 round rest; expect Hild endurance=1")


def test_editing_the_sheet_does_not_cure_the_dying():
    game = hild(EYE, WOUND).edit("Hild", Hero(endurance=27)).run("expect Hild endurance=0")
    assert state(game).dies_in


def test_the_loremaster_can_overrule_dying_with_endurance():
    game = hild(EYE, WOUND, SetHero(who=1, endurance=4))
    game.run("pass 2 hours rest; expect Hild endurance=4")


@pytest.mark.parametrize(
    ("dice", "wounds", "icons", "days"), [(2, 2, "", 11), (2, 2, 2, 9), (EYE, 1, "", 9)]
)
def test_treatment_adds_ten_days_less_its_first_aid(dice, wounds, icons, days):
    game = hild(dice, *[WOUND] * wounds).run(f"do Hild treat {icons}; refused do Hild first-aid")
    game.run(f"expect Hild wound-days={days}; pass {days - 1} days rest; expect Hild wounded=yes")
    game.run("pass 1 day rest; expect Hild wounded=no")


@pytest.mark.parametrize(("icons", "days"), [("", 4), (2, 2), (6, 1)])
def test_first_aid_shortens_a_wound_once(icons, days):
    game = hild(5, WOUND).run(f"do Hild first-aid {icons}; expect Hild wound-days={days}")
    game.run("refused do Hild first-aid")


def test_each_wound_can_have_its_own_first_aid():
    game = hild(2, WOUND).run("do Hild first-aid; pass 1 day rest; refused do Hild first-aid")
    game.run("dice 4; do Hild wound; do Hild first-aid; expect Hild wound-days=3")


def test_dying_on_a_forced_march_is_the_same_whole_or_in_pieces():
    whole, pieces = (hild(EYE).run("pass 1 hour forced-march; do Hild wound") for _ in range(2))
    whole.run("pass 1 hour rest")
    pieces.run("pass 1 round rest; pass 119 rounds rest; expect Hild condition=dead")
    assert whole.campaign == pieces.campaign


def test_only_the_heroes_named_are_injured():
    game = hild(4).run("character Bram")
    game.send(injure("cold"))
    game.run("expect Hild endurance=21; expect Bram endurance=25")


def test_magic_mends_all_that_ails_a_hero():
    game = hild(f"3 {EYE}", injure("poison"), WOUND).run("set Hild fatigue=2; do Hild restore")
    assert state(game) == HeroTrack()


@pytest.mark.parametrize(
    ("script", "asks"),
    [
        ("", False),
        ("set Hild wounded=yes", True),
        *((f"dice {face}; do Hild wound", False) for face in (3, EYE, RUNE)),
    ],
)
def test_only_a_wound_that_would_never_heal_asks_for_its_days(script, asks):
    assert needs_days(state(hild().run(script))) == asks
