"""Fifth edition through the screen."""

import re

import pytest

from tests.ui.laws import test_prices as price_law
from tests.ui.laws.tour import tour
from tests.ui.referee import Referee
from wayworn import commands as c
from wayworn.engine import Play
from wayworn.journal import sentence
from wayworn.registry import RULE_SETS
from wayworn.rulebook import entries
from wayworn.rules.fifth_edition.levels import Exhaustion
from wayworn.rules.fifth_edition.sheet import Bonuses
from wayworn.world.route import Leg

FOREIGN = re.compile(
    r"\b(turns?|coins?|gp|cn|yards?|inch(es)?|hit dice|fatigued?|encumb\w+|forced march\w*"
    r"|wandering|Travel Points|AD&D|OSE|Old-School|Survival Guide\w*|One Ring|magic-user)\b|[″′]",
    re.IGNORECASE,
)


@pytest.fixture
def referee():
    referee = Referee().tap("Sample for Fifth edition")
    settings = referee.campaign.settings.but(weather=False, getting_lost=False, wandering=False)
    return order(referee, c.Configure(name="Test", settings=settings))


def order(referee, *commands):
    referee.app.send(*commands)
    return referee.send("resize")


def said(referee):
    return " ".join(sentence(one, turns=False) for one in referee.app.save.last_tap)


def use_2014(referee):
    referee.tap("Menu", "Settings", "House rules").fill({"The rules of": "2014 (SRD 5.1)"})
    return referee.tap("Save").send("close").send("close")


def set_level(referee, name, level):
    return referee.send(f"SetLevel?who={referee.member(name).id}&level={level}")


def foreign_words(referee):
    """The list of rule sets has to name the others."""
    marks = ("aria-label", "title", "data-note", "placeholder")
    hidden = (one[mark] or "" for one in referee.live.all() for mark in marks)
    text = " ".join([referee.text, *hidden])
    for rules in RULE_SETS.values():
        text = text.replace(rules.title, "")
    return [text[max(0, at.start() - 30) : at.end() + 20] for at in FOREIGN.finditer(text)]


@pytest.mark.parametrize("weighed", [True, False])
def test_no_screen_has_a_word_of_another_game(referee, weighed):
    if not weighed:
        use_2014(referee)
    flyer = RULE_SETS["5e"].bestiary().typical("Flying mount")
    mule, campaign = referee.member("Biscuit"), referee.campaign
    species = mule.sheet.species.but(rate=15, normal_load=4000)
    order(
        referee,
        c.Configure(name="Test", settings=campaign.settings.but(loads=weighed)),
        c.AddMembers(members=(flyer,)),
        c.EditMember(member=mule.but(sheet=mule.sheet.but(species=species, weight=500))),
        c.EditMember(member=referee.member("Ilvane").but(carries=1180, weight=1200, damage=3)),
        c.SetStores(stores=campaign.stores.but(treasure=900)),
        c.SetStores(stores=campaign.stores.but(treasure=500)),
        c.SetRoute(route=(Leg(land="hills", miles=60),)),
    )
    set_level(referee, "Korrin", 2).tap("Travel for the day").send("show?dialog=scene")
    while not referee.campaign.encounters:
        referee.send("CheckEncounter")
    referee.app.screen.dialogs.clear()
    referee.send("resize")
    found, visited = {}, set()
    for path in tour(referee):
        visited.add(referee.app.dialog and referee.app.dialog.name)
        found |= dict.fromkeys(foreign_words(referee), path)
    unlinked = ("member&kind=animal", "member&kind=flyer", "outfit", "timers", "stay")
    for does in (*unlinked, "land&name=hills", "encounter-table&where=hills"):
        found |= dict.fromkeys(foreign_words(referee.send(f"show?dialog={does}")), does)
    assert found == {}
    assert {"stores", "member", "journal", "journey", "lands", "odds", "route", "time"} <= visited


def test_nor_has_its_rulebook():
    """A source is credited whatever its name, and other things than time take turns."""
    texts = (
        text for one in entries(("5e",)) for text in (one.title, one.text, one.switch, *one.ours)
    )
    assert [text for text in texts if FOREIGN.search(text)] == []


def test_a_common_rule_opens_in_this_games_figures(referee):
    assert "flask of oil for 6" in referee.tap("Menu", "The rules", "L5").text


def test_the_pace_is_one_tap_and_says_what_it_does(referee):
    assert "Disadvantage on Stealth" in referee.text
    assert "Disadvantage on Perception, Survival and Stealth" in referee.tap("Fast").text
    assert referee.find("Travel for the day", "button")["data-note"] == "30 miles, by 14:00"
    assert "−5 to passive Perception" in use_2014(referee).text


def test_it_says_what_holds_the_pace_down(referee):
    order(referee, c.SetRoute(route=(Leg(land="swamp"),)))
    assert "Held to a slow pace by the swamp. Advantage on Perception" in referee.text
    order(referee, c.SetRoute(route=()))
    assert "Held to a slow pace by Wren's speed" in set_level(referee, "Wren", 3).text


