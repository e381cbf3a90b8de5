"""The tracks of a land animal's body. They lean on one another, so they are declared together."""

from typing import Literal

from wayworn.core.clock import TURN
from wayworn.core.model import Count, Frozen, Seconds, Track
from wayworn.rules.api.moment import Moment

Nourishment = Literal["sound", "weakened", "incapacitated"]


class UnbrokenRest(Frozen):
    """Unbroken rest. A disturbance shorter than a turn only pauses it (B1)."""

    done: Seconds = 0
    disturbed: Seconds = 0

    def after(self, m: Moment, seconds: int) -> "UnbrokenRest":
        if m.resting:
            return self.but(done=self.done + seconds, disturbed=0)
        if self.done and self.disturbed + seconds < TURN:
            return self.but(disturbed=self.disturbed + seconds)
        return NO_REST


NO_REST = UnbrokenRest()


class Risk(Frozen):
    """A chance that grows with each hour of work (B2, B6)."""

    percent: Count = 0  # as last rolled
    worked: Seconds = 0  # of the present hour


NO_RISK = Risk()


class Stamina(Track):
    kind: Literal["stamina"] = "stamina"
    worked: Seconds = 0  # of the safe hours
    overworked: Seconds = 0
    tired: bool = False  # fatigued by overwork
    fatigue: Risk = NO_RISK
    exhaustion: Risk = NO_RISK
    rest: UnbrokenRest = NO_REST


class Crisis(Track):
    kind: Literal["crisis"] = "crisis"
    exhausted: bool = False
    collapsed: bool = False
    dies_in: Seconds = 0  # 0 unless doomed
    critical_hours: Count = 0  # still to come
    hp_lost: Count = 0
    elapsed: Seconds = 0  # of the present hour


class Hunger(Track):
    kind: Literal["hunger"] = "hunger"
    lean_days: Count = 0  # running, on less than full rations
    famished: bool = False  # fatigued by hunger (B4)
    digesting: UnbrokenRest | None = None  # since the ration that will end that fatigue
    stage: Nourishment = "sound"
    mends_after: Seconds = 0  # 0 until it has had its ration (B12)
    mending: UnbrokenRest = NO_REST
    hard_today: Seconds = 0
    failing: Seconds = 0  # incapacitated and unfed
    strained: Seconds = 0  # effort while incapacitated


def is_fatigued(m: Moment) -> bool:
    return m.track(Stamina).tired or m.track(Hunger).famished
