"""What a rule can see and do: the table as a whole, and one member at one instant."""

from typing import Protocol, TypeVar

from wayworn.dice import Call, Dice
from wayworn.model import Frozen
from wayworn.party.activity import RESTFUL, STRENUOUS, Activity
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.member import Member
from wayworn.party.people import Character
from wayworn.party.scene import Group, Scene
from wayworn.party.standing import Standing
from wayworn.party.supplies import Store
from wayworn.rulings import Fact

T = TypeVar("T", bound=Frozen)


class Table(Protocol):
    """The engine's working draft of a campaign. A refusal discards it whole."""

    now: int
    dice: Dice
    rules: tuple[str, ...]
    round_seconds: int
    meters_travel: bool  # some rule set says how far a day's travel may go

    def options(self, kind: type[T]) -> T: ...
    def group(self, group: int) -> Group: ...
    def member(self, who: int) -> Member: ...
    def moment(self, who: int) -> "Moment": ...
    def moments(self, group: int | None = None) -> list["Moment"]: ...
    def standing(self, who: int) -> Standing: ...
    def track(self, who: int, kind: type[T]) -> T | None: ...
    def put(self, who: int, track: Frozen) -> None: ...
    def update(self, member: Member) -> None: ...
    def set_activity(self, group: int, activity: Activity) -> None: ...
    def set_scene(self, group: int, scene: Scene) -> None: ...
    def stock(self, store: Store, rations: float) -> None: ...
    def then(self, *steps: Frozen) -> None: ...
    def record(
        self, event: str, who: str, facts: dict[str, Fact], *, grave: bool, secret: bool
    ) -> None: ...


class Voice:
    """Rolls and rulings on behalf of the party. `Moment` does the same for one member."""

    def __init__(self, table: Table, who: int | None = None) -> None:
        self.table = table
        self.who = who

    def check(
        self, rule: str, name: str, target: int, sides: int = 20, *, secret: bool = False
    ) -> bool:
        return self.table.dice.check(Call(self.who, rule, name, 1, sides, target, secret=secret))

    def chance(self, rule: str, name: str, percent: int, *, secret: bool = False) -> bool:
        return self.check(rule, name, percent, sides=100, secret=secret)

    def total(self, rule: str, name: str, dice: int, sides: int, *, secret: bool = False) -> int:
        return self.table.dice.total(Call(self.who, rule, name, dice, sides, secret=secret))

    def say(self, event: str, /, **facts: Fact) -> None:
        """A ruling. It takes every roll made since the last one."""
        self.table.record(event, self._name(), facts, grave=False, secret=False)

    def warn(self, event: str, /, **facts: Fact) -> None:
        """A ruling that pauses a long advance."""
        self.table.record(event, self._name(), facts, grave=True, secret=False)

    def whisper(self, event: str, /, **facts: Fact) -> None:
        """A ruling that the players must not see."""
        self.table.record(event, self._name(), facts, grave=False, secret=True)

    def _name(self) -> str:
        return "" if self.who is None else self.table.member(self.who).name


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
        return self.activity in RESTFUL

    @property
    def strenuous(self) -> bool:
        """For people (C4)."""
        if self.activity != "march" or self.mount is not None:
            return self.activity in STRENUOUS
        sheet = self.member.sheet
        too_much = ("encumbered", "severe") if "dsg" in self.table.rules else ("severe",)
        return isinstance(sheet, Character) and sheet.encumbrance in too_much

    def track(self, kind: type[T]) -> T:
        track = self.table.track(self.who, kind)
        assert track is not None
        return track

    def put(self, track: Frozen) -> None:
        self.table.put(self.who, track)

    def amend(self, **changes: object) -> None:
        self.table.update(self.member.but(**changes))

    def hurt(self, hit_points: int) -> None:
        """Negative hit points heal."""
        self.amend(damage=max(0, self.member.damage + hit_points))

    def die(self, event: str, /, **facts: Fact) -> None:
        self.amend(dead=True)
        self.warn(event, **facts)

    def _sheet(self, kind: type[T]) -> T:
        sheet = self.member.sheet
        assert isinstance(sheet, kind)
        return sheet
