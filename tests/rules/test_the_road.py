"""J1 to J5, where the examples' language has no words: calendars, places, paces and groups."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.campaign import Follow
from wayworn.core.clock import HOUR, instant
from wayworn.engine import sites
from wayworn.rules.one_ring.road import Ground
from wayworn.rules.travel_points.tables import Crossing
from wayworn.world.calendar import SEASONS, Calendar, Daylight, Month, common_months
from wayworn.world.lands import LANDS, Land
from wayworn.world.route import MILE, Leg
from wayworn.world.weather import WEATHER_TABLES

WALKER = "rules wsg; character Ann"
EARLY = Month(name="High", days=30, season="summer", daylight=Daylight(sunrise=300, sunset=1260))


def travel(game, group=0):
    return game.play.group(group).travel


def miles_left(game):
    return sum(leg.left for leg in travel(game).route) / MILE


def routed(*legs, script=WALKER):
    game = Game(script)
    game.send(c.SetRoute(route=legs))
    return game


@pytest.mark.parametrize(
    ("day", "date", "season"),
    [
        (59, "28 February", "winter"),
        (60, "1 March", "spring"),
        (151, "31 May", "spring"),
        (152, "1 June", "summer"),
        (244, "1 September", "autumn"),
        (335, "1 December", "winter"),
        (366, "1 January", "winter"),
    ],
)
def test_the_common_months(day, date, season):
    calendar = Calendar(months=common_months())
    assert (str(calendar.date_on(day)), calendar.season_on(day)) == (date, season)


def test_a_festival_is_a_month_with_no_number():
    feast = Month(name="Midsummer", days=1, season="summer")
    calendar = Calendar(months=(EARLY, feast)).dated(400, 0, 30)
    assert [str(calendar.date_on(day)) for day in (400, 401, 402)] == [
        "30 High",
        "Midsummer",
        "1 High",
    ]


@pytest.mark.parametrize(
    ("season", "rise", "sets"),
    [("spring", 6, 18), ("summer", 6, 21), ("autumn", 6, 18), ("winter", 8, 16)],
)
def test_the_hours_of_daylight(season, rise, sets):
    edges = (instant(2, hour, 0) + second for hour in (rise, sets) for second in (-1, 0))
    assert [*map(Calendar(season=season).is_light, edges)] == [False, True, True, False]


def test_the_last_meal_of_autumn_is_grazed_and_the_new_day_has_winters_weather():
    game = Game("rules wsg; animal Bess species=Mule; stores fodder=9")
    game.configure(weather=True, calendar=Calendar(months=common_months()).dated(1, 10, 30))
    game.run("dice 1 1; pass 1 day rest; expect party fodder=9")
    assert game.said("J1") == ["Day 2, 1 December. Blizzard. Fodder for 2 days."]


@pytest.mark.parametrize(
    ("rules", "route", "arrives"),
    [("wsg", "plains:72", "day=3 time=18:00"), ("travel-points", "hills:6 " * 9, "day=3")],
)
def test_a_sun_that_rises_before_six_costs_no_days(rules, route, arrives):
    game = Game(f"rules {rules}; character Ann").configure(calendar=Calendar(months=(EARLY,)))
    game.run(f"route {route}; party follow; expect party left=0 {arrives}")


def test_the_lands_are_those_of_the_table():
    rows = [
        (
            one.name,
            one.part(Crossing).points,
            one.going,
            one.lost,
            one.encounter,
            one.part(Ground).hard,
        )
        for one in LANDS
        if not one.afloat
    ]
    assert rows == [
        ("road", 1, "normal", 0, 1, False),
        ("plains", 1, "normal", 1, 1, False),
        ("hills", 2, "rugged", 2, 2, True),
        ("forest", 2, "rugged", 2, 2, True),
        ("swamp", 2, "very-rugged", 3, 3, True),
        ("jungle", 3, "very-rugged", 3, 3, True),
        ("mountains", 3, "very-rugged", 2, 3, True),
        ("desert", 3, "rugged", 3, 2, True),
    ]


@pytest.mark.parametrize(
    ("season", "names"),
    [
        ("autumn", "storm downpour downpour fog overcast overcast fair fair fair fair fair"),
        ("summer", "storm rain rain overcast fair fair fair fair fair scorching scorching"),
        ("winter", "blizzard snow snow fog overcast overcast fair fair fair frost frost"),
    ],
)
def test_each_seasons_weather(season, names):
    table = WEATHER_TABLES[SEASONS.index(season)]
    assert [table.entries[table.rolls.index(roll)].name for roll in range(2, 13)] == names.split()


def test_the_referee_can_add_a_land():
    game = Game("rules travel-points; character Ann")
    assert game.refusal(c.SetRoute(route=[Leg(land="ice")])) == "J2"
    game.configure(lands=(*LANDS, Land(name="Ice", water=False).with_part(Crossing(points=4))))
    game.run("stores food=9 water=9; party cross ice; expect party points=2 land=ice")
    game.run("party camp; expect party water=8")


def test_a_leg_can_say_otherwise_than_its_land():
    game = routed(Leg(land="desert", miles=99, terrain="normal", has_water=True))
    game.run("stores food=9 water=9; pass 1 hour march; party camp; expect party water=9")
    assert miles_left(game) == 97


def test_arriving_stops_the_clock_and_sets_the_scene():
    game = routed(Leg(label="Ford", miles=2), Leg(label="Keep", miles=2, ends_in="town"))
    game.send(c.Pass(count=5, unit="hour", activity="march"))
    scene = game.play.group(0).scene
    assert (game.campaign.now, scene.name, scene.place) == (2 * HOUR, "Keep", "town")
    assert game.said("J3") == ["The party reaches Ford.", "The party arrives at Keep."]


def test_travel_leaves_a_town_and_a_place_is_as_it_was_left():
    game = routed(Leg(label="Keep", land="desert", miles=1.5, ends_in="town")).run("party follow")
    game.send(c.NoteSite(name="keep", notes="Owes us 40 gp"))
    assert game.run("pass 1 round march").play.group(0).scene.place == "wilderness"
    game.send(c.SetRoute(route=[Leg(label="Keep", land="desert")]))
    assert game.run("party follow").play.group(0).scene.place == "town"
    assert sites.named(game.campaign, "Keep").notes == "Owes us 40 gp"


def test_a_hex_keeps_its_finds():
    game = routed(Leg(label="0605"), script="rules travel-points; character Ann")
    game.run("party follow; dice 3; party search; dice 2; party search")
    assert sites.named(game.campaign, "0605").finds == ("Day 1: the search succeeded",)


@pytest.mark.parametrize(
    ("script", "push", "said"),
    [
        (WALKER, 0, "24 miles today. The sun has set."),
        (f"{WALKER}; set campaign season=summer", 0, "24 miles today. They have marched 12 hours."),
        (f"{WALKER}; set campaign season=winter", 1, "18 miles today. The sun has set."),
        (
            "rules animals; animal Bess species=Mule",
            0,
            "12 miles today. Bess has done its day's work.",
        ),
    ],
)
def test_a_days_travel_says_what_ended_it(script, push, said):
    game = Game(script)
    game.send(c.SetPace(push=push))
    game.send(Follow(until="dusk"))
    assert (game.said("J3.day-ends"), game.campaign.halt) == ([said], None)
    assert game.refusal(Follow(until="dusk")) == "J3"


def test_each_group_covers_its_own_ground():
    game = Game(f"{WALKER}; character Bo move=20; route plains:20")
    game.send(c.Split(name="Rear", members=(2,)))
    game.send(c.SetActivity(activity="march", group=3))
    game.run("pass 2 hours march")
    assert [travel(game, group).distance / MILE for group in (0, 3)] == [4, 2]


def test_a_guided_party_rolls_nothing():
    game = Game(f"{WALKER}; set campaign lost=on; set scene land=swamp")
    game.send(c.SetPace(guided=True))
    assert not game.run("pass 1 hour march; expect party lost=no").events("J5")


@pytest.mark.parametrize("route", ["plains:20", "plains:4 plains:16", "forest:3 plains:17"])
def test_finding_the_way_returns_all_that_was_strayed(route):
    game = Game(f"{WALKER}; set campaign lost=on; route {route}; dice 1; pass 5 hours march")
    assert miles_left(game) < 20
    game.send(c.FindTheWay())
    assert (miles_left(game), travel(game).lost) == (20, False)


def test_what_was_covered_before_straying_stays_covered():
    game = Game(f"{WALKER}; set campaign lost=on; route plains:20; dice 2; pass 2 hours march")
    game.run("party camp; dice 1; pass 3 hours march").send(c.FindTheWay())
    assert (miles_left(game), game.said("J5.found")) == (16, ["They had gone 6 miles astray."])


def test_the_clock_stops_where_they_believe_the_route_ends():
    game = Game(f"{WALKER}; set campaign lost=on; route road:4 plains:6; dice 1")
    game.send(Follow())
    assert (game.campaign.now, miles_left(game), game.events("J3.arrived")) == (5 * HOUR, 6, [])


def test_lost_hexes_are_crossed_again():
    game = Game("rules travel-points; character Ann; set campaign lost=on")
    game.run("route road:6 hills:6 plains:6; dice 2").send(Follow())
    assert [leg.land for leg in travel(game).route] == ["hills", "plains"]
    assert game.said("J5.revealed")[0].endswith("has gone 2 hexes astray.")


def test_turning_getting_lost_off_puts_them_on_course():
    game = Game(f"{WALKER}; set campaign lost=on; route plains:20; dice 1; pass 1 hour march")
    assert miles_left(game.run("set campaign lost=off; expect party lost=no")) == 20


def test_a_pushed_hour_does_not_become_a_forced_march_in_another_game():
    game = Game(WALKER)
    game.send(c.SetPace(push=1))
    assert travel(game.run("rules dsg")).push == 1
    assert travel(game.run("rules one-ring")).push == 0
