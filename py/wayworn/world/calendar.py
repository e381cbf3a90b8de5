"""The date, the season and the hours of daylight (J1)."""

from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import Field, model_validator

from wayworn.core.clock import DAWN, DAY, MINUTE, day_of
from wayworn.core.model import Count, Frozen, Name

Season = Literal["spring", "summer", "autumn", "winter"]
SEASONS: tuple[Season, ...] = get_args(Season)
MOST_MONTHS = 60
MOST_DAYS = 999  # in a month
Minute = Annotated[int, Field(ge=0, lt=24 * 60)]  # after midnight


class Daylight(Frozen):
    sunrise: Minute = 6 * 60
    sunset: Minute = 18 * 60

    @model_validator(mode="after")
    def _sun_rises_first(self) -> Self:
        if self.sunset <= self.sunrise:
            raise ValueError("Sunset must come after sunrise.")
        return self


class Month(Frozen):
    name: Name
    days: Annotated[int, Field(ge=1, le=MOST_DAYS)]
    season: Season
    daylight: Daylight | None = None  # None is the season's


class Date(NamedTuple):
    month: Month
    day: int

    def __str__(self) -> str:
        return f"{self.day} {self.month.name}" if self.month.days > 1 else self.month.name


class Calendar(Frozen):
    season: Season = "spring"  # while there are no months
    months: Annotated[tuple[Month, ...], Field(max_length=MOST_MONTHS)] = ()
    offset: Count = 0  # days into the year, on day 1
    daylight: tuple[Daylight, Daylight, Daylight, Daylight] = (
        Daylight(),
        Daylight(sunset=21 * 60),
        Daylight(),
        Daylight(sunrise=8 * 60, sunset=16 * 60),
    )

    def date_on(self, day: int) -> Date | None:
        into = (self.offset + day - 1) % (sum(month.days for month in self.months) or 1)
        for month in self.months:
            if into < month.days:
                return Date(month, into + 1)
            into -= month.days
        return None

    def dated(self, day: int, month: int, day_of_month: int) -> "Calendar":
        """Shifted so that this day of play falls on that date."""
        into = sum(earlier.days for earlier in self.months[:month]) + day_of_month - 1
        return self.but(offset=(into - day + 1) % sum(each.days for each in self.months))

    def season_on(self, day: int) -> Season:
        date = self.date_on(day)
        return date.month.season if date else self.season

    def sun_on(self, day: int) -> tuple[int, int]:
        """The instants of its rising and setting. It may rise before the day's number turns."""
        date = self.date_on(day)
        light = (date and date.month.daylight) or self.daylight[SEASONS.index(self.season_on(day))]
        midnight = (day - 1) * DAY - DAWN
        return midnight + light.sunrise * MINUTE, midnight + light.sunset * MINUTE

    def sun_at(self, now: int) -> tuple[int, int]:
        """The latest sunrise, with the sunset that follows it."""
        suns = (self.sun_on(day_of(now) + ahead) for ahead in (1, 0, -1))
        return next(sun for sun in suns if sun[0] <= now)

    def next_sunrise(self, now: int) -> int:
        rises = (self.sun_on(day_of(now) + ahead)[0] for ahead in (0, 1, 2))
        return next(rise for rise in rises if rise > now)

    def morning_of(self, day: int) -> int:
        """When a camp ends and a day's travel begins: at sunrise, but not before 06:00 (C8)."""
        return max(self.sun_on(day)[0], (day - 1) * DAY)

    def next_morning(self, now: int) -> int:
        mornings = (self.morning_of(day_of(now) + ahead) for ahead in (0, 1))
        return next(morning for morning in mornings if morning > now)

    def is_light(self, now: int) -> bool:
        return now < self.sun_at(now)[1]


def common_months() -> tuple[Month, ...]:
    names = "January February March April May June July August September October November December"
    days = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
    return tuple(
        Month(name=name, days=days[n], season=SEASONS[(n - 2) // 3 % 4])
        for n, name in enumerate(names.split())
    )
