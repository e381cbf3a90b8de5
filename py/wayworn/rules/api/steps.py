"""The steps that a rule set may put on the engine's agenda, besides its own actions."""

from typing import Literal

from wayworn.core.model import Count, Seconds, Step
from wayworn.party.activity import Activity


class Wait(Step):
    """Time passes. With no seconds, it only asks about those who cannot go on (C5)."""

    kind: Literal["wait"] = "wait"
    seconds: Seconds
    # Taken up again if the wait is resumed after something else, such as a fight.
    activity: Activity | None = None
    group: Count | None = None  # None is every group
    overspent: bool = False  # that group is travelling beyond its day's allowance
    until: Seconds | None = None  # it ends at this instant at the latest
    one_jump: bool = False  # it ends as soon as anything falls due
    until_recovered: tuple[Count, ...] = ()  # it ends once these members need no more rest
    until_limit: bool = False  # it ends once an animal of the group has no safe time left


class PitchCamp(Step):
    """C8. It resumes a camp that is still standing."""

    kind: Literal["pitch-camp"] = "pitch-camp"
    group: Count = 0
    stay_up: tuple[Count, ...] = ()  # groups that do not camp with it
    seconds: Seconds | None = None  # None lasts until morning
    to_watch: Count | None = None  # stop as this watch begins, counting from 0
