"""One member at one instant: all that a tracker can see and do.

It holds only what a forecast can supply, which works each member out alone and at no given hour.
"""

from typing import Protocol, Self, TypeVar

from wayworn.core.clock import DAY
from wayworn.core.model import Frozen, Options, Part, Step, Track
from wayworn.core.rulings import Event, Fact
from wayworn.dice import Call, Dice, Edge, Kindest
from wayworn.party.activity import RESTFUL, STRENUOUS, Activity
from wayworn.party.beasts import Animal, Band, Flyer
from wayworn.party.group import Group
from wayworn.party.member import Body, Member
from wayworn.party.people import Character
from wayworn.party.standing import Standing
from wayworn.world.lands import Land
from wayworn.world.scene import Scene

T = TypeVar("T", bound=Track)
Switches = TypeVar("Switches", bound=Options)
P = TypeVar("P", bound=Part)
S = TypeVar("S", bound=Frozen)


class Surroundings(Protocol):
    """What a `Moment` draws on. No tracker is given it."""

    now: int
    dice: Dice
    rules: tuple[str, ...]
    round_seconds: int

    @property
    def has_allowance(self) -> bool: ...
    def until_dawn(self) -> int: ...
    def options(self, kind: type[Switches]) -> Switches: ...
    def land(self, name: str) -> Land: ...
    def group(self, group: int) -> Group: ...
    def doing(self, group: Group) -> Activity: ...
    def member(self, who: int) -> Member: ...
    def standing(self, who: int) -> Standing: ...
    def standing_at(self, m: "Moment") -> Standing: ...
    def is_felled(self, m: "Moment") -> bool: ...
    def load_on(self, m: "Moment") -> int: ...
    def laden_move(self, m: "Moment") -> int: ...
    def is_strained(self, m: "Moment") -> bool: ...
    def band(self, m: "Moment", normal_load: float, max_load: float) -> Band: ...
    def track(self, who: int, kind: type[T]) -> T | None: ...
    def put(self, who: int, track: Track) -> None: ...
    def update(self, member: Member) -> None: ...
    def befall(self, who: int, step: Step) -> None: ...
    def record(self, event: Event, who: int | None, facts: dict[str, Fact]) -> None: ...


class Voice:
    """Rolls and rulings on behalf of the party. `Moment` does the same for one member."""

    def __init__(self, around: Surroundings, who: int | None = None) -> None:
        self._around = around
        self.who = who

    def check(
        self, rule: str, name: str, target: int, sides: int = 20, *, daily: bool = False
    ) -> bool:
        """Whether an attempt succeeds, by rolling the target or under."""
        return self._around.dice.check(Call(self.who, rule, name, 1, sides, target, daily=daily))

    def test(
        self,
        rule: str,
        name: str,
        bonus: int,
        dc: int,
        *,
        edge: Edge = "",
        secret: bool = False,
        daily: bool = False,
    ) -> bool:
        """Whether an attempt succeeds, by a d20 and its bonus coming to the DC or over."""
        call = Call(self.who, rule, name, 1 + bool(edge), 20, secret=secret, kindest="high")
        return self._around.dice.test(call._replace(dc=dc, bonus=bonus, edge=edge, daily=daily))

    def faces(
        self, rule: str, name: str, dice: int, sides: int, kindest: Kindest
    ) -> tuple[int, ...]:
        call = Call(self.who, rule, name, dice, sides, apart=True, kindest=kindest)
        return self._around.dice.faces(call)

    def pick(self, rule: str, name: str, among: int) -> int:
        """An index at random, where the choice changes no later odds."""
        return self._around.dice.pick(Call(self.who, rule, name, 1, among))

    def chance(
        self,
        rule: str,
        name: str,
        target: int,
        sides: int = 100,
        *,
        secret: bool = False,
        daily: bool = False,
    ) -> bool:
        """Whether a misfortune happens."""
        call = Call(
            self.who, rule, name, 1, sides, target, secret=secret, kindest="high", daily=daily
        )
        return self._around.dice.check(call)

    def total(
        self,
        rule: str,
        name: str,
        dice: int,
        sides: int,
        kindest: Kindest,
        *,
        secret: bool = False,
        daily: bool = False,
    ) -> int:
        call = Call(self.who, rule, name, dice, sides, secret=secret, kindest=kindest, daily=daily)
        return self._around.dice.total(call)

    def say(self, event: Event, /, **facts: Fact) -> None:
        """A ruling. It takes every roll made since the last one."""
        self._around.record(event, self.who, facts)


