"""Works through the steps of a tap until they are done or something halts them."""

from collections.abc import Callable, Iterator

from wayworn.campaign import (
    HOLD,
    CheckEncounter,
    Chore,
    DiceOwed,
    Feed,
    Follow,
    Halt,
    Paused,
    SumUpStay,
    TakeUp,
)
from wayworn.core.model import Step
from wayworn.dice import TableDice
from wayworn.engine import (
    camps,
    days,
    encounters,
    following,
    meals,
    remainders,
    stints,
    stowage,
    time,
    travel,
)
from wayworn.engine.play import Play
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.common import events

# One tap pauses after this much, so that a year of checks neither hangs the page nor floods it.
MOST_MEMBER_STEPS = 30_000
MOST_RULINGS = 3_000
CHORES: dict[str, Callable[[Play], None]] = {
    "settle": time.settle_and_tidy,
    "progress": travel.take_stock,
    "wandering": encounters.check_those_due,
    "close-day": days.turn_of_day,
    "stow": stowage.stow,
}


def perform(play: Play, step: Step) -> Halt | None:
    play.reset_lineup()
    match step:
        case Wait():
            return time.wait(play, step)
        case PitchCamp():
            return camps.pitch(play, step)
        case Feed():
            meals.feed(play, step)
        case TakeUp():
            play.set_activity(step.group, step.activity)
        case Action():
            step.perform(play)
        case Follow():
            following.follow(play, step)
        case CheckEncounter():
            encounters.check_now(play, step.group)
        case SumUpStay():
            days.sum_up_stay(play, step)
        case Chore():
            CHORES[step.job](play)
    return None


def run(play: Play) -> Iterator[int]:
    """Yields the time after each step."""
    halt: Halt | None = None
    stint: int | None = None  # where the journal's entry for the passing time is
    effort = 0
    while play.agenda and not halt:
        if play.agenda[0] == HOLD:
            del play.agenda[0]
            halt = Paused(set_aside=True) if play.agenda else None
            break
        effort += len(play.members) + 1
        too_long = effort > MOST_MEMBER_STEPS or len(play.rulings) > MOST_RULINGS
        play.alarm = play.alarm or too_long
        began, said, groups = play.now, len(play.rulings), play.campaign.groups
        halt = _attempt(play)
        if too_long and isinstance(halt, Paused):
            Voice(play).say(events.C1_TOO_LONG)
        if play.now > began:
            stint = stints.log_time(play, groups, began, said, stint)
            remainders.prune(play, time_passed=True)
        yield play.now
    play.change(halt=halt)
    play.alarm = play.alarm and isinstance(halt, DiceOwed)
    if not halt:
        play.change(heeded=())
    if not halt and play.rulings:
        stowage.keep_up(play)  # A tap that was cut short may have ended an order to rest.


def _attempt(play: Play) -> Halt | None:
    """A step that needs the table's dice is undone, to be run again once they are in."""
    dice = play.dice
    if isinstance(dice, TableDice):
        before, said = play.frozen(), len(play.rulings)
        position, given = dice.position, tuple(dice.given)
    step = play.agenda.pop(0)
    if halt := perform(play, step):
        play.then(step)
    elif isinstance(dice, TableDice) and dice.missing:
        play.load(before)
        del play.rulings[said:]
        dice.position = position
        return DiceOwed(calls=tuple(dice.missing), given=given)
    return halt
