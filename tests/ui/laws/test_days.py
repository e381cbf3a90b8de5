"""The day view, the exports and the recap agree with a tally that is kept apart from the engine."""

import csv
import io
import re
from random import Random

import pytest

from tests.examples.driver import Game
from tests.ui.laws.tally import MILES_AN_HOUR, Tally
from tests.ui.referee import Referee
from tests.ui.restless import SEED, order, running
from wayworn import commands as c
from wayworn.core.clock import HOUR
from wayworn.world.route import Leg

pytestmark = pytest.mark.slow
DAYS = 6
WALKERS = "character Ann; character Bo; set scene name=Keep"


def whole(referee, *names):
    referee.tap(*names)
    while referee.campaign.halt:
        referee.send("GoOn")
    return referee


def distance_in(text):
    found = re.search(r"\. ([\d.]+) (?:miles?|hex|hexes)(?: so far)?\.", text)
    return float(found[1]) if found else 0


def spot(text):
    found = re.fullmatch(r"([\d.]+) miles? past (.+)", text)
    return (found[2], float(found[1])) if found else (text, 0)


def near(miles):
    """Miles are shown to a tenth."""
    return pytest.approx(float(miles), abs=0.11)


def exported(referee, kind):
    referee.device.downloads.clear()
    (text,) = referee.send(f"export-journal?kind={kind}").device.downloads.values()
    return text.lstrip("\ufeff")


def assert_told(referee, covered, ended):
    """`ended` has each closed day's last place and the miles past it, or None if they were lost."""
    rows = csv.DictReader(io.StringIO(exported(referee, "csv")))
    rows = {int(row["Day"]): row for row in rows if row["Unit"]}
    sections = dict(re.findall(r"## Day (\d+)\n\n\*(.*)\*\n", exported(referee, "md")))
    for day, end in ended.items():
        if not covered[day] and day not in rows:
            continue
        assert float(rows[day]["Distance"]) == near(covered[day]), day
        assert distance_in(f". {sections.get(str(day), '')}") == near(covered[day]), day
        assert spot(rows[day]["To"]) == ((end[0], near(end[1])) if end else ("Lost", 0)), day
        if began := ended.get(day - 1):
            assert spot(rows[day]["From"]) == (began[0], near(began[1])), day
    listed = []
    for button in referee.tap("Journal").live.all("button"):
        if found := re.match(r"Days? (\d+)(?: to (\d+))?", button.name):
            days = range(int(found[1]), int(found[2] or found[1]) + 1)
            assert distance_in(button.name) == near(sum(covered[day] for day in days)), button.name
            listed += days
    assert sorted(listed)[:DAYS] == [*range(1, DAYS + 1)]
    referee.tap("Close")


def travel(referee, tally, chance):
    """One tap, made at the table and in the tally."""
    was_lost, way = tally.lost_at is not None, chance.choice(["hours", "hours", "day", "rest"])
    if way == "rest":
        whole(referee.tap("Rest"), "+1 hour")
        return tally.rest(1)
    hours = tally.light_left if way == "day" else chance.randint(1, int(tally.light_left))
    if way == "day":
        whole(referee, "Travel for the day")
    else:
        whole(referee.spend(hours, "hours", "March"))
    # The die is all that the tally takes from the campaign.
    if referee.app.group.travel.lost and not was_lost:
        tally.lose_the_way()
    return tally.march(hours)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", ["wsg", "dsg animals", "die-hard"])
def test_days_in_miles(rules, seed):
    chance = Random(f"days{rules}{seed}{SEED}")
    legs = [(f"Inn{n}", chance.choice([*MILES_AN_HOUR]), chance.randint(1, 20)) for n in range(8)]
    tally = Tally("Keep", legs := [*legs, ("Far", "plains", 200)])
    campaign = Game(f"rules {rules}; {WALKERS}").configure(getting_lost=True).campaign
    referee = running(campaign.but(seed=str(chance.random())), patient=False)
    order(referee, c.SetRoute(route=[Leg(label=a, land=b, miles=miles) for a, b, miles in legs]))
    while tally.day <= DAYS:
        luck = chance.random()
        if luck < 0.1:
            referee = Referee(referee.storage, patient=False)
        elif luck < 0.2:
            referee.tap("+1 turn", "Undo")
        elif luck < 0.35 and tally.lost_at is not None:
            referee.send("FindTheWay")
            tally.find_the_way()
        elif luck < 0.5 or not tally.light_left:
            whole(referee, "Camp")
            tally.camp()
        else:
            travel(referee, tally, chance)
        assert referee.campaign.now == tally.hours * HOUR
    assert_told(referee, tally.covered, tally.ended)
    left = re.search(r"([\d.]+) miles from Far", referee.send("copy-recap").device.copied)
    assert float(left[1]) == near(tally.miles_left)


@pytest.mark.parametrize("seed", range(3))
def test_days_in_hexes(seed):
    chance, place, covered, ended = Random(f"hexes{seed}{SEED}"), "Keep", {DAYS + 1: 0}, {}
    referee = running(Game(f"rules travel-points; {WALKERS}").campaign, patient=False)
    for day in range(1, DAYS + 1):
        covered[day] = chance.randint(0, 3)
        for n in range(covered[day]):
            place = f"Hex{day}{n}"
            whole(referee.tap("Name the hex").fill({"Its label": place}), "Done", "Plains")
        whole(referee, "Camp")
        ended[day] = place, 0
    assert_told(referee, covered, ended)
    assert f"is at {place}." in referee.send("copy-recap").device.copied
