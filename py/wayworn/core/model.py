"""The base of every saved value, and the kinds of field that many of them share."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler, StringConstraints
from pydantic_core import core_schema

MOST_COUNT = 10**9
MOST_SECONDS = 10**12

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=60)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]
Count = Annotated[int, Field(ge=0, le=MOST_COUNT)]
Signed = Annotated[int, Field(ge=-MOST_COUNT, le=MOST_COUNT)]
Seconds = Annotated[int, Field(ge=0, le=MOST_SECONDS)]
Small = Annotated[int, Field(ge=0, le=99)]
Percent = Annotated[int, Field(ge=0, le=100)]


class Frozen(BaseModel):  # noqa: PLW1641 (pydantic gives each frozen model its hash)
    # Schemas are built on first use, because players wait for start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    def __eq__(self, other: object) -> bool:
        # Pydantic's also allows for private and extra fields, and forecasts compare many states.
        return self.__dict__ == other.__dict__ if type(other) is type(self) else NotImplemented

    def but(self, **changes: Any) -> Self:
        """A changed copy. mypy checks the values, and so does saving the campaign."""
        # As pydantic's `__copy__` does, in a third of the time.
        copy, put = object.__new__(type(self)), object.__setattr__
        put(copy, "__dict__", self.__dict__ | changes)
        put(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__)
        put(copy, "__pydantic_extra__", None)
        put(copy, "__pydantic_private__", None)
        if len(copy.__dict__) > len(self.__dict__):
            unknown = ", ".join(changes.keys() - self.__dict__.keys())
            raise TypeError(f"{type(self).__name__} has no field {unknown}.")
        return copy


class Tagged(Frozen):
    """A family of models that rule sets can add to. Each is saved and loaded by its `kind`.

    A family is a direct subclass. A field of the family's type takes any of its kinds.
    """

    kinds: ClassVar[dict[str, type["Tagged"]]]

    @classmethod
    def __pydantic_init_subclass__(cls, **keywords: Any) -> None:
        if Tagged in cls.__bases__:
            cls.kinds = {}
        elif "kind" in cls.model_fields:
            kind = cls.model_fields["kind"].default
            if cls.kinds.setdefault(kind, cls) is not cls:
                raise TypeError(f"{cls.__name__} and {cls.kinds[kind].__name__} are both {kind!r}.")

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type[BaseModel], handler: GetCoreSchemaHandler, /
    ) -> core_schema.CoreSchema:
        if Tagged not in cls.__bases__:
            return handler(source)
        dump = core_schema.plain_serializer_function_ser_schema(_dump)
        return core_schema.no_info_plain_validator_function(cls._of_its_kind, serialization=dump)

    @classmethod
    def _of_its_kind(cls, value: object) -> "Tagged":
        if isinstance(value, cls):
            return value
        kind = value.get("kind") if isinstance(value, dict) else None
        if not isinstance(kind, str) or kind not in cls.kinds:
            raise ValueError(f"There is no such kind of {cls.__name__.lower()}.")
        return cls.kinds[kind].model_validate(value)


def _dump(value: BaseModel) -> dict[str, Any]:
    return value.model_dump(warnings="error")


class Track(Tagged):
    """What one rule keeps count of, for a member or for a group."""


class Options(Tagged):
    """A rule set's switches and tables."""


class Step(Tagged):
    """One item on a tap's agenda."""


class Part(Tagged):
    """A rule set's own fields on a member, a scene, a leg or a land. Each has a default."""


T = TypeVar("T", bound=Tagged)


@cache
def _default(kind: Callable[[], Any]) -> Any:
    return kind()


def of_kind(kept: tuple[Tagged, ...], kind: type[T]) -> T:
    """The one that is kept, or else the default."""
    for one in kept:
        if type(one) is kind:
            return one
    default: T = _default(kind)
    return default


def with_kind(kept: tuple[T, ...], new: T) -> tuple[T, ...]:
    """In one order, and without any at its default, so that equal states are equal."""
    others = [one for one in kept if type(one) is not type(new)]
    if new != _default(type(new)):
        others.append(new)
        others.sort(key=lambda one: type(one).__name__)
    return tuple(others)


P = TypeVar("P", bound=Part)


class HasParts(Frozen):
    parts: tuple[Part, ...] = ()

    def part(self, kind: type[P]) -> P:
        return of_kind(self.parts, kind)

    def with_part(self, part: Part) -> Self:
        return self.but(parts=with_kind(self.parts, part))
