"""Tells of each rider whose mount can no longer bear them, as it happens (C4)."""

from wayworn.engine.lineup import saddles, unrideable
from wayworn.engine.play import Play
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Obstacle
from wayworn.rules.common import events


class Dismounts:
    """For one tap."""

    def __init__(self, play: Play) -> None:
        self.play, self._said = play, 0
        in_play = (one for one in play.members.values() if one.in_play)
        self._seated = {who: riders for who, riders in saddles(in_play).items() if riders}
        self._unfit = self._unfit_now()

    def _unfit_now(self) -> dict[int, Obstacle]:
        play, found = self.play, {}
        for mount in (play.members[who] for who in self._seated if who in play.members):
            at_rest = Moment(play, mount.id, "rest", play.group(mount.group).scene)
            if obstacle := unrideable(play, at_rest):
                found[mount.id] = obstacle
        return found

    def announce(self) -> None:
        """Nothing befalls a mount without a ruling."""
        play = self.play
        if self._said == len(play.rulings):
            return
        known, self._unfit = self._unfit, self._unfit_now()
        for who, obstacle in self._unfit.items():
            for rider in self._seated[who] if who not in known else ():
                if rider.id in play.members:
                    name = play.members[who].name
                    play.moment(rider.id).say(events.C4_AFOOT, mount=name, reason=obstacle.reason)
        self._said = len(play.rulings)
