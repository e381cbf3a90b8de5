"""Sentences that read well, and say the whole of it."""

import re

import pytest

from tests.ui.conftest import calm
from tests.ui.referee import Referee
from wayworn import commands as c
from wayworn import registry
from wayworn.campaign import CheckEncounter
from wayworn.core.rulings import EVENTS
from wayworn.journal import public, sentence
from wayworn.rules.die_hard.actions import CriticalHit
from wayworn.rules.one_ring.harm import SetHero
from wayworn.rules.one_ring.journey import EndJourney, JourneyLeg
from wayworn.ui.journey import recap

OLD_JOURNALS = {"C10.encounter", "C10.quiet", "J3.travelled"}


def news(referee):
    return referee.find("What happened", "div").text


def send(referee, *commands):
    referee.app.send(*commands)
    return referee.send("resize")


def meets(referee):
    """The party is surprised."""
    referee.send("show?dialog=day").tap("Check for an encounter")
    return referee.roll(1).roll(1, 6, 7).roll(3)


def test_no_verb_has_to_agree_with_a_groups_name():
    subjects = {one.id for one in EVENTS.values() if one.words.startswith("{group} ")}
    assert {name for name in subjects if not EVENTS[name].apart} == OLD_JOURNALS


def test_an_encounter_is_announced_before_its_details_which_keep_the_dice():
    referee = meets(calm("adnd").roll_at_the_table())
    assert news(referee).startswith("The party has an encounter! 30 yards away. The party is surp")
    assert not [one for one in public(referee.app.latest_rulings) if one.rolls]


def test_a_split_groups_encounter_is_its_own():
    referee = calm("adnd").roll_at_the_table()
    send(referee, c.Split(members=(referee.member("Odo").id,), name="Scouts"))
    meets(referee.tap("Scouts"))
    assert news(referee).startswith("Scouts: an encounter!")
    assert "Scouts: an encounter. 30 yards away. The group is surprised." in referee.text
    assert re.search(r"The party is in .* Scouts: in ", recap.lines(referee.app)[0])


def test_no_encounter_is_news_only_when_nothing_else_is():
    referee = calm("adnd").roll_at_the_table()
    referee.send("show?dialog=day").tap("Check for an encounter").roll(6)
    assert news(referee) == "The party has no encounter."
    send(referee, c.Note(text="A comet"), CheckEncounter()).roll(6)
    assert news(referee) == "A comet"


def test_the_journeys_end_tells_of_every_hero(company):
    said = news(send(send(company, JourneyLeg(hexes=1)), EndJourney()))
    assert said.startswith("The journey ends.")
    assert re.findall(r"(\w+) sheds", said) == ["Hild", "Bram", "Nar", "Posy"]


def test_a_leg_that_takes_no_day_counts_none(company):
    send(company, JourneyLeg(hexes=1, days=0, forced=True))
    said = " ".join(map(sentence, company.app.latest_rulings))
    assert "on a leg that adds no day. A leg: 1 hex, the same day." in said


def test_a_days_line_puts_a_critical_hit_before_the_foes_wounds(band):
    band.tap("Add foes").fill({"Who": "6 goblins, HD 1-1"}).tap("Add, and fight")
    for n in range(1, 7):
        band.tap(f"Goblin {n}:", "−3")
    send(band, CriticalHit(who=band.member("Hakon").id, hit_points=1))
    assert "A critical hit costs Hakon" in band.tap("Journal").text


def test_a_days_line_has_a_wound_that_healed(company):
    send(company, SetHero(who=company.member("Hild").id, wounded=True, wound_days=1))
    days = company.tap("Camp", "Journal").live.all("strong")
    assert any("Hild's Wound has healed." in one.parent.text for one in days)


def test_the_top_line_counts_the_foes_who_still_stand(band):
    band.tap("Add foes").fill({"Who": "2 goblins, HD 1-1"}).tap("Add, and fight")
    assert "Round 1 · 2 foes" in band.text
    assert "Round 1 · 1 foe " in band.tap("Goblin 1:", "−3").text


@pytest.mark.parametrize(
    ("game", "note"),
    [
        ("Fifth edition", "24 miles, by 14:00"),
        ("Old-School", "27 miles, by 14:00\nPace set by Morgan and Brother Anselm."),
    ],
)
def test_a_days_miles_are_given_once(game, note):
    referee = Referee().tap(f"Sample for {game}")
    assert referee.find("Travel for the day", "button")["data-note"] == note


def test_only_a_beast_with_a_rider_offers_to_dismount(adnd):
    adnd.tap("Add", "Animal").fill({"Name": "Spare"}).tap("Add")
    assert "Dismount" not in adnd.tap("Spare").text
    assert "Dismount" in adnd.tap("Dapple").text


def test_a_pony_has_no_figures_from_another_game(company):
    company.tap("Add", "Animal").fill({"Species": "Riding horse"})
    company.fill({"Name": "Bill"}).tap("Add")
    horse = registry.bestiary(company.app.play.rules).typical("Riding horse")
    assert not company.app.dialog
    assert company.member("Bill").sheet.species == horse.sheet.species
    before, foreign = company.member("Bill"), r"″|\bAC\b|coins|\bgp\b"
    assert not re.search(foreign, company.tap("Bill").text)
    assert not re.search(foreign, company.tap("Edit").text)
    assert company.tap("Save").member("Bill") == before


def test_a_tent_is_drawn_under_the_names():
    sheet = next(
        one
        for one in Referee().tap("Sample for Any game").page.all("svg")
        if one["class"] == "sheet"
    )
    _, _, under, _, over = sheet.children
    assert "pin camp" in [one["class"] for one in under.all("g")]
    assert "pin camp" not in [one["class"] for one in over.all("g")]


def test_a_chance_comes_before_a_harm_that_is_a_verb():
    referee = Referee().tap("Sample for Fifth edition", "Travel for the day", "March")
    button = referee.find("+1 hour", "button")
    assert re.fullmatch(r"\d+% that someone gains Exhaustion", button["data-note"])
    assert re.match(r"\d+% that \w+ gains Exhaustion; someone", button["title"])