class Moment(Voice):
    who: int

    def __init__(self, around: Surroundings, who: int, activity: Activity, scene: Scene) -> None:
        super().__init__(around, who)
        self.activity = activity
        self.scene = scene
        self.mount: int | None = None  # the animal that is bearing this member
        self.riders: tuple[int, ...] = ()
        self.on_watch = False
        self.overspent = False
        self.slain = False  # a foe with no hit points, who neither acts nor recovers (C5)

    def within(self, around: Surroundings, scene: Scene) -> Self:
        """The same, in another draft of the campaign or on other ground."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), _around=around, scene=scene)
        return other

    # The campaign

    @property
    def rules(self) -> tuple[str, ...]:
        return self._around.rules

    @property
    def round_seconds(self) -> int:
        return self._around.round_seconds

    def options(self, kind: type[Switches]) -> Switches:
        return self._around.options(kind)

    @property
    def has_allowance(self) -> bool:
        """Whether the way of travelling limits the day, so that it can be `overspent`."""
        return self._around.has_allowance

    @property
    def at_dawn(self) -> bool:
        return not self._around.now % DAY

    @property
    def until_dawn(self) -> int:
        """For `peril`, `safe_for`, `rest_owed` and `camp`. A forecast refuses it to the others."""
        return self._around.until_dawn()

    # The group

    @property
    def land(self) -> Land:
        """Underfoot."""
        return self._around.land(self.scene.underfoot)

    @property
    def group_activity(self) -> Activity:
        """As it was ordered, except that a leg aboard is rest."""
        return self._group.effort

    @property
    def group_doing(self) -> Activity:
        """As the way of travelling counts it."""
        return self._around.doing(self._group)

    @property
    def before_fight(self) -> Activity:
        return self._group.before_fight

    @property
    def travelling(self) -> bool:
        """Whether the group is marching or flying, outside a dungeon and not aboard."""
        return self._group.is_travelling

    @property
    def overlong(self) -> bool:
        """Whether the group is travelling beyond the hours of its way's day."""
        group = self._group
        return group.travel.overlong and group.is_travelling

    @property
    def force_marching(self) -> bool:
        """By order, or on foot beyond the day's hours, even where the way finds that no strain."""
        walks = self.activity == "march" and self.mount is None and not self.member.activity
        overlong = walks and self.overlong and self.group_activity != "fly"
        return overlong or self.activity == "forced-march"

    @property
    def on_foot(self) -> bool:
        """Whether what they are doing takes their own legs."""
        return self.mount is None and self.activity in ("march", "forced-march", "exert")

    @property
    def riders_doing(self) -> set[Activity]:
        return {self._around.member(who).activity or self.group_activity for who in self.riders}

    @property
    def _group(self) -> Group:
        return self._around.group(self.member.group)

    # The member

    @property
    def member(self) -> Body:
        """Whoever has the whole table can ask it for the rest, or for `name_of` this moment."""
        return self._around.member(self.who)

    @property
    def character(self) -> Character:
        return self._sheet(Character)

    @property
    def animal(self) -> Animal:
        return self._sheet(Animal)

    @property
    def flyer(self) -> Flyer:
        return self._sheet(Flyer)

    @property
    def standing(self) -> Standing:
        return self._around.standing(self.who)

    def standing_on(self, scene: Scene) -> Standing:
        return self._around.standing_at(self.within(self._around, scene))

    @property
    def felled(self) -> bool:
        """At 0 hit points or fewer (C5)."""
        return self._around.is_felled(self)

    @property
    def resting(self) -> bool:
        return self.activity in RESTFUL and not self.slain

    @property
    def strenuous(self) -> bool:
        """For people (C4)."""
        if self.activity != "march" or self.mount is not None:
            return self.activity in STRENUOUS
        return isinstance(self.member.sheet, Character) and self._around.is_strained(self)

    @property
    def load(self) -> int:
        """In coins, with any riders and share of the stores."""
        return self._around.load_on(self)

    @property
    def laden_move(self) -> int:
        """A character's own rate, capped by their load (L1)."""
        return self._around.laden_move(self)

    def band(self, normal_load: float, max_load: float) -> Band:
        """An animal's or a flyer's."""
        return self._around.band(self, normal_load, max_load)

    def part(self, kind: type[P]) -> P:
        return self.member.part(kind)

    def put_part(self, part: Part) -> None:
        self._around.update(self._around.member(self.who).with_part(part))

    def befall(self, rider: int, action: Step) -> None:
        """A mount's rule acts on one of its riders."""
        self._around.befall(rider, action)

    def track(self, kind: type[T]) -> T:
        track = self._around.track(self.who, kind)
        assert track is not None
        return track

    def put(self, track: Track) -> None:
        self._around.put(self.who, track)

    def amend(self, **changes: object) -> None:
        self._around.update(self._around.member(self.who).but(**changes))

    def hurt(self, hit_points: int) -> None:
        """Negative hit points heal."""
        self.amend(damage=max(0, self.member.damage + hit_points))

    def die(self, event: Event, /, **facts: Fact) -> None:
        self.amend(dead=True)
        self.say(event, **facts)

    def _sheet(self, kind: type[S]) -> S:
        sheet = self.member.sheet
        assert isinstance(sheet, kind)
        return sheet
