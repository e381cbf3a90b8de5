"""Numbers as they are typed, alone and in forms."""

import pytest

from wayworn.core.numerals import read_number
from wayworn.ui.kit.forms import Wrong, read, whole_number
from wayworn.ui.kit.units import read_amount
from wayworn.world.lands import Land
from wayworn.world.route import Leg


@pytest.mark.parametrize(
    ("typed", "number"),
    {
        " 12 ": 12, "2.5": 2.5, "2,5": 2.5, ",5": 0.5, "0,125": 0.125, "0.125": 0.125, "2½": 2.5,
        "1,000": 1000, "1 000": 1000, "1,000.5": 1000.5, "1.000,5": 1000.5, "1.000.000": 10**6,
        "−3": -3, "+3": 3, "12.": 12, "12 miles": 12, "12mi": 12,
    }.items(),
)  # fmt: skip
def test_a_number(typed, number):
    assert read_number(typed, "miles") == number


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("20 5", "more than one number"),
        ("1.000", "could mean 1000 or 1\\."),
        ("2.125", "could mean 2125 or 2.1250"),
        ("12 km", "“km” is not what this counts in"),
        *((typed, "Enter a number") for typed in ("", "x", "1e9", "1_0", "1,2,3", "nan", "9" * 99)),
    ],
)
def test_what_is_not_one_number_says_why(typed, why):
    with pytest.raises(ValueError, match=why):
        read_number(typed, "miles")


@pytest.mark.parametrize(("typed", "miles"), [("2,5", 2.5), ("12 miles", 12), ("2.1250", 2.125)])
def test_a_form_reads_its_numbers_so_and_leaves_its_text_alone(typed, miles):
    leg = read(Leg, {"miles": typed, "label": "1.000"})
    assert (leg.miles, leg.label) == (miles, "1.000")


def wrong(kind, **fields):
    with pytest.raises(Wrong) as caught:
        read(kind, fields)
    return caught.value.errors


def test_a_form_names_each_wrong_number_with_its_range():
    assert wrong(Land, name="moor", encounter="1,000", lost="2,5") == {
        "encounter": "Enter a number from 0 to 6.",
        "lost": "Enter a whole number.",
    }
    assert "could mean 1000 or 1." in wrong(Leg, miles="1.000")["miles"]
    assert wrong(Leg, miles="0")["miles"].startswith("Enter a number ")


def test_amounts_and_counts_are_read_the_same_way():
    assert whole_number({"days": "7 days"}, "days", 1, 365) == 7
    assert [read_amount(typed, 10, 9999) for typed in ("2,5", "+1,000", "20 + 5")] == [
        2.5,
        1010,
        25,
    ]
    with pytest.raises(ValueError, match="more than one number"):
        read_amount("20 5", 10, 9999)