def test_a_row_shows_the_level_and_what_it_costs(referee):
    referee.tap("Wren", "Add a level", "Add a level", "Add a level", "Remove a level", "Wren")
    assert re.search("Exhaustion 2.*−4 to d20 tests · speed 20 feet", referee.row("Wren"))
    assert "disadvantage on ability checks · speed 15 feet" in use_2014(referee).row("Wren")


def test_pressing_on_gives_the_miles_and_the_chance(referee):
    others = tuple(one.id for one in referee.campaign.members if one.name != "Ilvane")
    assert "more hour" not in order(referee, c.Remove(members=others)).text
    order(referee, c.SetStores(stores=referee.campaign.stores.but(food=1, water=1, skins=1)))
    button = referee.tap("Travel for the day").find("2 more hours", "button")
    assert button.text == "2 more hours: 6 miles"
    assert button["data-note"] == "78% that someone gains Exhaustion"  # 1 - 10/20 * 9/20


@pytest.mark.slow
def test_every_tap_that_can_give_a_level_has_a_price(referee, monkeypatch):
    """The law of prices looks at conditions, and a level is none."""

    def levels(campaign):
        play = Play(campaign)
        return {who: (play.track(who, Exhaustion) or Exhaustion()).level for who in play.members}

    monkeypatch.setattr(price_law, "ranks", levels)
    order(referee, c.SetRoute(route=[Leg(label="Mill", miles=30)] * 2)).spend(8, "hours", "March")
    found = price_law.harmful_taps(order(referee, c.SetPace(push=2)).campaign)
    assert found >= {"Travel for the day", "Next leg: Mill", "+1 hour", "2 more hours: 6 miles"}


def test_the_odds_ask_about_the_rest_of_a_pushed_day(referee):
    assert "4 more hours of marching" in referee.tap("Travel for the day", "Odds").text
    referee.fill({"How many": 2}).tap("Work it out")
    assert "Ilvane 78% Exhaustion 1 or Exhaustion 2." in referee.text


def test_a_land_has_its_dcs_in_place_of_a_chance_in_six(referee):
    referee.tap("Menu", "Settings", "Journey rules", "Lands")
    assert "Forest rugged, navigation 15, foraging 10, encounter 2" in referee.text
    assert "Lost" not in referee.tap("Plains").text
    referee.fill({"Fastest pace": "Slow"}).tap("Save").app.screen.dialogs.clear()
    assert "Held to a slow pace by the plains" in referee.send("resize").text


def test_a_whole_partys_saves_go_in_one_form(referee):
    set_level(referee, "Ansa", 1).roll_at_the_table().tap("Travel for the day", "1 more hour")
    assert [box.name for box in referee.live.all("input")] == [
        f"{name}: CON save, DC 11 (d20; Wayworn adds {bonus})"
        for name, bonus in (("Korrin", "+4"), ("Wren", "+1"), ("Ansa", "+0"), ("Ilvane", "+0"))
    ]
    referee.roll(7, 9, 11, 11)
    assert "Exhaustion" not in referee.row("Korrin")
    assert "Exhaustion 1" in referee.row("Wren")
    assert "27 miles today" in referee.text


def test_the_sixth_level_by_hand_asks_first(referee):
    set_level(referee, "Wren", 5).tap("Wren", "Overrule").fill({"Exhaustion": 6}).tap("Overrule")
    assert referee.wrong() == {"Exhaustion": "Enter a number from 0 to 5."}
    referee.app.screen.dialogs.clear()
    assert "will die" in referee.send("resize").tap("Add a level").text
    assert not referee.member("Wren").dead
    assert referee.tap("Add it regardless").member("Wren").dead
    order(referee, c.EditMember(member=referee.member("Wren").but(dead=False)))
    assert "Exhaustion 5" in referee.row("Wren")


def test_the_sixth_level_on_the_march_asks_first(referee):
    set_level(referee, "Wren", 5).tap("Travel for the day")
    assert referee.find("1 more hour", "button")["data-note"] == "95% that someone dies"
    assert "Wren will die at the end of this hour" in referee.tap("1 more hour").text
    assert not referee.member("Wren").dead


def test_the_sixth_level_from_thirst_asks_first_and_a_drink_saves_them(referee):
    wren = referee.member("Wren")
    order(referee, c.EditMember(member=wren.but(damage=25, water=wren.water.but(allowed="none"))))
    assert (
        "Wren will die at dawn for want of water" in set_level(referee, "Wren", 5).tap("Camp").text
    )
    referee.tap("Feed now: Wren", "Carry on")
    assert not referee.member("Wren").dead
    assert "Day 2" in referee.text


