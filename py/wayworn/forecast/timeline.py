"""What goes on around the members, period by period."""

from typing import NamedTuple

from wayworn.core.model import Step
from wayworn.party.activity import Coping
from wayworn.party.group import Group
from wayworn.party.member import Member


class Context(NamedTuple):
    """All that a rule can see besides its own member."""

    groups: tuple[Group, ...]
    sentries: tuple[int, ...] = ()
    overspent: tuple[int, ...] = ()  # groups
    # A step, such as a meal, takes no time.
    step: Step | None = None
    time_of_day: int = 0
    denied: tuple[tuple[int, str], ...] = ()  # member and course, at a meal
    stowed: tuple[tuple[int, int], ...] = ()  # member and coins, as the stores are eaten
    # Only in a team's own timeline:
    answers: tuple[Coping, ...] = ()  # what becomes of each member if they cannot go on (C5)
    mount: tuple[Member, ...] = ()  # under a rider who is worked out alone


class Period(NamedTuple):
    at: int
    seconds: int
    context: Context


def extend(timeline: list[Period], period: Period, *, at_dawn: bool) -> None:
    """Periods of one context join up, but never across a dawn."""
    if timeline and period.seconds and not at_dawn and timeline[-1].context == period.context:
        last = timeline.pop()
        period = last._replace(seconds=last.seconds + period.seconds)
    timeline.append(period)
