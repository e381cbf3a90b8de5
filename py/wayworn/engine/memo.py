"""A plan asks many times a day who is doing what, and how fast, and most days are alike."""

from collections.abc import Callable

from wayworn.engine.draft import Draft
from wayworn.engine.lineup import Lineup, lineup
from wayworn.engine.watches import sentries
from wayworn.party.member import Member
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment, Surroundings
from wayworn.world.scene import Scene

MOST_LINEUPS = 100  # each holds the whole party


def _ground(scene: Scene) -> object:
    return tuple(vars(scene.unnamed).values())


class Memo:
    """Shared by a draft and its own drafts. Its keys are all that a `Moment` can tell apart."""

    def __init__(self) -> None:
        self._lineups: dict[object, Lineup] = {}
        self._standings: dict[object, Standing] = {}
        self._numbers: dict[object, tuple[Member, int]] = {}
        self._latest: dict[int, tuple[Member, int]] = {}

    def _number(self, member: Member) -> int:
        """Equal members get the same one."""
        latest = self._latest.get(member.id)
        if latest is None or latest[0] is not member:
            # A sheet is slow to hash. The member that is kept stops its id being used again.
            by_id = {"sheet": id(member.sheet), "parts": id(member.parts)}
            key = tuple((vars(member) | by_id).values())
            _, number = self._numbers.setdefault(key, (member, len(self._numbers)))
            latest = self._latest[member.id] = member, number
        return latest[1]

    def lineup(self, draft: Draft, around: Surroundings) -> Lineup:
        groups = draft.campaign.groups
        key = (
            *map(self._number, draft.members.values()),
            *[(g.effort, g.before_fight, g.travel.overlong, _ground(g.scene)) for g in groups],
            sentries(groups, draft.members, draft.now),
        )
        if key not in self._lineups:
            if len(self._lineups) >= MOST_LINEUPS:
                self._lineups.clear()
            self._lineups[key] = lineup(draft, around)
        # A step may mark its moments, and those remembered may be another draft's.
        known = self._lineups[key]
        moments = {who: old.within(around, old.scene) for who, old in known.moments.items()}
        return known._replace(moments=moments, present=[moments[m.who] for m in known.present])

    def standing(self, draft: Draft, m: Moment, work_out: Callable[[Moment], Standing]) -> Standing:
        team = [self._number(draft.members[who]) for who in (m.who, *m.riders)]
        overlong = draft.group(draft.members[m.who].group).travel.overlong
        key = *team, m.mount is None, m.activity, overlong, _ground(m.scene)
        if key not in self._standings:
            self._standings[key] = work_out(m)
        return self._standings[key]
