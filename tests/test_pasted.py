"""Calendars and tables, as a referee would paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wayworn import pasted
from wayworn.world.calendar import Calendar, Daylight, Month, common_months
from wayworn.world.encounters import EncounterTable
from wayworn.world.weather import WEATHER_TABLES, Weather

COMMON = Calendar(months=common_months())


def encounters(text):
    return pasted.read_encounters("forest", text)


@pytest.mark.parametrize(
    "text",
    [
        "Deep Winter, 30, winter\nFeast, 1, autumn",
        "Month\tDays\tSeason\r\nDeep Winter\t30\tWinter\r\n\r\nFeast\t1\tFall\r\n",
        "| Month | Days | Season |\n|:--|--:|---|\n| Deep Winter | 30 | winter |\n|Feast|1|autumn|",
        "Deep  Winter: 30 days, winter\nFeast – 1 day; autumn",
        "Deep\N{NO-BREAK SPACE}Winter 30 winter\nFeast 1 autumn,,",
    ],
)
def test_a_calendar_is_read_however_it_is_laid_out(text):
    assert pasted.read_months(text) == (
        Month(name="Deep Winter", days=30, season="winter"),
        Month(name="Feast", days=1, season="autumn"),
    )


@pytest.mark.parametrize("sun", ["05:30, 20:15", "5:30-20:15", "5.30 to 20.15"])
def test_a_month_can_have_its_own_daylight(sun):
    (month,) = pasted.read_months(f"Month 7, 28, summer, {sun}")
    assert (month.name, month.daylight) == ("Month 7", Daylight(sunrise=330, sunset=1215))
    assert pasted.read_months(pasted.written_months([month])) == (month,)


@pytest.mark.parametrize(
    "line",
    [
        *("Thaw, 30", "Thaw, 30, monsoon", "Thaw, 0, spring", "Thaw, 1000, spring", "30, spring"),
        *("Thaw, 30, spring, 18:00, 06:00", "Thaw, 30, spring, 06:00", f"{'w' * 61}, 3, spring"),
        "w" * 201,
    ],
)
def test_a_bad_month_is_named_by_its_line(line):
    with pytest.raises(ValueError, match=f"^Line 3, “{line[:40]}”"):
        pasted.read_months(f"Frost, 30, winter\n\n{line}")


@pytest.mark.parametrize(
    ("read", "line", "most"), [(pasted.read_months, "Thaw 3 spring", 60), (encounters, "Orcs", 100)]
)
def test_the_limit_is_stated(read, line, most):
    assert read(f"{line}\n" * most)
    with pytest.raises(ValueError, match=f"at most {most} lines"):
        read(f"{line}\n" * (most + 1))


@pytest.mark.parametrize(
    ("text", "date"),
    [("12 March", (2, 12)), ("march 31st", (2, 31)), ("2nd of May,", (4, 2)), ("", (2, 1))],
)
def test_a_date(text, date):
    assert pasted.read_date(text, COMMON) == date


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
        pasted.read_date(text, calendar)


def test_the_usual_tables_survive_being_written_out():
    assert pasted.read_months(pasted.written_months(COMMON.months)) == COMMON.months
    for table in WEATHER_TABLES:
        assert pasted.read_weather(pasted.written_weather(table)) == table


def test_weather_has_a_name_and_any_effects():
    table = pasted.read_weather("2d6\tWeather\n2\tSandstorm: Slow, blind\n3–12\tDry")
    assert table == (
        Weather(name="Sandstorm", effects=("slow", "blind")),
        *[Weather(name="Dry")] * 10,
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2-6 rain\n8-12 fair", "Line 2.*with 7"),
        ("2-7 rain\n7-12 fair", "Line 2.*with 8"),
        ("2-7 rain: wet\n8-12 fair", "Line 1.*slow, blind"),
        ("2-11 fair", "end at 11"),
        ("2-13 fair", "end at 13"),
    ],
)
def test_a_bad_weather_table_says_what_is_wrong(text, message):
    with pytest.raises(ValueError, match=message):
        pasted.read_weather(text)


@pytest.mark.parametrize(
    ("text", "dice", "lines"),
    [
        ("Wolves\n3 goblins", 1, ["Wolves", "3 goblins"]),
        ("1d6 wolves\n2 goblins\n3 orcs", 1, ["1d6 wolves", "2 goblins", "3 orcs"]),
        ("1 troll", 1, ["1 troll"]),
        ("1. 2d4 wolves\n2-3) Boar", 1, ["2d4 wolves", "Boar", "Boar"]),
        ("d4\tEncounter\n1-3\tElk\n4\tBear", 1, ["Elk", "Elk", "Elk", "Bear"]),
        ("| Roll | Result |\n|---|---|\n| 1 | Elk |\n| 2 | Bear |", 1, ["Elk", "Bear"]),
        ("2d6 What\n2 Dragon\n3–12 Elk", 2, ["Dragon", *["Elk"] * 10]),
        ("d% What\n01-99 Elk\n00 Dragon", 1, [*["Elk"] * 99, "Dragon"]),
        (f"Elk\n{'w' * 200}", 1, ["Elk", "w" * 200]),
    ],
)
def test_an_encounter_table_is_read_and_written_back(text, dice, lines):
    table = encounters(text)
    assert table == EncounterTable(where="forest", dice=dice, lines=lines)
    assert encounters(pasted.written_encounters(table)) == table


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 Elk\n2 Boar\n3 Wolf\n5 Bear", "Line 4.*with 4"),
        ("1 Elk\n2 Boar\n3 Wolf\nBear", "Line 4.*with 4"),
        ("2 Elk\n3-11 Boar", "even number"),
        (f"Elk\n3 {'w' * 199}", "Line 2.*200 characters"),
    ],
)
def test_a_bad_encounter_table_says_what_is_wrong(text, message):
    with pytest.raises(ValueError, match=message):
        encounters(text)


def test_no_lines_are_no_table():
    assert encounters(" \n\n") is None


WORDS = st.sampled_from([*"012-|:,\n\n\t %", "12", "00", "d6", "roll", "Elk", "winter", "6:00"])


@given(st.lists(st.lists(WORDS).map("".join), min_size=20, max_size=20))
def test_any_text_is_read_or_refused_in_plain_words(texts):
    for text in texts:
        for read in (pasted.read_months, pasted.read_weather, encounters):
            try:
                read(text)
            except ValueError as error:
                assert type(error) is ValueError  # noqa: PT017


@pytest.mark.parametrize("second", ["5-6 wolves", "3-6 wolves"])
def test_a_slip_in_the_second_range_is_named(second):
    with pytest.raises(ValueError, match=r"Line 2.*Start this line with 4"):
        pasted.read_encounters("plains", f"1-3 orcs\n{second}")


def test_ranges_that_overlap_are_numbers_appearing():
    assert pasted.read_encounters("plains", "1-6 wolves\n2-12 orcs").lines == (
        "1-6 wolves",
        "2-12 orcs",
    )
