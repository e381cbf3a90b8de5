"""What is saved changes only with the format's number, and holds no unbounded number."""

from typing import Annotated, Literal

import pytest
from pydantic import Field, create_model

from tests.saves.make_fixture import released
from tests.saves.schema import SAVED, digest, places
from wayworn.core.model import Count, Frozen, Small, Tagged
from wayworn.saves import taps
from wayworn.saves.format import MIGRATIONS, VERSION


def test_a_released_format_does_not_change():
    last = max(released())
    assert VERSION in (last, last + 1), "A release has one new format number at most."
    assert last < VERSION or digest() == released()[last], (
        f"What is saved has changed since format {last} was released. "
        "See 'Changing the format' in docs/developing/storage.md."
    )


def test_every_older_format_has_a_way_up():
    assert sorted(MIGRATIONS) == list(range(1, VERSION))


def digest_of(name="Sheet", **fields):
    inner = create_model(name, __base__=Frozen, **{"level": (Count, 1)} | fields)
    return digest({"": tuple[inner | None, ...]})


@pytest.mark.parametrize(
    "change",
    [
        {"new": (bool, False)},
        {"level": (Count, 2)},
        {"level": (Small, 1)},
        {"level": (Count | None, 1)},
        {"level": (Literal[1, 2], 1)},
    ],
)
def test_the_digest_notices_a_new_field_default_bound_or_type(change):
    assert digest_of(**change) != digest_of()


def test_the_digest_notices_a_new_kind_in_a_family():
    class Family(Tagged):
        pass

    before = digest({"": Family})
    create_model("Kind", __base__=Family, kind=(Literal["new"], "new"))
    assert digest({"": Family}) != before


def test_the_digest_ignores_what_is_not_saved():
    assert digest_of("Renamed", level=(Annotated[Count, Field(title="HD")], 1)) == digest_of()


def unbounded(kind):
    numbers = (place for place in places(kind) if place.holds in ("int", "float"))
    sides = ({"ge", "gt"}, {"le", "lt"})
    return [one.path for one in numbers if not all(side & {*one.limits} for side in sides)]


# The journal's bounds are in the shape that each of its lines is checked against.
@pytest.mark.parametrize("kind", [SAVED["campaign"], SAVED["head"], taps._Ruling])
def test_every_saved_number_is_bounded(kind):
    assert unbounded(kind) == []


def test_a_number_bounded_on_one_side_is_found():
    assert unbounded(tuple[Count, Annotated[int, Field(ge=0)] | None]) == ["[1]"]
