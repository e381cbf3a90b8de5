"""A plan asks many times a day who is doing what, and how fast, and most days are alike."""

from wayworn.campaign import Campaign
from wayworn.dice import Dice
from wayworn.engine import Play
from wayworn.engine.lineup import Lineup, lineup
from wayworn.engine.watches import sentries
from wayworn.party.member import Member
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.world.scene import Scene

MOST_LINEUPS = 100  # each holds the whole party


class Memory:
    """Shared by a rehearsal and its drafts."""

    def __init__(self) -> None:
        self.lineups: dict[object, Lineup] = {}
        self.standings: dict[object, Standing] = {}
        self._numbers: dict[object, tuple[Member, int]] = {}
        self._latest: dict[int, tuple[Member, int]] = {}

    def number(self, member: Member) -> int:
        """Equal members get the same one."""
        latest = self._latest.get(member.id)
        if latest is None or latest[0] is not member:
            # A sheet is slow to hash. The member that is kept stops its id being used again.
            by_id = {"sheet": id(member.sheet), "parts": id(member.parts)}
            key = tuple((vars(member) | by_id).values())
            _, number = self._numbers.setdefault(key, (member, len(self._numbers)))
            latest = self._latest[member.id] = member, number
        return latest[1]


def _ground(scene: Scene) -> object:
    return tuple((vars(scene) | {"name": ""}).values())


class Remembering(Play):
    """As the chains do, it counts on a member's rules reading no clock and nothing of the route."""

    def __init__(self, campaign: Campaign, dice: Dice | None = None) -> None:
        super().__init__(campaign, dice)
        self._memory = Memory()

    def draft(self) -> Play:
        draft = Remembering(self.frozen())
        draft._memory = self._memory
        return draft

    @property
    def lineup(self) -> Lineup:
        if self._lineup is None:
            memory, groups = self._memory, self.campaign.groups
            key = (
                *map(memory.number, self.members.values()),
                *[(one.activity, one.doing, _ground(one.scene)) for one in groups],
                sentries(groups, self.members, self.now),
            )
            if key not in memory.lineups:
                if len(memory.lineups) >= MOST_LINEUPS:
                    memory.lineups.clear()
                memory.lineups[key] = lineup(self)
            self._lineup = self._afresh(memory.lineups[key])
        return self._lineup

    def _afresh(self, known: Lineup) -> Lineup:
        """A step may mark its moments, and those remembered may be another draft's."""
        scenes = {one.id: one.scene for one in self.campaign.groups}
        moments = {}
        for who, old in known.moments.items():
            m = moments[who] = Moment.__new__(Moment)
            vars(m).update(vars(old), table=self, scene=scenes[self.members[who].group])
        present = [moments[m.who] for m in known.present]
        return Lineup(moments, present, known.hindered, known.undecided)

    def standing_at(self, m: Moment) -> Standing:
        memory, members = self._memory, self.members
        team = [memory.number(members[who]) for who in (m.who, *m.riders)]
        key = *team, m.mount is None, m.activity, _ground(m.scene)
        if key not in memory.standings:
            memory.standings[key] = super().standing_at(m)
        return memory.standings[key]
