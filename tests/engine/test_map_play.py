"""What play adds to a map, being lost on one, and what the players know (M1, M2, M5, M6)."""

import pytest

from tests.examples.driver import Game
from tests.maps import at, hexes, keyed, vale
from wayworn import commands as c
from wayworn.campaign import Follow
from wayworn.core.rulings import Refusal
from wayworn.core.work import finish
from wayworn.engine import sites
from wayworn.engine.map.reading import as_known, atlas_of
from wayworn.journal import public, sentence
from wayworn.map_commands import EditHex, Go, Reveal, SetMap
from wayworn.rules.one_ring.journey import JourneyLeg
from wayworn.world.hexes import Hex, read_label
from wayworn.world.key import Entry, make_key
from wayworn.world.route import Leg
from wayworn.world.scene import Scene

GAMES = ("wsg", "travel-points", "one-ring")


def in_the_vale(rules="wsg"):
    game = Game(f"rules {rules}; character Ada")
    game.send(vale())
    return game.run("party at 0101")


def on_the_downs(rules="wsg", **entries):
    """Lost from the first step south."""
    game = Game(f"rules {rules}; character Ada; set campaign lost=on")
    own = {label[1:]: entry for label, entry in entries.items()}
    game.send(keyed({"0101": Entry(), "0707": Entry()} | own))
    return game.run("party at 0301; party go 0304")


def step(game):
    game.finish(Follow(until="leg"))
    return game


def labels(atlas, hexes):
    return " ".join(map(atlas.label, sorted(hexes)))


@pytest.mark.parametrize(
    ("entries", "why"),
    [
        ({}, "no hexes"),
        ({Hex(1, 1): Entry(), Hex(101, 100): Entry()}, "101 columns by 100 rows"),
        ({Hex(1, 1): Entry(notes=("x" * 1_000_000, "y"))}, "has 1,000,001"),
    ],
)
def test_a_key_beyond_the_limits_is_refused_by_name(entries, why):
    with pytest.raises(Refusal, match=why):
        finish(make_key(entries))


def test_a_road_joins_all_that_have_one_unless_the_key_says_which():
    game = Game("rules wsg")
    path = {"0101": Entry(roads=hexes("0102")), "0201": Entry(roads=hexes("0301"))}
    game.send(keyed(path | {"0202": Entry(road=True), "0302": Entry()}))
    game.run('expect 0101 roads=0102; expect 0102 roads="0101 0202"')
    game.send(SetMap(layout="odd-columns", usual_land="desert"))
    game.run('expect 0202 roads="0101 0102 0201 0301" land=desert; expect 0301 roads="0201 0202"')


def test_a_revised_key_keeps_what_play_has_added_and_shows_its_own_new_notes():
    game = in_the_vale("travel-points").run("party go 0102; party follow; dice 1; party search")
    game.send(EditHex(at=at("0302"), name="Ash Peak", notes="A cave.\n\nThe wyrm is dead."))
    revised = Entry("hills", "Wyrm Peak", ("A cave.", "The wyrm sleeps.", "An egg."))
    game.send(keyed({"0101": Entry(), "0102": Entry("forest"), "0302": revised}))
    atlas = atlas_of(game.campaign)
    assert atlas.notes(at("0302")) == ("A cave.", "The wyrm is dead.", "An egg.")
    assert atlas.finds(at("0102")) == ("Day 1: the search succeeded",)
    assert labels(atlas, atlas.entered) == "0101 0102"
    game.run('expect 0302 land=hills "name=Ash Peak"; expect party hex=0102')
    assert game.play.group(0).scene.land == "forest"


def test_a_hex_with_very_long_notes_can_still_be_renamed():
    game, notes = Game("rules wsg"), "x" * 20_001
    game.send(keyed({"0101": Entry(notes=(notes,))}))
    game.send(EditHex(at=at("0101"), name="Library", notes=notes))
    assert game.run("expect 0101 name=Library").refusal(EditHex(at=at("0101"), notes="")) == "M1"


def test_saving_a_hex_or_a_map_unchanged_changes_nothing():
    game = in_the_vale()
    before, notes = game.campaign, "A cave.\n\nThe wyrm sleeps."
    game.send(EditHex(at=at("0302"), land="mountains", name="Wyrm Peak", town=False, notes=notes))
    game.send(vale())
    assert game.run("party at 0101").campaign == before


