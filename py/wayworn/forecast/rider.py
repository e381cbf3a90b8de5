"""One rider alone, on a mount that is held to a history."""

from collections.abc import Callable, Sequence

from wayworn.campaign import Traveller
from wayworn.clock import DAY
from wayworn.forecast.chain import Chain, History
from wayworn.forecast.teams import Team, readdressed
from wayworn.forecast.timeline import Context, Period
from wayworn.forecast.transitions import Seats
from wayworn.forecast.work import Work

RIDER = 999  # their id meanwhile, which no place in a team has


class Rider:
    def __init__(
        self,
        chain: Callable[[Team, Sequence[Period]], Work[Chain]],
        rider: Traveller,
        timeline: Sequence[Period],
        mounts: dict[int, dict[Seats, Team]],  # by the `id` of a context, which is slow to hash
    ) -> None:
        self.chain, self.timeline, self.mounts, self.place = chain, timeline, mounts, rider.id
        self.member = rider.but(id=RIDER)
        self.indifferent: Chain | None = None  # their chain, if every seat gives the same

    def try_each_seat(self) -> Work[None]:
        """On a plain march, walking is no harder than riding."""
        first, course = None, None
        for seats in dict.fromkeys(seats for met in self.mounts.values() for seats in met):
            chain = yield from self.through(((self.timeline[0].at, seats, ()),))
            made = [(at, one.seconds, one.out_of, one.ends) for at, _, one in chain.made]
            if first and made != course:
                return
            first, course = chain, made
        self.indifferent = first

    def through(self, history: History) -> Work[Chain]:
        if self.indifferent:
            return self.indifferent
        own = []
        for at, seconds, whole in self.timeline:
            changes = sorted({each for each, _, _ in history if at < each < at + seconds})
            for start, until in zip([at, *changes], [*changes, at + seconds], strict=True):
                seats = next((seats for each, seats, _ in reversed(history) if each <= start), ())
                context = self._context(whole, seats)
                if context.step or not whole.step:
                    own.append(Period(start, until - start, context))
                actions = (
                    one for each, _, some in history if each == until > start for one in some
                )
                for step in filter(
                    None, (readdressed(one, {self.place: RIDER}, 0) for one in actions)
                ):
                    befalls = context._replace(step=step, time_of_day=until % DAY or DAY)
                    own.append(Period(until, 0, befalls))
        return (yield from self.chain((self.member,), own))

    def _context(self, whole: Context, seats: Seats) -> Context:
        place, met = self.place, self.mounts.get(id(whole), {})
        return whole._replace(
            answers=(whole.answers[place],),
            sentries=(RIDER,) * (place in whole.sentries),
            mount=met.get(seats) or next(iter(met.values()), ()),
            step=whole.step and readdressed(whole.step, {place: RIDER}, 0),
            denied=tuple((RIDER, course) for who, course in whole.denied if who == place),
        )
