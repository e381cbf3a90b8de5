"""What a rule can see and do: the table as a whole, and one member at one instant."""

from copy import copy
from typing import TYPE_CHECKING, Protocol, TypeVar

from wayworn.core.model import Frozen, Options, Part, Step, Track
from wayworn.core.rulings import Event, Fact
from wayworn.dice import Call, Dice, Kindest
from wayworn.party.activity import RESTFUL, STRENUOUS, Activity
from wayworn.party.beasts import Animal, Band, Flyer
from wayworn.party.group import Group
from wayworn.party.loads import Limits, feet_under
from wayworn.party.member import Member
from wayworn.party.people import Character
from wayworn.party.standing import Standing
from wayworn.party.supplies import Store
from wayworn.world.calendar import Season
from wayworn.world.figures import Figures
from wayworn.world.lands import Land
from wayworn.world.route import Leg, Travel
from wayworn.world.scene import Scene
from wayworn.world.weather import Weather

if TYPE_CHECKING:
    from wayworn.rules.api.action import Action

T = TypeVar("T", bound=Track)
G = TypeVar("G", bound=Track)
Switches = TypeVar("Switches", bound=Options)
P = TypeVar("P", bound=Part)
S = TypeVar("S", bound=Frozen)


class Table(Protocol):
    """The engine's working draft of a campaign. A refusal discards it whole."""

    now: int
    dice: Dice
    rules: tuple[str, ...]
    round_seconds: int
    hides_secrets: bool
    any_encumbrance_strains: bool
    meters_travel: bool  # some rule set says how far a day's travel may go

    uses_loads: bool
    load_encumbers: bool

    @property
    def figures(self) -> Figures: ...
    @property
    def weather(self) -> Weather: ...
    @property
    def season(self) -> Season: ...
    def land(self, name: str) -> Land: ...
    def load_limits(self, m: "Moment") -> Limits: ...
    def load_on(self, m: "Moment") -> int: ...
    def enter_hex(self, group: int, leg: Leg | None) -> None: ...
    def cross_hex(self, group: int, leg: Leg | None, label: str = "") -> None: ...
    def walk_hex(self, group: int, leg: Leg) -> None: ...
    def reach(self, group: int, leg: Leg) -> None: ...
    def scene_on(self, group: int, leg: Leg | None) -> Scene: ...
    def has_land(self, name: str) -> bool: ...
    def note_find(self, group: int, find: str) -> None: ...
    def options(self, kind: type[Switches]) -> Switches: ...
    def group(self, group: int) -> Group: ...
    def member(self, who: int) -> Member: ...
    def moment(self, who: int) -> "Moment": ...
    def moments(self, group: int | None = None) -> list["Moment"]: ...
    def standing(self, who: int) -> Standing: ...
    def standing_at(self, m: "Moment") -> Standing: ...
    def track(self, who: int, kind: type[T]) -> T | None: ...
    def put(self, who: int, track: Track) -> None: ...
    def update(self, member: Member) -> None: ...
    def set_activity(self, group: int, activity: Activity) -> None: ...
    def set_scene(self, group: int, scene: Scene) -> None: ...
    def set_travel(self, group: int, new: Travel) -> None: ...
    def group_track(self, group: int, kind: type[G]) -> G: ...
    def put_group_track(self, group: int, track: Track) -> None: ...
    def strike(self, who: int, damage: int) -> None: ...
    def stock(self, store: Store, rations: float) -> bool: ...
    def then(self, *steps: Step) -> None: ...
    def befall(self, who: int, action: "Action") -> None: ...
    def record(self, event: Event, who: int | None, facts: dict[str, Fact]) -> None: ...


class Voice:
    """Rolls and rulings on behalf of the party. `Moment` does the same for one member."""

    def __init__(self, table: Table, who: int | None = None) -> None:
        self.table = table
        self.who = who

    def check(self, rule: str, name: str, target: int, sides: int = 20) -> bool:
        """Whether an attempt succeeds."""
        return self.table.dice.check(Call(self.who, rule, name, 1, sides, target))

    def chance(
        self, rule: str, name: str, target: int, sides: int = 100, *, secret: bool = False
    ) -> bool:
        """Whether a misfortune happens."""
        call = Call(self.who, rule, name, 1, sides, target, secret=secret, kindest="high")
        return self.table.dice.check(call)

    def total(
        self, rule: str, name: str, dice: int, sides: int, kindest: Kindest, *, secret: bool = False
    ) -> int:
        call = Call(self.who, rule, name, dice, sides, secret=secret, kindest=kindest)
        return self.table.dice.total(call)

    def say(self, event: Event, /, **facts: Fact) -> None:
        """A ruling. It takes every roll made since the last one."""
        self.table.record(event, self.who, facts)


class Moment(Voice):
    who: int

    def __init__(self, table: Table, who: int, activity: Activity, scene: Scene) -> None:
        super().__init__(table, who)
        self.activity = activity
        self.scene = scene
        self.mount: int | None = None  # the animal that is bearing this member
        self.riders: tuple[int, ...] = ()
        self.on_watch = False
        self.overspent = False
        self.slain = False  # a foe with no hit points, who neither acts nor recovers (C5)

    @property
    def member(self) -> Member:
        return self.table.member(self.who)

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
        return self.table.standing(self.who)

    @property
    def resting(self) -> bool:
        return self.activity in RESTFUL and not self.slain

    @property
    def strenuous(self) -> bool:
        """For people (C4)."""
        if self.activity != "march" or self.mount is not None:
            return self.activity in STRENUOUS
        sheet = self.member.sheet
        too_much = ("encumbered", "severe") if self.table.any_encumbrance_strains else ("severe",)
        return isinstance(sheet, Character) and self.encumbrance in too_much

    @property
    def laden_move(self) -> int:
        """A character's own rate, capped by their load (L1)."""
        if not self.table.uses_loads:
            return self.character.move
        feet = feet_under(self.table.load_on(self), self.table.load_limits(self))
        return self.character.move if feet == 40 else min(self.character.move, feet)

    @property
    def feet_over_hexes(self) -> float:
        """A hex's cost allows for its land's usual going, so that does not slow an animal again."""
        if not self.member.is_beast:
            return self.standing.move
        at = copy(self)
        if self.scene.terrain == self.table.land(self.scene.underfoot).going != "normal":
            at.scene = self.scene.but(terrain="normal")
        return self.table.standing_at(at).move * 10 / 3

    @property
    def encumbrance(self) -> str:
        if not (self.table.uses_loads and self.table.load_encumbers):
            return self.character.encumbrance
        feet = feet_under(self.table.load_on(self), self.table.load_limits(self))
        return "none" if feet > 20 else "encumbered" if feet == 20 else "severe"

    def band(self, normal_load: float, max_load: float) -> Band:
        """An animal's or a flyer's."""
        sheet = self.member.sheet
        assert isinstance(sheet, Animal | Flyer)
        weight = self.table.load_on(self) if self.table.uses_loads else sheet.weight
        if weight is None:
            return sheet.load
        if weight > max_load:
            return "overloaded"
        return "heavy" if weight > normal_load else "normal" if weight else "none"

    def part(self, kind: type[P]) -> P:
        return self.member.part(kind)

    def track(self, kind: type[T]) -> T:
        track = self.table.track(self.who, kind)
        assert track is not None
        return track

    def put(self, track: Track) -> None:
        self.table.put(self.who, track)

    def amend(self, **changes: object) -> None:
        self.table.update(self.member.but(**changes))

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
