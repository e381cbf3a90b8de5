"""A run through the engine with kind dice, to learn the timeline that the whole party shares."""

from collections.abc import Collection, Iterator

from wayworn.campaign import CLOSE_DAY, SETTLE, Blocked, Campaign, DiceOwed, Halt
from wayworn.core.clock import DAY, day_of
from wayworn.core.model import Step
from wayworn.core.rulings import Refusal
from wayworn.engine import Play, agenda, camps, meals, travel
from wayworn.engine.pace import is_travelling
from wayworn.engine.watches import camp_length, sentries
from wayworn.forecast.dice import KindDice
from wayworn.forecast.remembering import Remembering
from wayworn.forecast.timeline import Context, Period, extend
from wayworn.party.activity import TRAVEL, Coping
from wayworn.party.supplies import Store, Stores
from wayworn.rules.api.action import Action
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.api.tracker import Obstacle


def answers_for(campaign: Campaign, *, driven_on: bool = False) -> dict[int, Coping]:
    """What the referee is taken to say about each member who cannot go on (C5)."""
    usual: Coping = "force" if driven_on else "rest"
    return {one.id: "carry" if one.coping == "carry" else usual for one in campaign.members}


def allowed(answer: Coping, obstacle: Obstacle) -> Coping:
    return "rest" if answer == "force" and not obstacle.forceable else answer


def uninterrupted(campaign: Campaign) -> Campaign:
    """Without an unfinished tap or timers, and without the luck of the road or of healing."""
    if isinstance(campaign.halt, DiceOwed):
        raise Refusal("C3", "Some rolls are owed first.")
    settings = campaign.settings
    if settings.wandering or settings.weather or settings.getting_lost or settings.healing:
        settings = settings.but(wandering=False, weather=False, getting_lost=False, healing=False)
    if any(group.travel.lost for group in campaign.groups):
        believed = (
            one.but(travel=one.travel.but(lost=False, strayed=())) for one in campaign.groups
        )
        campaign = campaign.but(groups=tuple(believed))
    return campaign.but(
        settings=settings,
        seed="",
        halt=None,
        agenda=(),
        alarm=False,
        heeded=(),
        timers=(),
        encounters=(),
    )


def refuse_if_overburdened(play: Play) -> None:
    """As the tap would be."""
    for group in play.campaign.groups:
        if group.activity in TRAVEL and (refusal := travel.overburdened(play, group.id)):
            raise refusal


def sets_out(play: Play) -> bool:
    """Whether a group's scene will change as soon as the clock moves."""
    for group in filter(is_travelling, play.campaign.groups):
        route, scene = () if play.pacer else group.travel.route, group.scene
        if scene.sheltered or (route and not route[0].begun):
            return True
    return False


def runs_short(play: Play, meals_served: int) -> bool:
    """Whether anyone may go without."""
    if not meals_served:
        return False
    if any(one.food.denied or one.water.denied for one in play.members.values()):
        return True
    if not play.campaign.stores.counted:
        return False
    # What they need here and today says nothing of the road ahead, or of the winter.
    days = range(day_of(play.now), day_of(play.now) + meals_served)
    if sets_out(play) or len({*map(play.settings.calendar.season_on, days)}) > 1:
        return True
    return any(days < meals_served for days in meals.days_in_store(play).values())


