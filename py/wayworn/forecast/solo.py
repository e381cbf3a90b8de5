"""The engine's draft of a campaign, cut down to one member and whoever shares their saddle."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from wayworn.campaign import Camp, Campaign, Traveller
from wayworn.clock import DAY
from wayworn.engine import Play, time
from wayworn.forecast.dice import ExhaustiveDice
from wayworn.forecast.rehearsal import allowed
from wayworn.model import Frozen
from wayworn.party.activity import WORK, Coping
from wayworn.party.scene import Group
from wayworn.party.standing import Condition
from wayworn.rules.moment import Moment
from wayworn.rulings import Fact

Snapshot = tuple[dict[int, Traveller], list[tuple[int, str]]]


class Setting(NamedTuple):
    """All that the rules can see around a member during one beat."""

    group: Group
    answers: tuple[Coping, ...]  # for each member being worked out
    sentries: tuple[int, ...] = ()
    overspent: bool = False
    beneath: tuple[Traveller, ...] = ()  # a rider's mount, held as it is
    step: Frozen | None = None
    at: int = 0  # a step's time of day
    denied: tuple[tuple[int, str], ...] = ()

    def within(self, blank: Campaign) -> Campaign:
        camp = Camp(began=0, until=2 * DAY) if self.sentries else None
        return blank.but(groups=(self.group,), rota=(self.sentries,), camp=camp)


class Solo(Play):
    """Time passes only for the first few members; the others are there to be seen.

    Each member is named by their id, which is how a ruling finds its way back.
    """

    def __init__(self, blank: Campaign) -> None:
        super().__init__(blank)
        self.blank = blank
        self.alarms: list[tuple[int, str]] = []
        self.said = False  # a ruling has been made
        self.begun = False  # setting out has changed someone

    def enter(
        self, campaign: Campaign, setting: Setting, members: tuple[Traveller, ...], live: int
    ) -> None:
        self.campaign, self.setting, self.now = campaign, setting, setting.at
        self.members = {one.id: one for one in members + setting.beneath}
        self.ids = [one.id for one in members]
        self.live = self.ids[:live]
        self.agenda.clear()
        self.alarms = []
        self.recast()
        for one in members if setting.step else ():
            food = one.food.but(denied=(one.id, "food") in setting.denied)
            water = one.water.but(denied=(one.id, "water") in setting.denied)
            self.update(one.but(food=food, water=water))

    def team(self) -> tuple[Traveller, ...]:
        return tuple([self.members[who] for who in self.ids])

    def moments(self, group: int | None = None) -> list[Moment]:
        moments = self.cast.moments
        return [moments[who] for who in self.live if not self.members[who].dead]

    def record(
        self, event: str, who: str, facts: dict[str, Fact], *, grave: bool, secret: bool
    ) -> None:
        self.said = True
        if grave and who.isdigit():
            self.alarms.append((int(who), event))

    def conditions(self, members: tuple[Traveller, ...]) -> tuple[Condition, ...]:
        kept, self.members = self.members, {one.id: one for one in members}
        scene = self.campaign.groups[0].scene
        found = tuple([self.condition(Moment(self, one.id, "rest", scene)) for one in members])
        self.members = kept
        return found

    def set_out(self) -> int:
        """What the engine does before a jump, with each question answered. Gives its length."""
        self.begun = False
        while True:
            undecided = [who for who in self.cast.undecided if who in self.live]
            for who in undecided:
                answer = self.setting.answers[self.live.index(who)]
                self.moment(who).amend(coping=allowed(answer, self.cast.hindered[who]))
            if not undecided:
                for m in self.moments():
                    m.overspent = self.setting.overspent
                if not time.begin(self):
                    return time.next_jump(self, DAY)
                self.begun = True
            self.recast()

    def idles(self) -> bool:
        first = self.cast.moments[self.live[0]]
        working = self.setting.group.activity in WORK
        return working and first.resting and first.member.sheet.kind == "animal"

    def spend(self, seconds: int, until_dawn: bool) -> None:
        self.now = DAY - seconds if until_dawn else 0
        self.said = False
        time.spend(self, seconds)
        # Waking and dying are the only ways for time alone to change what anyone is doing.
        if self.said:
            self.recast()

    def snapshot(self) -> Snapshot:
        return self.members, self.alarms

    def every_way(
        self, start: Snapshot, dice: ExhaustiveDice, run: Callable[[], None]
    ) -> Iterator[tuple[None, int, int]]:
        """Leaves the draft as each outcome has it, in turn."""

        def afresh() -> None:
            self.members, self.alarms = dict(start[0]), list(start[1])
            run()

        self.dice = dice
        return dice.outcomes(afresh)
