"""A run through the engine with kind dice, to learn the timetable that the whole party shares."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from wayworn.campaign import Blocked, Campaign, DiceOwed, Halt
from wayworn.clock import DAY, day_of
from wayworn.engine import Play, agenda, meals
from wayworn.engine.time import CLOSE_DAY
from wayworn.engine.watches import sentries
from wayworn.forecast.dice import KindDice
from wayworn.model import Frozen
from wayworn.party.activity import Coping
from wayworn.party.scene import Group
from wayworn.party.supplies import Store, Stores
from wayworn.rules.base import Obstacle
from wayworn.rules.one_ring.days import Night
from wayworn.rules.one_ring.rests import TakeRest
from wayworn.rules.steps import PitchCamp, Wait
from wayworn.rulings import Refusal


class Beat(NamedTuple):
    """A stretch of time in which nothing around the members changes, or a step that takes none."""

    at: int
    seconds: int
    step: Frozen | None
    groups: tuple[Group, ...]
    sentries: tuple[int, ...] = ()
    overspent: tuple[int, ...] = ()  # groups
    denied: frozenset[tuple[int, str]] = frozenset()  # member and course, at a meal


Bookmark = tuple[Campaign, list[Beat], dict[Store, float]]


class Answers(NamedTuple):
    """What the referee is taken to say about a member who cannot go on (C5)."""

    driven_on: bool = False
    carried: frozenset[int] = frozenset()

    def about(self, who: int) -> Coping:
        return "carry" if who in self.carried else "force" if self.driven_on else "rest"


def allowed(answer: Coping, obstacle: Obstacle) -> Coping:
    return "rest" if answer == "force" and not obstacle.forceable else answer


def quietened(campaign: Campaign) -> Campaign:
    """Without what only interrupts: an unfinished tap, timers and wandering monsters."""
    if isinstance(campaign.halt, DiceOwed):
        raise Refusal("C3", "Some rolls are owed first.")
    settings = campaign.settings
    if settings.wandering:
        settings = settings.but(wandering=False)
    return campaign.but(
        settings=settings, seed="", halt=None, agenda=(), alarm=False, heeded=(), timers=()
    )


def runs_short(play: Play, meals_served: int) -> bool:
    if not meals_served:
        return False
    if any(one.food.denied or one.water.denied for one in play.members.values()):
        return True
    lasts = (meals.days_of(play, store) for store in meals.STORES)
    counted = play.campaign.stores.counted
    return counted and any(days is not None and days < meals_served for days in lasts)


class Rehearsal:
    """Only those who bear on the timetable need take part; with `only`, the stores never fail."""

    def __init__(
        self, campaign: Campaign, answers: Answers, only: Collection[int] | None = None
    ) -> None:
        if only is not None:
            members = tuple(one for one in campaign.members if one.id in only)
            campaign = campaign.but(members=members, stores=Stores())
        self.play = Play(campaign, KindDice())
        self.answers = answers
        self.beats: list[Beat] = []
        self.stopped: list[tuple[int, Obstacle]] = []  # those left resting, in order
        self.needed: dict[Store, float] = dict.fromkeys(meals.STORES, 0)
        self.ran_out: dict[Store, int] = {}  # the first day on which someone went without
        self._last_meal = 0

    def run(self, *steps: Frozen) -> Iterator[int]:
        """Yields the time after each step."""
        play = self.play
        play.then(*steps)
        while play.agenda:
            step, began = play.agenda.pop(0), play.now
            on_watch = sentries(play.campaign, began)
            is_meal = isinstance(step, PitchCamp) or step == CLOSE_DAY
            denied = self._meal(day_of(began - (step == CLOSE_DAY))) if is_meal else frozenset()
            while halt := agenda.perform(play, step):
                self._answer(halt)
            play.rulings.clear()
            play.alarm = False
            if isinstance(step, Wait) and play.now > began:
                self._note_time(step, began, on_watch)
            elif is_meal or isinstance(step, Night | TakeRest):
                if isinstance(step, PitchCamp) and play.campaign.camp:
                    step = PitchCamp(seconds=play.campaign.camp.until - began)
                self.beats.append(Beat(began, 0, step, play.campaign.groups, denied=denied))
            yield play.now

    def bookmark(self) -> Bookmark:
        return self.play.frozen(), list(self.beats), self.needed.copy()

    def go_back(self, bookmark: Bookmark) -> None:
        """What ran out is remembered, since it may be why the way was barred."""
        campaign, self.beats, self.needed = bookmark
        self.play.load(campaign)

    def _note_time(self, step: Wait, began: int, on_watch: tuple[int, ...]) -> None:
        groups = self.play.campaign.groups
        overspent = tuple(
            one.id for one in groups if step.overspent and step.group in (None, one.id)
        )
        beat = Beat(began, self.play.now - began, None, groups, on_watch, overspent)
        if self.beats and began % DAY and self.beats[-1][2:] == beat[2:]:
            last = self.beats.pop()
            beat = last._replace(seconds=last.seconds + beat.seconds)
        self.beats.append(beat)

    def _answer(self, halt: Halt) -> None:
        play = self.play
        play.alarm = False
        if halt.kind == "shortage":
            self._share_out()
        for who, obstacle in halt.obstacles if isinstance(halt, Blocked) else ():
            if halt.kind == "peril":
                play.change(heeded=(*play.campaign.heeded, (who, obstacle.rule)))
                continue
            coping = allowed(self.answers.about(who), obstacle)
            play.moment(who).amend(coping=coping)
            if coping == "rest":
                self.stopped.append((who, obstacle))

    def _share_out(self) -> None:
        """A short store serves the members in party order."""
        short = meals.shortage(self.play)
        for store in short.stores if short else ():
            for each in meals.left_wanting(self.play, store):
                each.change(denied=True)

    def _meal(self, day: int) -> frozenset[tuple[int, str]]:
        self.play.recast()
        self._share_out()
        denied = set()
        for each in meals.helpings(self.play.moments()):
            if day > self._last_meal:
                self.needed[each.store] += each.cost(each.diet.allowed)
            if each.diet.denied:
                denied.add((each.m.who, each.course))
                self.ran_out.setdefault(each.store, day)
        self._last_meal = day
        return frozenset(denied)
