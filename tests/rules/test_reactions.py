"""R: mild and familiar causes, lore, quirks and the end of a fright."""

import pytest

from tests.examples.driver import Game
from wayworn.commands import Split
from wayworn.journal import sentence
from wayworn.rules.animals.calming import Calm, EndCause, HoldPanic, ReadAnimal, Startle
from wayworn.rules.animals.mood import Mood, MoodTracker
from wayworn.rules.animals.notes import notes
from wayworn.rules.animals.sheet import Quirk, Riding, Temperament


@pytest.fixture
def game():
    """On the move, so that the pony (4/9/11 for fire) never rolls to start."""
    return Game("rules animals; animal Pip species=Pony; character Mira int=12; pass 1 turn march")


@pytest.mark.parametrize(("face", "event"), [(50, "R2.moving"), (51, "R2.excited")])
def test_a_standing_animal_starts_to_move_on_50(game, face, event):
    game.run(f"pass 1 turn rest; dice 4 {face}; do Pip startle fire")
    assert game.events("R2") == [event]


def test_every_animal_in_the_group_rolls(game):
    game.run("animal Bess species=Mule; dice 5 5").send(Startle(trigger="fire"))
    game.run("expect Pip mood=excited; expect Bess mood=calm")


def test_ending_the_cause_ends_agitation(game):
    game.run("dice 9; do Pip startle fire; pass 2 rounds march").send(EndCause())
    game.run("expect Pip mood=calm")


def test_ending_the_cause_does_not_end_a_panic(game):
    game.run("dice 11 1 1; do Pip startle fire; pass 2 rounds march").send(EndCause())
    game.run("expect Pip mood=panicked; pass 2 turns march; expect Pip mood=calm")


def test_a_panic_lasts_until_it_is_clear_of_the_threat(game):
    game.run("dice 11 1 1; do Pip startle fire; pass 2 rounds march")
    game.send(HoldPanic(who=1, cornered=True))
    game.run("pass 1 hour march; expect Pip mood=panicked").send(HoldPanic(who=1, cornered=False))
    game.run("expect Pip mood=calm")


def test_a_mild_cause_only_excites(game):
    game.run("dice 12").send(Startle(trigger="weather", mild=True))
    game.run("pass 1 turn march; expect Pip mood=excited")


def test_it_gets_used_to_a_campfire_but_not_to_a_blaze(game):
    game.edit("Pip", Temperament(used_to_campfire=True)).send(
        Startle(trigger="fire", everyday=True)
    )
    game.run("expect Pip mood=calm; dice 4; do Pip startle fire; expect Pip mood=excited")


def test_a_calmed_animal_does_not_roll_again_once_the_cause_is_over(game):
    game.run("dice 4 20; do Pip startle fire; do Mira calm Pip").send(EndCause())
    game.run("pass 1 turn march; expect Pip mood=calm")


@pytest.mark.parametrize(("face", "revealed"), [(12, True), (13, False)])
def test_only_animal_lore_reveals_the_cause(game, face, revealed):
    game.run("dice 4; do Pip startle fire")
    assert game.refusal(ReadAnimal(who=1, by=2)) == "R7"
    game.edit("Mira", Riding(animal_lore=True)).run(f"dice {face}").send(ReadAnimal(who=1, by=2))
    public = " ".join(sentence(ruling) for ruling in game.journal if not ruling.secret)
    assert ("fire" in public) == revealed


def test_a_quirk_shifts_one_triggers_roll(game):
    game.edit("Pip", Temperament(quirks=[Quirk(name="Once burnt", trigger="fire", shift=2)]))
    game.run("dice 3 1; do Pip startle noise; do Pip startle fire; expect Pip mood=calm")
    game.run("dice 2; do Pip startle fire; expect Pip mood=excited")


def test_a_quirk_warns_on_the_ground_that_it_balks_at(game):
    game.edit("Pip", Temperament(quirks=[Quirk(name="Timid", balks_at="rugged")]))
    assert not notes(game.moment("Pip"))[-1].applies
    assert notes(game.run("set scene terrain=rugged").moment("Pip"))[-1].applies


@pytest.mark.parametrize(
    ("command", "startled"),
    [(Startle(trigger="fire"), ["Pip"]), (Startle(trigger="fire", who=3), ["Bess"])],
)
def test_a_fright_reaches_one_group_or_the_animal_named(game, command, startled):
    game.run("animal Bess species=Mule; dice 1").send(Split(name="Baggage", members=(3,)))
    assert [one.who for one in game.send(command)] == startled


def test_a_second_fright_that_it_shrugs_off_does_not_calm_it(game):
    game.run("dice 4 1; do Pip startle fire; do Pip startle noise; expect Pip mood=excited")


def test_a_cause_that_it_shrugs_off_after_calming_is_over(game):
    game.run("dice 4 20 1; do Pip startle fire; do Mira calm Pip; pass 1 round march")
    assert game.track("Pip", Mood) == Mood()


@pytest.mark.parametrize(("hp", "refusal"), [(1, None), (0, "C5")])
def test_calming_takes_a_hit_point(game, hp, refusal):
    game.run(f"dice 4; do Pip startle fire; set Mira hp={hp}")
    assert game.refusal(Calm(who=1, by=2)) == refusal


def test_players_do_not_know_where_a_fright_is_heading(game):
    mood = game.run("dice 11; do Pip startle fire").track("Pip", Mood)
    known = MoodTracker().public(mood)
    assert (mood.heading_for, known.heading_for, known.worsens_in) == ("panicked", "excited", None)


def test_nobody_calms_an_animal_in_another_group(game):
    game.run("dice 4; do Pip startle fire").send(Split(name="Scouts", members=(2,)))
    assert game.refusal(Calm(who=1, by=2)) == "R5"


@pytest.mark.parametrize(("hp", "dice", "mood"), [(1, 4, "excited"), (0, "", "calm")])
def test_an_animal_with_no_hit_points_notices_nothing(game, hp, dice, mood):
    game.run(f"set Pip hp={hp}; dice {dice}; do Pip startle fire; expect Pip mood={mood}")
