"""One tap: its commands, carried out together."""

from collections.abc import Generator, Iterator, Sequence
from time import monotonic
from typing import NamedTuple

from wayworn.campaign import Campaign, DiceOwed, Paused
from wayworn.commands import Cope, EndFight, EnterRolls, GoOn, GoWithout, Pass, SetClock
from wayworn.core.clock import DAY, TURN
from wayworn.core.model import Frozen
from wayworn.core.rulings import Ruling
from wayworn.dice import Call
from wayworn.engine import remainders
from wayworn.engine.step import Outcome, applying
from wayworn.rules.api.steps import Wait

SLICE_SECONDS = 0.015


class LongTap(NamedTuple):
    """A tap that is being played. Nothing of it counts until its steps run out."""

    before: Campaign
    steps: Iterator[int]

    def advance(self) -> bool:
        """Whether it is over. A day is never sliced, so that quick taps on Camp all count."""
        until, a_day_on = monotonic() + SLICE_SECONDS, self.before.now + DAY
        return not any(now > a_day_on and monotonic() > until for now in self.steps)


class HeldTap(NamedTuple):
    """It waits on a question about some groups: whether their fights are over, say."""

    groups: list[int]
    commands: Sequence[Frozen]


def owed(campaign: Campaign) -> tuple[Call, ...]:
    return campaign.halt.calls if isinstance(campaign.halt, DiceOwed) else ()


def is_asking(campaign: Campaign) -> bool:
    return campaign.halt is not None and campaign.halt.kind != "paused"


def _is_answer(campaign: Campaign, command: Frozen) -> bool:
    return is_asking(campaign) and isinstance(command, Cope | EnterRolls | GoOn | GoWithout)


def carry_out(
    before: Campaign, commands: Sequence[Frozen], *, hides_secrets: bool
) -> Generator[int, None, Outcome]:
    campaign, rulings = before, list[Ruling]()
    for command in commands:
        campaign, more = yield from applying(campaign, command, hides_secrets=hides_secrets)
        rulings += more
    while hides_secrets and (calls := owed(campaign)) and all(call.secret for call in calls):
        blanks = EnterRolls(rolls=(None,) * len(calls))
        campaign, more = yield from applying(campaign, blanks, hides_secrets=True)
        rulings += more
    if campaign == before and not rulings:
        return before, rulings
    answered = before.answered + 1 if _is_answer(before, commands[0]) else 0
    return campaign.but(answered=answered), rulings


def fights(campaign: Campaign) -> set[int]:
    """The groups in which anyone is fighting."""
    own = (one.group for one in campaign.members if one.activity == "fight" and one.in_play)
    return {*own, *(group.id for group in campaign.groups if group.activity == "fight")}


def forgotten_fights(
    before: Campaign, after: Campaign, commands: Sequence[Frozen], *, allow_a_turn: bool
) -> set[int]:
    """Fights that the tap would run on for longer than the referee has plainly asked."""
    command, called_off = commands[-1], {one.group for one in commands if isinstance(one, EndFight)}
    takes_up = isinstance(command, GoOn) and before.halt == Paused(set_aside=True)
    if takes_up and (ended := fights(before) - fights(after) - called_off):
        return ended  # What was set aside for a fight must not end it unasked.
    ongoing = fights(before) & fights(after)
    resumes = isinstance(command, GoOn) and before.halt != Paused(set_aside=True)
    in_rounds = isinstance(command, Pass) and command.unit == "round"
    if not ongoing or resumes or in_rounds or _is_answer(before, command):
        return set()
    to_come = [] if after.halt == Paused(set_aside=True) else remainders.foremost(after.agenda)
    seconds = after.now - before.now + sum(one.seconds for one in to_come if isinstance(one, Wait))
    allowed = TURN if allow_a_turn else before.settings.round_seconds
    return ongoing if seconds > allowed and not isinstance(command, SetClock) else set()
