"""One clock, in seconds since dawn of day 1 (C1, C2)."""

from typing import Literal

MINUTE = 60
TURN = 10 * MINUTE
HOUR = 6 * TURN
DAY = 24 * HOUR
YEAR = 365 * DAY
DAWN = 6 * HOUR

Unit = Literal["round", "minute", "turn", "hour", "day"]
RoundSeconds = Literal[6, 10, 30, 60]


def seconds_in(unit: Unit, round_seconds: int) -> int:
    return {"round": round_seconds, "minute": MINUTE, "turn": TURN, "hour": HOUR, "day": DAY}[unit]


def day_of(now: int) -> int:
    return now // DAY + 1


def until_dawn(now: int) -> int:
    return DAY - now % DAY


def time_of(now: int) -> str:
    hours, rest = divmod((now + DAWN) % DAY, HOUR)
    return f"{hours:02}:{rest // MINUTE:02}"


def instant(day: int, hour: int, minute: int) -> int:
    """The small hours belong to the day before them."""
    return (day - 1) * DAY + (hour * HOUR + minute * MINUTE - DAWN) % DAY


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}" if number == 1 else f"{number:g} {noun}s"


def spoken(seconds: int, *, turns: bool = True, short: bool = False) -> str:
    """A span as a referee says it. Games without turns get minutes."""
    if seconds >= 2 * DAY and seconds % DAY == 0:
        return counted(seconds // DAY, "day")
    if seconds >= 4 * DAY:
        return f"{seconds // DAY} days and {spoken(seconds % DAY, turns=turns, short=short)}"
    if seconds >= HOUR and seconds % HOUR == 0:
        return f"{seconds // HOUR}h" if short else counted(seconds // HOUR, "hour")
    if turns and 0 < seconds < 3 * HOUR and seconds % TURN == 0:
        return counted(seconds // TURN, "turn")
    if seconds >= HOUR:
        hours, minutes = divmod(-(-seconds // MINUTE), 60)
        return f"{hours}h{minutes:02}"
    minutes, rest = divmod(seconds, MINUTE)
    if not rest:
        return f"{minutes} min"
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"