def test_another_region_starts_afresh_and_new_labels_rename_the_trail():
    game = in_the_vale().run("party go 0103; party follow")
    game.send(SetMap(labels=read_label("A1").labels))
    group = game.play.group(0)
    assert (group.scene.name, group.travel.trail) == ("A3", ("A1", "A2", "A3"))
    game.send(vale().but(afresh=True))
    assert (game.play.group(0).travel.at, atlas_of(game.campaign).entered) == (None, frozenset())


def test_with_no_key_the_map_grows_and_can_be_travelled():
    game = Game("rules wsg; character Ada")
    game.send(c.SetScene(scene=Scene(name="0605 Old tower")))
    game.send(c.SetRoute(route=[Leg(label="0606", land="hills"), Leg(label="Ford")]))
    game.run("party follow; expect party hex=0606")
    for name in ("0605", "Ford"):
        game.send(c.NoteSite(name=name, notes=f"On {name}"))
    assert [site.name for site in game.campaign.sites] == ["Ford"]
    game.send(EditHex(at=at("0607"), land="desert"))
    game.run('party go 0607 0605; expect party route="0607 0606 0605"; party follow')
    game.run('expect 0605 "name=Old tower" notes=1; expect 0606 land=hills')
    assert sites.named(game.campaign, "Ford").notes == "On Ford"


@pytest.mark.parametrize("rules", GAMES)
def test_only_the_first_arrival_at_notes_stops_the_clock(rules):
    game = in_the_vale(rules).run("party at 0301; party go 0302 0303")
    game.send(Follow())
    assert (game.campaign.halt.kind, game.play.group(0).scene.name) == ("paused", "0302 Wyrm Peak")
    game.finish(c.GoOn())
    game.run("party go 0302 0301; party follow; expect party hex=0301")
    assert game.events("M2") == ["M2.notes"]


def test_a_company_that_rides_two_hexes_a_day_stops_at_the_first():
    game = Game("rules one-ring; character Ada")
    game.send(keyed({"0101": Entry(), "0102": Entry(notes=("A cairn.",)), "0105": Entry()}))
    game.run("party at 0101; party go 0105")
    game.send(JourneyLeg(hexes=4, riding=True))
    assert game.play.group(0).scene.name == "0102"
    game.finish(c.GoOn())
    game.run("expect party hex=0105 day=3")


def test_a_road_has_the_country_of_its_hex_and_a_river_has_water():
    game = Game("rules wsg; character Ada")
    dry, wet = Entry("desert", road=True), Entry("desert", river=True)
    game.send(keyed({"0101": Entry(road=True), "0102": dry, "0103": wet}))
    scene = step(game.run("party at 0101; party go 0103")).play.group(0).scene
    assert (scene.land, scene.on_road, scene.has_water) == ("desert", True, False)
    scene = step(game).play.group(0).scene
    assert (scene.land, scene.on_road, scene.has_water) == ("desert", False, True)


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize(("side", "truly"), [(1, "0401"), (2, "0201")])
def test_a_lost_step_is_turned_and_has_the_true_ground(rules, side, truly):
    game = on_the_downs(rules, **{f"_{truly}": Entry("hills", "Barrow")})
    sure = on_the_downs(rules, _0302=Entry("hills")).run("set campaign lost=off")
    sure.run("party go 0302")
    step(game.run(f"dice 1 {side}"))
    game.run(f"expect party hex={truly} believes=0302 land=hills lost=yes")
    assert game.play.group(0).scene.name == "0302 Barrow"
    assert game.campaign.now == step(sure).campaign.now


def test_the_error_is_revealed_at_the_believed_end_and_the_way_planned_afresh():
    game = on_the_downs().run("dice 1 1; party follow")
    game.run('expect party hex=0602 believes=0602 lost=no route="0503 0403 0304"')
    assert game.said("M5.revealed") == ["The party should be at 0304, but is at 0602."]
    atlas = atlas_of(game.campaign, secrets=False)
    assert labels(atlas, atlas.entered) == "0301 0401 0502 0602"
    assert game.play.group(0).travel.trail == ("0301", "0401", "0502", "0602")
    game.run("party camp")
    assert "0301 to 0602, by 0401 and 0502, astray for a time" in game.said("J3.day")[0]


