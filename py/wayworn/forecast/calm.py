"""A quick test of who is sure to come to no harm, so that most taps need no sums at all.

It errs only towards suspicion, and a kind of track that it does not know is always suspect.
"""

from collections.abc import Callable
from typing import Any

from wayworn.engine import Play
from wayworn.rules.adnd.fatigue import Fatigue
from wayworn.rules.animals.flight import Flight
from wayworn.rules.animals.tracks import Stamina
from wayworn.rules.die_hard.endurance import Endurance, ceiling
from wayworn.rules.moment import Moment
from wayworn.rules.one_ring.hero import HeroTrack
from wayworn.rules.ten_rounds.strain import Strain
from wayworn.rules.travel_points.hardship import Hardship
from wayworn.rules.travel_points.points import Ledger

# These count effort or meals, and do nothing by themselves.
INERT = frozenset({Fatigue, Stamina, Flight, Strain, Hardship, Ledger})
AILS: dict[type, Callable[[Any, Moment], object]] = {
    HeroTrack: lambda track, m: track.dies_in or track.poison or track.forced_today,
    Endurance: lambda track, m: track.marched_today or ceiling(track, m) <= 1,
}


def ailing(play: Play, m: Moment) -> bool:
    """Whether time alone might harm them, even at rest."""
    for track in play.members[m.who].tracks:
        kind = type(track)
        if kind not in INERT and (kind not in AILS or AILS[kind](track, m)):
            return True
    return False


def safe_effort(play: Play, m: Moment) -> int | None:
    """Seconds for which what they are doing cannot harm them; None when there is no limit."""
    # A forced march is paid for at dawn, and a hero pays for it even in the saddle.
    forced = (m.member.activity or play.group(m.member.group).activity) == "forced-march"
    # One who is hindered may be driven on, or may join in again.
    if m.who in play.cast.hindered or (forced and {"die-hard", "one-ring"} & {*play.rules}):
        return 0
    return None if m.resting else play.safe_for(m)
