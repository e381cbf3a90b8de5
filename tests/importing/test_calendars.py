"""Months, dates and times, as people write them."""

import random

import pytest

from wayworn.importing.calendars import FoundMonth, as_found, checked_month, in_seasons, read_months
from wayworn.importing.grids import ReadError
from wayworn.world.calendar import Calendar, Daylight, Month, common_months
from wayworn.world.times import minutes_in, read_date

COMMON = Calendar(months=common_months())


def months(text):
    return [month[:3] for month in read_months(text).months]


@pytest.mark.parametrize(
    "text",
    [
        "Deep Winter, 30, winter\nFeast, 1, autumn",
        "Month\tDays\tSeason\r\nDeep Winter\t30\tWinter\r\n\r\nFeast\t1\tFall\r\n",
        "Season,Month,Name,Length\nwinter,1,Deep Winter,30 days\nautumn,2,Feast,1 day",
        "Deep  Winter: 30 days, winter\nFeast – 1 day; autumn",
        "Deep\N{NO-BREAK SPACE}Winter 30 winter\nFeast 1 autumn,,",
        "The year\n1. **Deep Winter** (winter, 30 days)\n2. Feast (early autumn) - 1 day",
        "# Calendar\n## Winter\n- Deep Winter (30)\n## Autumn\n- Feast (1)",
        "1\tDeep Winter\t30\twinter\n2\tFeast\t1\tautumn",
        "Winter\tDeep Winter\t30\nAutumn\tFeast\t1",
        "Month\tDeep Winter\tFeast\nDays\t30\t1\nSeason\twinter\tautumn",
        "## Winter\nIt is cold.\n### Deep Winter (30)\n#### Yule\n## Fall\n### Feast (1)",
    ],
)
def test_a_calendar_is_read_however_it_is_laid_out(text):
    assert months(text) == [("Deep Winter", "30", "winter"), ("Feast", "1", "autumn")]


@pytest.mark.parametrize(
    "text",
    [
        *("Rime\nThaw\nHay", "Rime, Thaw and Hay", "Months:\n1. Rime\n2. Thaw\n3. Hay"),
        "## Days\n1. Mart\n2. Rest\n## Months\n1. Rime\n2. Thaw\n3. Hay\n## Feasts\n- Yule",
        "- Year: 90 days\n- Months:\n  1. Rime\n  2. Thaw\n  3. Hay\n- Week: 6 days",
    ],
)
def test_names_alone_leave_the_rest_to_be_asked_for(text):
    found = read_months(text).months
    assert found == (FoundMonth("Rime"), FoundMonth("Thaw"), FoundMonth("Hay"))
    assert checked_month(found[0]).keys() == {"days", "season"}


def test_seasons_follow_from_the_month_that_spring_begins_with():
    bare = [as_found(month)._replace(season="") for month in COMMON.months]
    assert tuple(map(checked_month, in_seasons(bare, 2))) == COMMON.months


def test_what_is_left_out_is_listed():
    found = read_months("The year\n- Rime - the dead month, 30 days, winter\n\nSee p. 4.")
    assert found.months == (FoundMonth("Rime", "30", "winter"),)
    assert [line[:6] for line in found.left_out] == ["Line 1", "Line 2", "Line 4"]


@pytest.mark.parametrize("sun", ["05:30, 21:30", "5:30-9:30", "5.30 to 21.30", "5:30am, 9:30 p.m."])
def test_a_month_can_have_its_own_daylight(sun):
    (found,) = read_months(f"Month 7, 28, summer, {sun}").months
    light = Daylight(sunrise=330, sunset=1290)
    assert checked_month(found) == Month(name="Month 7", days=28, season="summer", daylight=light)


def test_a_sunset_before_noon_survives_being_shown():
    month = Month(name="Murk", days=9, season="winter", daylight=Daylight(sunrise=600, sunset=690))
    assert checked_month(as_found(month)) == month


@pytest.mark.parametrize(
    ("text", "why"),
    [("Thaw 3 spring\n" * 61, "at most 60"), ('{"a": 1}', "JSON"), ("", "no months")],
)
def test_what_is_refused(text, why):
    with pytest.raises(ReadError, match=why):
        read_months(text)


def test_any_text_is_read_or_refused_in_plain_words():
    words = [*"012-|:,\n\n\t (", "30", "Month", "Days", "Rime", "winter", "6:00", " days", "# "]
    rng = random.Random(21)
    for _ in range(2000):
        text, found = "".join(rng.choices(words, k=rng.randint(1, 20))), ()
        try:
            found = read_months(text).months
        except ReadError as error:
            assert str(error).endswith(".")  # noqa: PT017
        assert all(isinstance(checked_month(month), Month | dict) for month in found)


@pytest.mark.parametrize(
    ("text", "minutes"),
    {"14:30": 870, "1430": 870, "2:30 pm": 870, "12am": 0, "12 pm": 720}.items(),
)
def test_a_time(text, minutes):
    assert minutes_in(text) == minutes


@pytest.mark.parametrize(
    ("text", "date"),
    {
        "12 March": (2, 12), "march 31st": (2, 31), "2nd of May,": (4, 2), "": (2, 1),
        "12 Mar": (2, 12), "Sept. 3, 1492 DR": (8, 3), "12 March 576": (2, 12), "May 1492": (4, 1),
    }.items(),
)  # fmt: skip
def test_a_date(text, date):
    assert read_date(text, COMMON) == date


@pytest.mark.parametrize(
    ("text", "calendar", "message"),
    [
        ("29 February", COMMON, "February has 28 days"),
        ("0 May", COMMON, "May has 31 days"),
        ("3 Thaw", COMMON, "as in 1 January"),
        ("3 May", Calendar(), "needs a calendar"),
    ],
)
def test_a_date_that_is_not_in_the_calendar(text, calendar, message):
    with pytest.raises(ValueError, match=message):
        read_date(text, calendar)


def test_a_festival_needs_no_number_in_a_numbered_list():
    text = "1. Rime (30 days)\nYule (1 day)\n2. Thaw (30 days)\nFeast (7 days)\nTotal: 68 days"
    days = [month[:2] for month in months(text)]
    assert days == [("Rime", "30"), ("Yule", "1"), ("Thaw", "30"), ("Feast", "7")]