def test_a_town_reveals_it_and_a_single_step_does_not():
    game = on_the_downs(_0502=Entry(town=True)).run("party go 0302; dice 1 1; party follow")
    game.run("expect party hex=0401 believes=0302 lost=yes route=")
    game.run("party go 0303; party follow; expect party hex=0502 lost=no safe=yes")
    game.run('expect party route="0402 0303"')


def test_a_step_is_not_turned_into_a_lake_or_off_the_map():
    step(on_the_downs(_0401=Entry("lake")).run("dice 1 1")).run("expect party hex=0302 lost=yes")
    edge = on_the_downs().run("party at 0101; party go 0103; dice 1 2; party follow")
    edge.run("expect party hex=0103 lost=no")
    assert not edge.events("M5.revealed")


def test_a_party_that_can_go_no_further_finds_out():
    game = on_the_downs(_0502=Entry("lake"), _0402=Entry("lake")).run("dice 1 1; party follow")
    game.run("expect party hex=0401 lost=no")


def test_the_referee_can_reveal_it_in_the_middle_of_a_step():
    game = on_the_downs().run("dice 1 1; pass 5 hours march")
    game.send(c.FindTheWay())
    game.run("expect party hex=0401 believes=0401 lost=no")
    game.run("dice 6; party follow; expect party hex=0304")


def test_the_referee_reads_the_true_days_and_the_players_those_believed():
    game = step(on_the_downs().run("dice 1 1")).run("party camp")
    (day,) = (one for one in game.journal if one.event == "J3.day")
    assert "past 0401, lost" in sentence(day)
    told = " ".join(map(sentence, public(game.journal)))
    assert "0301 to 0302" in told
    assert "0401" not in told


def test_players_know_what_they_entered_the_land_beside_it_and_what_is_revealed():
    game = in_the_vale().run("party go 0201; party follow")
    game.send(Reveal(hexes=hexes("0402")))
    known = atlas_of(game.campaign, secrets=False)
    assert labels(known, known.hexes()) == "0101 0102 0201 0202 0301 0302 0402"
    peak, town = known.cell(at("0302")), known.cell(at("0402"))
    assert (peak.land, peak.name, peak.has_notes) == ("mountains", "", False)
    assert (town.name, town.town, town.entered) == ("Greyford", True, False)
    assert (known.roads(at("0102")), known.find("Wyrm")) == (hexes("0101"), [])
    game.send(Reveal(hexes=hexes("0402"), shown=False))
    game.send(Go(through=hexes("0404")))
    assert len(as_known(game.campaign).groups[0].travel.route) == 1


def test_what_they_see_while_lost_is_drawn_where_they_believe():
    game = step(on_the_downs(_0401=Entry("hills", "Barrow"), _0502=Entry("swamp")).run("dice 1 1"))
    known, truth = atlas_of(game.campaign, secrets=False), atlas_of(game.campaign)
    assert (known.land(at("0302")), known.name(at("0302"))) == ("hills", "Barrow")
    assert (known.land(at("0402")), known.land(at("0502"))) == ("swamp", "")
    assert labels(known, known.entered) == "0301 0302"
    assert labels(truth, truth.entered) == "0301 0401"


def test_a_hex_that_they_only_believe_that_they_reached_is_a_place_like_any_other():
    game = on_the_downs()
    game.send(c.SetRoute(route=[Leg(label=label, miles=3) for label in ("0605", "Mill")]))
    step(game.run("dice 1 1"))
    assert game.play.group(0).travel.lost
    assert not atlas_of(game.campaign).is_entered(at("0605"))
    game.send(c.NoteSite(name="0605", notes="A cairn."))
    assert sites.named(game.campaign, "0605").notes == "A cairn."


def test_a_hex_that_they_walked_through_keeps_its_land_while_they_are_lost():
    game = step(on_the_downs(_0301=Entry("hills"), _0400=Entry("swamp")).run("dice 1 1"))
    assert game.play.group(0).travel.is_turned
    assert atlas_of(game.campaign, secrets=False).land(at("0301")) == "hills"


def test_notes_for_the_players_do_not_show_them_a_revised_keys():
    game = in_the_vale().run("party at 0302")
    game.send(EditHex(at=at("0302"), notes_shown=True))
    game.send(keyed({"0302": Entry(notes=("A cave.", "A trap."))}))
    assert "A trap." not in atlas_of(game.campaign, secrets=False).notes(at("0302"))
    assert not sites.named(game.campaign, "0302").notes_shown
