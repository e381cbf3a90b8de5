import json

import pytest

from tests.importing.helpers import ADND, RING, joined, only, sample
from wayworn.importing import PartyError, read_party
from wayworn.rules.one_ring.sheet import Hero


@pytest.fixture
def actor():
    return json.loads(sample("hero.json"))


def test_a_hero_joins_as_she_stands():
    (hild,) = joined(sample("hero.json"), RING).members
    hero, (track,) = hild.part(Hero), hild.tracks
    assert (hild.name, hero.strength, hero.endurance, hero.carried) == ("Hild of Dale", 6, 26, 12)
    assert (track.lost, track.fatigue, track.wounded) == (7, 3, True)


def test_a_spear_with_two_grips_counts_once_and_says_so():
    row = only(sample("hero.json"), RING)
    assert row.cells["gear"] == "Spear (1h) 3; Mail-shirt 9; Helm 4 (dropped)"
    assert "second grip" in row.notes["gear"]


def test_two_like_weapons_both_count(actor):
    actor["items"][1] = actor["items"][0]
    assert only(json.dumps(actor), RING).cells["gear"].count("Spear") == 2


@pytest.mark.parametrize(
    ("now", "most", "shown"), [(1, 26, "1/26"), (None, 28, "28"), (1, 1, "26"), ("24", None, "24")]
)
def test_a_doubtful_endurance_is_pointed_out(actor, now, most, shown):
    actor["system"]["resources"]["endurance"] = {"value": now, "max": most}
    row = only(json.dumps(actor), RING)
    assert (row.cells["endurance"], "endurance" in row.notes) == (shown, True)


def test_nulls_become_named_defaults(actor):
    actor["system"]["attributes"]["strength"]["value"] = actor["items"] = actor["effects"] = None
    row = only(json.dumps(actor), RING)
    assert (row.defaulted, row.errors) == (("strength",), {})


def test_a_disabled_wound_is_no_wound(actor):
    actor["effects"][0]["disabled"] = True
    assert only(json.dumps(actor), RING).cells["wounded"] == "no"


def test_an_effect_on_load_is_pointed_out(actor):
    change = {"key": "system.bonuses.stats.load", "value": -2}
    actor["items"][2]["effects"] = [{"system": {"changes": [change]}}]
    assert "An effect changes Load" in only(json.dumps(actor), RING).notes["gear"]


def test_a_list_gives_its_heroes_and_names_the_rest(actor):
    others = [actor | {"type": "adversary"}, actor | {"_stats": {"systemId": "dnd5e"}}]
    preview = read_party(json.dumps([actor, *others]), RING)
    assert len(preview.rows) == 1
    assert "adversary" in preview.skipped[0]
    assert "dnd5e" in preview.skipped[1]


def test_a_hero_needs_a_campaign_of_the_one_ring():
    with pytest.raises(PartyError, match="hero for The One Ring"):
        read_party(sample("hero.json"), ADND)


@pytest.mark.parametrize(
    "effect", [{"statuses": ["wounded"]}, {"flags": {"core": {"statusId": "wounded"}}}]
)
def test_a_wound_keeps_its_days_from_any_version(actor, effect):
    actor["effects"], actor["system"]["stateOfHealth"] = [effect], {"wounded": {"value": 6}}
    (track,) = joined(json.dumps(actor), RING).members[0].tracks
    assert (track.wounded, track.wound_days) == (True, 6)


def test_a_wound_without_days_has_none_and_says_so():
    row = only(sample("hero.json"), RING)
    assert (row.cells["wound_days"], "wound_days" in row.notes) == ("0", True)


def test_the_days_of_a_healed_wound_are_left_behind(actor):
    actor["effects"], actor["system"]["stateOfHealth"] = [], {"wounded": {"value": 6}}
    assert only(json.dumps(actor), RING).cells["wounded"] == "no"


@pytest.mark.parametrize(
    ("standard", "vigour"),
    [("frugal", 0), ("common", 1), ("prosperous", 2), ("rich", 3), ("veryRich", 3)],
)
def test_vigour_follows_the_standard_of_living(actor, standard, vigour):
    actor["system"]["biography"] = {"standardOfLiving": {"value": standard}}
    assert joined(json.dumps(actor), RING).members[0].part(Hero).vigour == vigour


def test_a_missing_standard_of_living_is_pointed_out():
    assert "no Standard of Living" in only(sample("hero.json"), RING).notes["vigour"]
