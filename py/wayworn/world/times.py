"""A time of day and a date, as people type them (J1)."""

import re

from wayworn.core.clock import counted
from wayworn.world.calendar import Calendar, Daylight

NOON = 12 * 60
_HALF = r" ?[ap]\.?m\b\.?"
TIME = rf"\b(?:[0-9]{{1,2}}[:.h][0-9]{{2}}(?::00)?(?:{_HALF})?|[0-9]{{1,2}}{_HALF})"


def minutes_in(time: str, *, evening: bool = False) -> int:
    """After midnight. An `evening` time is after noon unless it says "am"."""
    text = time[:40].strip().lower().replace("noon", "12pm").replace("midnight", "12am")
    found = re.fullmatch(r"([0-9]{1,2})(?:[:.h]?([0-5][0-9])(?::00)?)?\s*(?:([ap])\.?m?\.?)?", text)
    hour = int(found[1]) if found else 24
    if not found or hour > 23 or (found[3] and not 1 <= hour <= 12):
        raise ValueError("Write a time such as 14:30 or 2:30 pm.")
    if found[3] or (evening and hour):
        hour = hour % 12 + 12 * (found[3] != "a")
    return 60 * hour + int(found[2] or 0)


def checked_daylight(sunrise: str, sunset: str) -> Daylight | dict[str, str]:
    """The daylight, or what is wrong with it by field."""
    minutes, errors = {}, {}
    for end, time in (("sunrise", sunrise), ("sunset", sunset)):
        try:
            minutes[end] = minutes_in(time, evening=end == "sunset")
        except ValueError as error:
            errors[end] = str(error)
    if not errors and minutes["sunset"] <= minutes["sunrise"]:
        errors["sunset"] = "Sunset must come after sunrise, and before midnight."
    return errors or Daylight(**minutes)


def written_daylight(light: Daylight) -> tuple[str, str]:
    rise, sets = (f"{each // 60:02}:{each % 60:02}" for each in (light.sunrise, light.sunset))
    return rise, sets + " am" * (60 <= light.sunset < NOON)


def read_date(text: str, calendar: Calendar) -> tuple[int, int]:
    """The month's place and the day in it. With no date, it is the first day of the season."""
    months, words = calendar.months, _plain(text[:100])
    if words and not months:
        raise ValueError("A date needs a calendar with months.")
    if not words:
        seasons = [month.season for month in months]
        opens = (n for n, one in enumerate(seasons) if one == calendar.season != seasons[n - 1])
        return next(opens, 0), 1
    names = [_plain(month.name) for month in months]
    found = _dated(words, names) or _dated(words, [_as_shortened(name, words) for name in names])
    if not found:
        raise ValueError(f"Write a day and one of the months, as in 1 {months[0].name}.")
    if len({names[place] for place, _ in found}) > 1:
        either = " or ".join(months[place].name for place, _ in found[:2])
        raise ValueError(f"That could be {either}. Write the month in full.")
    place, day = found[0]
    if not 1 <= day <= months[place].days:
        raise ValueError(f"{months[place].name} has {counted(months[place].days, 'day')}.")
    return place, day


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[,./-]", " ", text).casefold().split())


def _as_shortened(name: str, words: str) -> str:
    return next((word for word in re.findall(r"[^\W\d]{3,}", words) if name.startswith(word)), name)


def _dated(words: str, names: list[str]) -> list[tuple[int, int]]:
    """A year may follow, with its era. The calendar keeps no count of years."""
    day, year = "([0-9]{1,3})(?:st|nd|rd|th)?", r"(?: (?:year )?[0-9]{1,6}(?: ?[^\W\d]{1,4})?)?"
    forms = (f"(?:the )?{day} (?:of )?{{}}", f"{{}} (?:the )?{day}", "{}()")
    for form in forms:
        tried = (re.fullmatch(form.replace("{}", re.escape(name)) + year, words) for name in names)
        if found := [(place, int(one[1] or 1)) for place, one in enumerate(tried) if one]:
            return found
    return []
