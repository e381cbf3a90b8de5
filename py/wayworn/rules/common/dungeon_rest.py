"""The turn of rest in each hour underground, which OSE and its house rules share (P9)."""

from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from wayworn.core.clock import HOUR, TURN
from wayworn.core.model import Count, Seconds, Track
from wayworn.core.rulings import Event, Harm
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Tracker

REST_DUE = 5 * TURN
UNRESTED = Harm("short of a rest", 6)

_delving = partial(Event, about="delving")
P9_DUE = _delving("P9.due", "{who} should rest this turn.", "warning", gist="time to rest a turn")
P9_RESTED = _delving("P9.rested", "{who} has rested a turn.", "minor", gist="rested a turn")
P9_SKIPPED = _delving(
    "P9.skipped",
    "{who} skipped the rest: -1 to hit and damage until a turn is rested.",
    "grave",
    gist="-1 to hit and damage until a turn is rested",
    harm=UNRESTED,
)


class Delving(Track):
    """A rule set gives it a `kind`, and any more fields."""

    delved: Seconds = 0  # in a dungeon, since the last rest or the last one skipped
    skipped: Count = 0
    rested: Seconds = 0

    @property
    def rest_is_due(self) -> bool:
        return self.delved >= REST_DUE or bool(self.skipped)


D = TypeVar("D", bound=Delving)


def _is_delving(m: Moment) -> bool:
    return m.scene.place == "dungeon" and not m.resting and m.activity != "jostled"


class DelvingTracker(Tracker[D]):
    sheets = ("character",)

    def is_penalised(self, track: D, m: Moment) -> bool:
        return bool(track.skipped)

    def skip(self, track: D, m: Moment) -> D:
        """The hour is up, and they have not rested."""
        if not track.skipped:
            m.say(P9_SKIPPED)
        return track.but(skipped=1)

    def troubles(self, track: D, m: Moment) -> Iterable[str]:
        return ["unrested"] * self.is_penalised(track, m)

    def adjust(self, track: D, m: Moment, standing: Standing) -> None:
        if self.is_penalised(track, m):
            standing.penalise_attacks("P9", 1)

    def due(self, track: D, m: Moment) -> int | None:
        if _is_delving(m):
            return (REST_DUE if track.delved < REST_DUE else HOUR) - track.delved
        return TURN - track.rested if m.resting and self.rest_owed(track, m) else None

    def spend(self, track: D, m: Moment, seconds: int) -> D:
        if _is_delving(m):
            if track.delved + seconds == REST_DUE:
                m.say(P9_DUE)
            return track.but(delved=track.delved + seconds, rested=0)
        if m.scene.place != "dungeon" and track.delved:
            track = track.but(delved=0, rested=track.rested * bool(track.skipped))
        if not self.rest_owed(track, m):
            return track
        return track.but(rested=track.rested + seconds if m.resting else 0)

    def settle(self, track: D, m: Moment) -> D:
        if track.rested >= TURN:
            m.say(P9_RESTED)
            return track.but(delved=0, rested=0, skipped=max(0, track.skipped - 1))
        return track if track.delved < HOUR else self.skip(track.but(delved=0), m)

    def safe_for(self, track: D, m: Moment) -> int | None:
        return max(0, REST_DUE - track.delved) if _is_delving(m) else None

    def rest_owed(self, track: D, m: Moment) -> int:
        return max(0, max(track.skipped, bool(track.delved)) * TURN - track.rested)
