"""A run through the engine with kind dice, to learn the timeline that the whole party shares."""

from collections.abc import Collection, Iterator

from wayworn.campaign import CLOSE_DAY, SETTLE, Blocked, Campaign, DiceOwed, Halt
from wayworn.core.clock import DAY, day_of
from wayworn.core.model import Step
from wayworn.core.rulings import Refusal
from wayworn.engine import Play, agenda, camps, carrying, hold_ups, meals
from wayworn.engine.memo import Memo
from wayworn.engine.pace import timed_leg
from wayworn.engine.watches import camp_length, sentries
from wayworn.forecast.dice import KindDice
from wayworn.forecast.timeline import Context, Period, extend
from wayworn.party.activity import TRAVEL, Coping
from wayworn.party.supplies import Store, Stores
from wayworn.rules.api.action import Action
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.api.tracker import Obstacle
from wayworn.rules.common import events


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
            one.but(travel=one.travel.on_course().but(at=one.travel.believed))
            for one in campaign.groups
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


def refuse_if_held_back(play: Play) -> None:
    """As the tap would be."""
    for group in play.campaign.groups:
        if group.activity in TRAVEL and (refusal := hold_ups.held_back(play, group.id)):
            raise refusal


def sets_out(play: Play) -> bool:
    """Whether a group's scene will change as soon as the clock moves."""
    for group in (one for one in play.campaign.groups if one.is_moving):
        leg = timed_leg(play, group)
        if group.scene.sheltered or group.scene.found_water or (leg and not leg.begun):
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


class Rehearsal:
    """With `only`, just those members take part, and the stores never fail."""

    def __init__(
        self, campaign: Campaign, answers: dict[int, Coping], only: Collection[int] | None = None
    ) -> None:
        self._left_out = {one.id: one for one in campaign.members} if only is not None else {}
        if only is not None:
            members = tuple(one for one in campaign.members if one.id in only)
            campaign = campaign.but(members=members, stores=Stores(), unstowed=0)
        play = self.play = Play(campaign, KindDice())
        play.memo = Memo()
        # Odds suppose the present stowage, and that whoever rests joins in again. A plan does not.
        play.restows = play.leaves_behind = False
        play.keeps_finds = False  # kind dice would make every forage succeed
        self.answers = answers
        self.halted = ""  # why a group gave up following its route
        self.days_off: set[int] = set()  # that the way has a group spend in camp
        self.timeline: list[Period] = []
        self.stopped: list[tuple[int, Obstacle]] = []  # those left resting, in order
        self.needed: dict[Store, float] = dict.fromkeys(meals.STORES, 0)
        self.ran_out: dict[Store, int] = {}  # the first day on which someone went without
        self._last_meal = 0
        self._stowed = {one.id: one.stowed for one in campaign.members}

    def run(self, *steps: Step) -> Iterator[int]:
        """Yields the time, at least once a step."""
        play = self.play
        play.then(*steps)
        while play.agenda:
            step, began = play.agenda.pop(0), play.now
            on_watch = sentries(play.campaign.groups, self._left_out | play.members, began)
            supping = camps.supping(play, step) if isinstance(step, PitchCamp) else []
            is_meal = bool(supping) or step == CLOSE_DAY
            play.closing = step == CLOSE_DAY  # its meal is in the old day's season
            denied = self._meal(day_of(began - play.closing)) if is_meal else ()
            play.closing = False
            if is_meal:
                yield began  # a crowd's meal is too much work for one slice
            while halt := agenda.perform(play, step):
                self._answer(halt)
            for ruling in play.rulings:
                if ruling.event == events.J3_HALTED.id:
                    self.halted = str(ruling.facts["why"])
                elif ruling.event == events.J3_DAY_OFF.id:
                    self.days_off.add(day_of(ruling.at))
            play.rulings.clear()
            play.alarm, groups = False, play.campaign.groups
            if isinstance(step, Wait) and play.now > began:
                over = tuple(one.id for one in groups if step.overspent and step.group == one.id)
                period = Period(began, play.now - began, Context(groups, on_watch, over))
                extend(self.timeline, period, at_dawn=not began % DAY)
            elif is_meal or (isinstance(step, Action) and step.affects_members):
                for each in [*map(self._own_camp, supping)] or [step]:
                    # The close of a day is its last instant, and the rules tell it by the clock.
                    when = began % DAY or DAY
                    context = Context(groups, step=each, time_of_day=when, denied=denied)
                    self.timeline.append(Period(began, 0, context))
            if play.restows and (stowed := self._restowed()):
                context = Context(groups, step=SETTLE, time_of_day=1, stowed=stowed)
                self.timeline.append(Period(play.now, 0, context))
            yield play.now

    def _own_camp(self, group: int) -> Step:
        seconds = camp_length(self.play.settings.calendar, self.play.group(group), self.play.now)
        return PitchCamp(group=group, seconds=seconds)

    def _restowed(self) -> tuple[tuple[int, int], ...]:
        was, self._stowed = (
            self._stowed,
            {who: one.stowed for who, one in self.play.members.items()},
        )
        return tuple(pair for pair in self._stowed.items() if pair[1] != was[pair[0]])

    def _answer(self, halt: Halt) -> None:
        self.play.alarm = False
        if halt.kind == "shortage":
            self.share_out()
        for who, obstacle in halt.obstacles if isinstance(halt, Blocked) else ():
            if halt.kind == "peril":
                self.play.change(heeded=(*self.play.campaign.heeded, (who, obstacle.rule)))
                continue
            if self.play.leaves_behind and carrying.has_fallen(self.play, self.play.moment(who)):
                self.answers[who] = "carry"  # No plan abandons them.
            coping = allowed(self.answers[who], obstacle)
            self.play.moment(who).amend(coping=coping)
            if coping == "rest":
                self.stopped.append((who, obstacle))

    def share_out(self) -> None:
        """A store that falls short is served in party order."""
        short = meals.shortage(self.play)
        for store in short.stores if short else ():
            for each in meals.left_wanting(self.play, store):
                each.change(denied=True)

    def _meal(self, day: int) -> tuple[tuple[int, str], ...]:
        self.play.reset_lineup()
        denied = []
        if all(m.member.fully_fed for m in self.play.moments()):
            self._last_meal = day
            return ()
        self.share_out()
        for each in meals.helpings(self.play, self.play.moments()):
            if day > self._last_meal:
                self.needed[each.store] += each.cost(each.diet.allowed)
            if each.diet.denied:
                denied.append((each.m.who, each.course))
                self.ran_out.setdefault(each.store, day)
        self._last_meal = day
        return tuple(denied)
