"""Where a party of plain walkers really is, worked out from J3 and J5 with none of the engine."""

from collections import defaultdict
from fractions import Fraction

MILES_AN_HOUR = {"plains": 2, "hills": Fraction(3, 2), "mountains": 1}
DAYLIGHT = 12


class Tally:
    """Its clock is in hours from 06:00 on day 1. `legs` holds labels, lands and miles."""

    def __init__(self, start, legs):
        self.start, self.legs = start, legs
        self.hours, self.believed, self.lost_at = Fraction(0), Fraction(0), None
        self.covered = defaultdict(Fraction)  # by day
        self.ended = {}  # by day: where they were, or None if they were lost

    @property
    def day(self):
        return int(self.hours // 24) + 1

    @property
    def light_left(self):
        return max(0, DAYLIGHT - self.hours % 24)

    @property
    def miles_left(self):
        return sum(miles for _, _, miles in self.legs) - self.believed

    def _leg(self):
        """The last place reached, the miles past it, and the land and length of the way on."""
        place, past = self.start, self.believed
        for label, land, miles in self.legs:
            if past < miles:
                return place, past, land, miles
            place, past = label, past - miles
        raise AssertionError("The route was meant to outlast the test.")

    def lose_the_way(self):
        self.lost_at = self.believed

    def find_the_way(self):
        self.believed, self.lost_at = self.lost_at, None

    def march(self, hours):
        while hours:
            _, past, land, miles = self._leg()
            spent = min(hours, (miles - past) / MILES_AN_HOUR[land])
            self.believed += spent * MILES_AN_HOUR[land]
            self.covered[self.day] += spent * MILES_AN_HOUR[land]
            self.hours, hours = self.hours + spent, hours - spent

    def rest(self, hours):
        self.hours += hours

    def camp(self):
        self.ended[self.day] = self._leg()[:2] if self.lost_at is None else None
        self.hours = Fraction(24 * self.day)