class Rehearsal(Remembering):
    """With `only`, just those members take part, and the stores never fail."""

    leaves_behind = False

    def __init__(
        self, campaign: Campaign, answers: dict[int, Coping], only: Collection[int] | None = None
    ) -> None:
        self._left_out = {one.id: one for one in campaign.members} if only is not None else {}
        if only is not None:
            members = tuple(one for one in campaign.members if one.id in only)
            campaign = campaign.but(members=members, stores=Stores(), unstowed=0)
        super().__init__(campaign, KindDice())
        self.answers = answers
        self.restows = False  # odds suppose the present stowage, but a plan follows it
        self.timeline: list[Period] = []
        self.stopped: list[tuple[int, Obstacle]] = []  # those left resting, in order
        self.needed: dict[Store, float] = dict.fromkeys(meals.STORES, 0)
        self.ran_out: dict[Store, int] = {}  # the first day on which someone went without
        self._last_meal = 0
        self._stowed = {one.id: one.stowed for one in campaign.members}

    def stock(self, store: Store, rations: float) -> bool:
        """Finds are ignored, since kind dice would make every forage succeed."""
        return super().stock(store, min(rations, 0))

    def run(self, *steps: Step) -> Iterator[int]:
        """Yields the time, at least once a step."""
        self.then(*steps)
        while self.agenda:
            step, began = self.agenda.pop(0), self.now
            on_watch = sentries(self.campaign.groups, self._left_out | self.members, began)
            supping = camps.supping(self, step) if isinstance(step, PitchCamp) else []
            is_meal = bool(supping) or step == CLOSE_DAY
            self.closing = step == CLOSE_DAY  # its meal is in the old day's season
            denied = self._meal(day_of(began - self.closing)) if is_meal else ()
            self.closing = False
            if is_meal:
                yield began  # a crowd's meal is too much work for one slice
            while halt := agenda.perform(self, step):
                self._answer(halt)
            self.rulings.clear()
            self.alarm, groups = False, self.campaign.groups
            if isinstance(step, Wait) and self.now > began:
                over = tuple(one.id for one in groups if step.overspent and step.group == one.id)
                period = Period(began, self.now - began, Context(groups, on_watch, over))
                extend(self.timeline, period, at_dawn=not began % DAY)
            elif is_meal or (isinstance(step, Action) and step.affects_members):
                for each in [*map(self._own_camp, supping)] or [step]:
                    # The close of a day is its last instant, and the rules tell it by the clock.
                    when = began % DAY or DAY
                    context = Context(groups, step=each, time_of_day=when, denied=denied)
                    self.timeline.append(Period(began, 0, context))
            if self.restows and (stowed := self._restowed()):
                context = Context(groups, step=SETTLE, time_of_day=1, stowed=stowed)
                self.timeline.append(Period(self.now, 0, context))
            yield self.now

    def _own_camp(self, group: int) -> Step:
        seconds = camp_length(self.settings.calendar, self.group(group), self.now)
        return PitchCamp(group=group, seconds=seconds)

    def _restowed(self) -> tuple[tuple[int, int], ...]:
        was, self._stowed = self._stowed, {who: one.stowed for who, one in self.members.items()}
        return tuple(pair for pair in self._stowed.items() if pair[1] != was[pair[0]])

    def _answer(self, halt: Halt) -> None:
        self.alarm = False
        if halt.kind == "shortage":
            self.share_out()
        for who, obstacle in halt.obstacles if isinstance(halt, Blocked) else ():
            if halt.kind == "peril":
                self.change(heeded=(*self.campaign.heeded, (who, obstacle.rule)))
                continue
            coping = allowed(self.answers[who], obstacle)
            self.moment(who).amend(coping=coping)
            if coping == "rest":
                self.stopped.append((who, obstacle))

    def share_out(self) -> None:
        """A store that falls short is served in party order."""
        short = meals.shortage(self)
        for store in short.stores if short else ():
            for each in meals.left_wanting(self, store):
                each.change(denied=True)

    def _meal(self, day: int) -> tuple[tuple[int, str], ...]:
        self.reset_lineup()
        denied = []
        if all(m.member.fully_fed for m in self.moments()):
            self._last_meal = day
            return ()
        self.share_out()
        for each in meals.helpings(self.moments()):
            if day > self._last_meal:
                self.needed[each.store] += each.cost(each.diet.allowed)
            if each.diet.denied:
                denied.append((each.m.who, each.course))
                self.ran_out.setdefault(each.store, day)
        self._last_meal = day
        return tuple(denied)
