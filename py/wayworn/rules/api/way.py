"""How a game travels (J3). Every campaign has one way, and the engine never asks which.

`rules/common` has the two usual kinds to build on: `ByTheHour` and `ByTheHex`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import ClassVar, Literal, NamedTuple

from wayworn.core.model import Step
from wayworn.core.rulings import Event
from wayworn.party.activity import Activity
from wayworn.party.group import Group
from wayworn.rules.api.action import Action
from wayworn.rules.api.loads import Loads
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Reading, Table
from wayworn.world.route import Leg


class Speed(NamedTuple):
    figure: float  # miles an hour, wherever the clock covers the ground
    slowest: tuple[int, ...] = ()  # those who hold the rest back, if any do


class Way(ABC):
    unit: ClassVar[Literal["mile", "hex"]]
    # What each degree of pushing on is called, from 0, which is steady. For the clock it is hours.
    pushes: ClassVar[Sequence[str]]
    # Named paces that a group keeps to, each with what it does, and the one that it starts at.
    paces: ClassVar[Mapping[str, str]] = MappingProxyType({})
    usual_pace: ClassVar[str] = ""
    forages: ClassVar[bool] = False  # a group can be set to, as it goes
    lives_off: ClassVar[tuple[type[Action], ...]] = ()  # which of J7's actions it offers
    assumption: ClassVar[str] = ""  # of every plan
    figures: ClassVar[tuple[str, ...]] = ()  # the fields of `Figures` that only some ways read
    own_dialog: ClassVar[str] = ""  # if legs are walked through that, and only planned by this
    has_allowance: ClassVar[bool] = False  # a day's travel can be overspent
    keeps_to_daylight: ClassVar[bool] = False  # a steady day ends at sunset, whatever its hours
    counts_flight: ClassVar[bool] = True  # towards the day's hours
    overlong: ClassVar[Event | None] = None  # said, with `hours`, as a march outlasts the day's
    has_forced_march: ClassVar[bool] = True  # as an activity that differs from a march
    has_yards: ClassVar[bool] = True  # or else distances outdoors are in feet too
    rates_beasts: ClassVar[bool] = True  # or else a plain animal shows no move, AC or weights
    strays_in_six: ClassVar[bool] = True  # `loses_way` reads the lands' chances in 6

    @property
    @abstractmethod
    def loads(self) -> Loads:
        """`Loads()` weighs nothing. Another rule set in the mix may bring its own."""

    # Distance

    @abstractmethod
    def is_timed(self, leg: Leg | None) -> bool:
        """Whether the clock covers this leg, or with None, open country."""

    @abstractmethod
    def length(self, legs: Sequence[Leg]) -> str:
        """What is left of them, in words."""

    def next_steps(self, draft: Table, group: int) -> Sequence[Step]:
        """To cross a first leg that is not timed. With none, the group camps first.

        The draft is thrown away afterwards. Raises `Refusal` if no night's rest would help.
        """
        return ()

    @abstractmethod
    def step_cost(self, table: Reading, group: Group, leg: Leg) -> float | None:
        """What the quickest way keeps low (M3): hours, points or days. None if it cannot be done.

        The group is already on the leg's ground, in fair weather.
        """

    # Speed

    @abstractmethod
    def own_speed(self, table: Reading, m: Moment) -> float:
        """One member's, at a plain march in fair weather. Stowing keeps the least of these high."""

    @abstractmethod
    def speed(self, table: Reading, group: Group) -> Speed:
        """Of a group that is travelling."""

    def miles_aboard(self, table: Reading, leg: Leg) -> float:
        """What the leg's vessel covers in a day like this one (J8)."""
        return leg.aboard or 0

    @abstractmethod
    def in_words(self, figure: float) -> str:
        """A `Speed`'s."""

    def stated_day(self, figure: float, group: Group) -> int | None:
        """The distance that `at_pace` gives, if it gives a whole day's."""
        return None

    def at_pace(self, figure: float, group: Group) -> str:
        """The same, where the words depend on how long the group's day is."""
        return self.in_words(figure)

    def rate(self, feet: float) -> str:
        """A move, as the game writes it."""
        return f"{feet:.3g}′"

    def until_change(self, table: Reading, group: Group) -> int | None:
        """Seconds until the speed changes by the clock alone, other than at the day's hours."""
        return None

    def pace_of(self, group: Group) -> str:
        return group.travel.pace if group.travel.pace in self.paces else self.usual_pace

    def about_pace(self, table: Reading, group: Group) -> str:
        """What its named pace does, for a group that is travelling."""
        return self.paces.get(self.pace_of(group), "")

    # The day

    @abstractmethod
    def hours(self, table: Reading) -> int:
        """Of travel in a steady day. Beyond them a `Moment` is `overlong`."""

    def doing(self, group: Group) -> Activity:
        """What the group's activity counts as, for its members."""
        return group.activity

    def day_off(self, table: Reading, group: Group) -> str:
        """Why the group should spend today in camp, if it should.

        One that is following a route steadily does. Any other may set out, and pay the price.
        """
        return ""

    @abstractmethod
    def loses_way(self, table: Reading, group: Group) -> bool | None:
        """J5's secret roll, on the day's first travel off a road. None if it cannot happen."""

    def setting_out(self, table: Reading, group: Group) -> Sequence[Step]:
        """Actions that come as each day's travel by the clock begins, after that roll."""
        return ()

    def is_under_way(self, table: Reading, group: int) -> bool:
        """Whether a group with no route is on a journey that its camps do not end (C12)."""
        return False

    # Plans

    def suppose_settled(self, table: Table, group: int) -> None:  # noqa: B027
        """Before a plan, sets aside anything that waits on the referee."""

    def totals(self, table: Table, group: int) -> dict[str, str]:
        """Any more rows for a plan's table, from the state on arrival."""
        return {}