def test_a_fight_with_no_time_on_the_clock_has_the_camp_run_on(referee):
    referee.spend(16, "hours", "Explore")
    set_level(referee, "Wren", 1).spend(4, "hours", "Rest").tap("Fight", "End fight", "Camp")
    assert "The camp runs on for 1 hour, for Wren to finish a long rest." in said(referee)
    assert "Day 2 07:00" in referee.text
    assert "Exhaustion" not in referee.row("Wren")


def test_a_long_watch_puts_off_the_rest_and_the_camp_waits(referee):
    referee.spend(16, "hours", "Explore")
    order(referee, c.SetRota(rota=((referee.member("Wren").id,), (referee.member("Ansa").id,))))
    assert referee.find("Camp", "button")["data-note"] == "8h, to Day 2"
    assert set_level(referee, "Wren", 1).find("Camp", "button")["data-note"] == "10h, to Day 2"
    assert "Day 2 08:00" in referee.tap("Camp").text


def test_a_long_rest_is_one_tap_for_those_who_need_it(referee):
    assert "Long rest" not in referee.text
    assert "Day 1 14:00" in set_level(referee, "Wren", 1).tap("Long rest").text
    assert "Wren finishes a long rest: no exhaustion." in said(referee)


def test_weights_are_typed_and_told_in_pounds(referee):
    referee.tap("Wren", "Load").fill({"Carries (lb)": "+2.5 lb"}).tap("Save")
    assert referee.member("Wren").carries == 625
    assert "carries 62.5 lb (was 60 lb)" in said(referee)
    before = referee.campaign
    assert referee.tap("Edit", "Save").campaign == before
    assert referee.tap("Biscuit", "Edit", "Save").campaign == before
    referee.tap("Edit").fill({"Normal load (lb)": 300}).tap("Save")
    assert referee.member("Biscuit").sheet.species.normal_load == 3000
    referee.tap("Stores").fill({"Treasure (lb)": "12 coins"}).tap("Save")
    assert "Treasure (lb)" in referee.wrong()
    assert referee.fill({"Treasure (lb)": 12}).tap("Save").campaign.stores.treasure == 120
    referee.tap("Menu", "Settings", "Journey rules").fill({"A rider's weight": 200}).tap("Save")
    assert referee.campaign.settings.figures.rider_coins == 2000


def test_a_new_character_has_a_speed_of_30_and_saves_as_con(referee):
    referee.tap("Add").fill({"Name": "Ada", "CON": 16, "Survival": "-1"}).tap("Add")
    assert re.search(r"Speed 30 CON save \+3 Survival −1", referee.tap("Ada").row("Ada"))


def test_the_importer_reads_speed_save_and_survival(referee):
    table = (
        "Name,Class,Level,STR,CON,HP,AC,Speed,CON Save,Survival,Load\n"
        "Ada,Warlock,3,8,14 (+2),20,13,60 ft.,+5,-1,40\n"
        "Bo,Barbarian,3,16,16,11/35,15,,,,\n"
    )
    referee.tap("Menu", "Paste or open").fill({"A spreadsheet": table}).tap("Preview")
    assert foreign_words(referee) == []
    ada, bo = referee.tap("Add them").member("Ada"), referee.member("Bo")
    assert (ada.sheet.move, ada.carries) == (60, 400)
    assert ada.part(Bonuses) == Bonuses(con_save=5, survival=-1)
    assert (bo.sheet.move, bo.hp, bo.part(Bonuses)) == (30, 11, Bonuses())


def test_the_importer_marks_bad_cells_and_knows_the_animals(referee):
    table = "Name,Species,Speed,Survival,Load\nAda,,9 m,high,\nBess,War horse,,,100\n"
    referee.tap("Menu", "Paste or open").fill({"A spreadsheet": table}).tap("Preview")
    assert {*referee.wrong()} == {"Speed", "Survival"}
    bess = referee.fill({"Speed": 30, "Survival": 2}).tap("Add them").member("Bess")
    assert (bess.max_hp, bess.carries, bess.sheet.species.name) == (19, 1000, "Warhorse")


def test_a_deadly_route_does_not_call_the_living_dead(referee):
    order(referee, c.SetStores(stores=referee.campaign.stores.but(food=99, water=0, skins=0)))
    referee.tap("Route").fill({"Miles": 200, "Land": "Desert"}).tap("Add the leg", "Close")
    assert "not get there. Nobody is left alive to travel, for want of water." in referee.text


def test_the_hours_marched_include_the_forced_ones(referee):
    referee.tap("Travel for the day", "1 more hour")
    assert "They have marched 9 hours." in referee.tap("Travel for the day").text


def test_the_news_does_not_say_that_they_are_lost_once_they_have_found_out(referee):
    settings = referee.campaign.settings.but(getting_lost=True)
    order(
        referee,
        c.Configure(name="Test", settings=settings),
        c.SetRoute(route=[Leg(miles=6, land="hills")]),
    )
    text = referee.roll_at_the_table().tap("Travel for the day").roll(1).text
    assert "is lost, and does not know it" in said(referee)
    assert "has gone 6 miles astray" in text
    assert "does not know it" not in text
