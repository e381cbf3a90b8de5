"""The journal by day."""

from itertools import count

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.core.clock import DAY
from wayworn.core.rulings import Ruling
from wayworn.journal import sentence
from wayworn.journal.chronicle import MOST_MERGED, by_day
from wayworn.world.calendar import Calendar, common_months
from wayworn.world.route import Leg

WALKER = "rules wsg; character Ann"


def told(game):
    return [*by_day(reversed(game.journal))][::-1]


def titles(game):
    return [days.title for days in told(game)]


def test_an_empty_journal_has_no_days():
    assert [*by_day([])] == []


def test_quiet_days_merge_and_the_latest_stands_alone():
    game = Game(f"{WALKER}; pass 3 days rest")
    game.send(c.Note(text="A comet"))
    assert titles(game.run("pass 3 days rest")) == ["Days 1 to 3", "Day 4", "Days 5 to 6", "Day 7"]
    assert [one for days in told(game) for one in days.rulings] == game.journal


def test_a_long_quiet_is_told_a_fortnight_at_a_time():
    lengths = [days.last - days.first + 1 for days in told(Game(f"{WALKER}; pass 30 days rest"))]
    assert lengths == [2, MOST_MERGED, MOST_MERGED, 1]


def test_days_that_the_clock_skipped_are_not_merged():
    game = Game(WALKER)
    game.send(c.SetClock(day=9, hour=12, minute=0))
    assert titles(game.run("party camp")) == ["Day 1", "Day 9", "Day 10"]


def test_a_heading_has_the_dates_the_weather_the_way_and_the_distance():
    game = Game(f"{WALKER}; set scene place=town name=Keep")
    game.configure(weather=True, calendar=Calendar(months=common_months()).dated(1, 2, 11))
    game.send(c.SetRoute(route=[Leg(label="Ford", miles=30), Leg(label="Mine", miles=99)]))
    game.run("dice 2 3 4 4 4 4; party camp" + "; pass 10 hours march; party camp" * 2)
    assert [days.heading for days in told(game)[:2]] == [
        "Day 1, 11 March. Fair. In Keep.",
        "Days 2 to 3, 12 March to 13 March. Fog, fair. From Keep, past Ford. 40 miles.",
    ]


def test_each_group_has_its_own_distance():
    game = Game(f"{WALKER}; character Bo move=20")
    game.send(c.Split(name="Rear", members=(2,)))
    game.send(c.SetActivity(activity="march", group=3))
    first = told(game.run("pass 2 hours march; party camp"))[0]
    assert first.heading == "Day 1. The party: 4 miles. Rear: 2 miles."


def test_what_closes_a_day_belongs_to_it():
    first, second = told(Game("rules travel-points; character Ann water=none; party camp"))
    assert [one.event for one in second.rulings] == ["J1.day"]
    assert "Fatigue" in first.happenings(turns=True)[0]


def test_so_it_does_in_a_journal_of_format_1():
    def said(event, **facts):
        return Ruling(DAY, event, "Ann", (), facts)

    for dawn in (said("C2.dawn", day=2), said("C6.stores", day=2, food=0, water=0, fodder=0)):
        hungry, note = said("C6.went-without", what="food"), said("C7.note", text="Up early")
        assert [one[:3] for one in by_day([note, dawn, hungry])] == [
            (2, 2, [dawn, note]),
            (1, 1, [hungry]),
        ]


def test_a_busy_day_keeps_its_gravest_happening_and_counts_the_rest():
    game = Game(WALKER)
    for text in "abcde":
        game.send(c.Note(text=text))
    (day,) = told(game.run("dice 20; pass 6 turns exert"))
    *notes, gravest, more = day.happenings(turns=True)
    assert (notes, "fatigued" in gravest, more) == (["a.", "b.", "c."], True, "And 2 more.")


def test_a_damaged_entry_does_not_break_a_heading():
    (day,) = by_day([Ruling(0, "J3.travelled", "", (), {"distance": "1x miles"})])
    assert day.heading == "Day 1."


def test_a_damaged_record_is_shown_as_it_is():
    (day,) = by_day([Ruling(0, "J3.day", "", (), {"day": 1, "distance": "far"})])
    assert (day.heading, sentence(day.rulings[0])) == ("Day 1.", "J3.day 1 far")


def test_a_journal_of_format_2_keeps_its_headings():
    journal = [
        Ruling(DAY, "J1.day", "", (), {"day": 2, "date": "2 May", "weather": "fog", "stores": ""}),
        Ruling(DAY + 1, "C9.left", "", (), {"group": "The party", "place": "Keep"}),
        Ruling(DAY + 2, "J3.reached", "", (), {"group": "The party", "place": "Ford"}),
        Ruling(2 * DAY, "J3.travelled", "", (), {"group": "A", "distance": "9.5 miles", "day": 2}),
        Ruling(2 * DAY, "J3.travelled", "", (), {"group": "B", "distance": "3 miles", "day": 2}),
        Ruling(2 * DAY, "J1.day", "", (), {"day": 3, "date": "", "weather": "", "stores": ""}),
    ]
    assert [*by_day(reversed(journal))][1].heading == "Day 2, 2 May. Fog. Keep to Ford. 9.5 miles."
    assert sentence(journal[2]) == "The party reaches Ford."


def test_only_as_much_is_read_as_is_asked_for():
    endless = (Ruling(0, "C7.note", "", (), {"text": str(n)}) for n in count())
    assert next(by_day(endless)).title == "Day 1"


def test_the_same_hardship_day_after_day_is_told_once():
    game = Game("rules one-ring; character Hild; pass 4 days forced-march")
    (march, _) = told(game)
    assert march.title == "Days 1 to 4"
    assert len(march.happenings(turns=False)) == 1
