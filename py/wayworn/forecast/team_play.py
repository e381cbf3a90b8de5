"""The engine's draft of a campaign, cut down to one team."""

from collections.abc import Callable, Iterator

from wayworn.campaign import Campaign
from wayworn.core.clock import DAY
from wayworn.core.model import Step
from wayworn.core.rulings import Event, Fact
from wayworn.engine import Play, time
from wayworn.forecast.dice import ExhaustiveDice
from wayworn.forecast.rehearsal import allowed
from wayworn.forecast.teams import Team
from wayworn.forecast.timeline import Context
from wayworn.party.camp import Camp
from wayworn.party.standing import Status
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Moment


class TeamPlay(Play):
    """Time passes only for the first `live` members. Rules can read the rest, the passengers."""

    moves = restows = False

    def __init__(self, blank: Campaign) -> None:
        super().__init__(blank)
        self.blank = blank
        self.harms: list[tuple[int, str]] = []  # member and event
        self.effects: list[Action] = []  # on passengers
        self.ruled = False  # a ruling has been made

    def campaign_for(self, context: Context) -> Campaign:
        (group,) = context.groups
        if context.sentries:
            group = group.but(camp=Camp(began=0, until=2 * DAY), rota=(context.sentries,))
        return self.blank.but(groups=(group,))

    def enter(self, campaign: Campaign, context: Context, team: Team, live: int) -> None:
        self.campaign, self.context, self.now = campaign, context, context.time_of_day
        self.members = {one.id: one for one in team + context.mount}
        self.ids = [one.id for one in team]
        self.live = self.ids[:live]
        self.agenda.clear()
        self.harms, self.effects = [], []
        self.reset_lineup()
        for who, stowed in context.stowed:
            if who in self.ids:
                self.update(self.members[who].but(stowed=stowed))
        for one in self.team() if context.step else ():
            food = one.food.but(denied=(one.id, "food") in context.denied)
            water = one.water.but(denied=(one.id, "water") in context.denied)
            self.update(one.but(food=food, water=water))

    def until_dawn(self) -> int:
        if not self.context.step:
            raise TypeError("As time passes, a tracker can tell only whether it is `at_dawn`.")
        return super().until_dawn()

    def team(self) -> Team:
        return tuple([self.members[who] for who in self.ids])

    def moments(self, group: int | None = None) -> list[Moment]:
        moments = self.lineup.moments
        return [moments[who] for who in self.live if not self.members[who].dead]

    def record(self, event: Event, who: int | None, facts: dict[str, Fact]) -> None:
        self.ruled = True
        if who is not None and (event.harm or event.gravity == "grave"):
            self.harms.append((who, event.id))

    def befall(self, who: int, action: Step) -> None:
        assert isinstance(action, Action)
        if who in self.live:
            action.perform(self)
        else:
            self.effects.append(action)

    def statuses(self, team: Team) -> tuple[Status, ...]:
        kept, self.members = self.members, {one.id: one for one in team}
        scene = self.campaign.groups[0].scene
        found = tuple([self.status(Moment(self, one.id, "rest", scene)) for one in team])
        self.members = kept
        return found

    def set_out(self) -> bool:
        """The engine's checks before a jump, each question answered. True if anyone changed."""
        changed = False
        while True:
            undecided = [who for who in self.lineup.undecided if who in self.live]
            for who in undecided:
                answer = self.context.answers[self.live.index(who)]
                self.moment(who).amend(coping=allowed(answer, self.lineup.hindered[who]))
            if not undecided:
                for m in self.moments():
                    m.overspent = bool(self.context.overspent)
                    if m.member.coping and m.who not in self.lineup.hindered:
                        m.amend(coping=None)
                if not time.begin(self):
                    return changed
                changed = True
            self.reset_lineup()

    def spend(self, seconds: int, *, until_dawn: bool) -> None:
        self.now, self.ruled = DAY - seconds if until_dawn else 0, False
        time.spend(self, seconds)
        # Time alone changes what someone is doing only with a ruling: waking, say.
        if self.ruled:
            self.reset_lineup()

    def every_way(
        self, whose: list[int], run: Callable[[], None]
    ) -> Iterator[tuple[None, int, int]]:
        """Calls `run` for each way that those members' dice can fall, from the same start."""
        members, harms, effects = self.members, self.harms, self.effects

        def afresh() -> None:
            self.members, self.harms, self.effects = dict(members), list(harms), list(effects)
            run()

        self.dice = dice = ExhaustiveDice(whose)
        return dice.outcomes(afresh)
