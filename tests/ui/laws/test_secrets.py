"""With secrets hidden, two campaigns that differ only in their secrets look the same."""

import re
from contextlib import suppress
from random import Random

import pytest

from tests.maps import keyed
from tests.mixes import MIXES
from tests.plays import any_state, finish
from tests.ui.laws.tour import tour
from tests.ui.looking import all_for_the_players, tiles
from tests.ui.referee import Referee
from tests.ui.restless import EVENING, SAMPLE_MIXES, SEED, order, play_at_random, running, seated
from wayworn import commands as c
from wayworn.campaign import Follow
from wayworn.core.clock import HOUR
from wayworn.core.rulings import Refusal
from wayworn.engine import Play
from wayworn.forecast.dice import KindDice
from wayworn.games import games
from wayworn.map_commands import Go, PutAt
from wayworn.rules.animals.mood import Cause, Mood
from wayworn.rules.animals.tracks import Crisis
from wayworn.rules.api.steps import PitchCamp
from wayworn.world.encounters import Encounter
from wayworn.world.hexes import Hex
from wayworn.world.key import Entry
from wayworn.world.route import Leg

pytestmark = pytest.mark.slow
WHOLE_CAMPAIGN = ("send", "backups")  # A link or a backup says that it holds the secrets.
EXPORTS = ("export-journal?kind=md", "export-journal?kind=csv", "copy-recap")
ROUTE = [Leg(label="0605", miles=1), Leg(label="Mill", miles=9), Leg(label="Inn", miles=9)]


def astray(campaign, other):
    """One is lost, and they have met different things."""
    groups = (
        one.but(
            travel=one.travel.but(lost=other, strayed=(), guided=False),
            diary=one.diary.but(met=(f"Secret foes {other}",), straying=None),
        )
        for one in campaign.groups
    )
    return campaign.but(groups=tuple(groups), settings=campaign.settings.but(getting_lost=True))


def noted(campaign, other):
    def with_notes(things):
        return tuple(one.but(notes=f"Secret note {other}", notes_shown=False) for one in things)

    chart = campaign.map.but(marks=with_notes(campaign.map.marks))
    members, sites = with_notes(campaign.members), with_notes(campaign.sites)
    return campaign.but(members=members, sites=sites, map=chart)


def waylaid(campaign, other):
    hidden = {"distance": f"{other + 1}0 yards", "reaction": f"Secret mood {other}"}
    hidden |= {"party_surprised": other, "foes_surprised": other, "what": f"Secret foes {other}"}
    return campaign.but(encounters=(Encounter(group=0, at=campaign.now, on_watch=(), **hidden),))


def ailing(campaign, other):
    """The first animal is spared or doomed, and the others will or will not panic."""
    play = Play(campaign)
    animals = [m for m in play.moments() if play.track(m.who, Crisis)]
    for m in animals[:1]:
        m.put(Crisis(exhausted=True, critical_hours=8, dies_in=4 * HOUR * other))
    for m in animals[1:]:
        cause = Cause(trigger="odour" if other else "noise", note=f"Secret cause {other}")
        coming = {"heading_for": "panicked", "worsens_in": 2 * HOUR} if other else {}
        m.put(Mood(temper="excited", cause=cause, **{"heading_for": "excited"} | coming))
    return play.frozen()


def twin(campaign, other, **how):
    """It has travelled and camped, so that its journal holds secrets too."""
    referee = running(campaign, patient=False, **how)
    save = referee.app.save
    away = campaign.groups[0].scene.but(place="wilderness", safe=False)
    for command in (c.SetScene(scene=away), c.SetRoute(route=ROUTE)):
        save.record(*finish(save.campaign, command))
    save.record(astray(save.campaign, other), [])
    for command in (Follow(until="leg"), PitchCamp()):
        with suppress(Refusal):
            save.record(*finish(save.campaign, command, dice=KindDice()))
    save.record(ailing(waylaid(noted(save.campaign, other), other), other), [])
    order(referee, c.Note(text=f"Secret entry {other}", secret=True))
    return referee


def look(referee):
    return re.sub(r'data-serial="-?\d+"', "", referee.html).replace("><", ">\n<")


def everything(referee, skipping=()):
    """Each screen and each export, by the taps that lead to it."""
    seen = {path: look(referee) for path in tour(referee, (*WHOLE_CAMPAIGN, *skipping))}
    for does in EXPORTS:
        referee.send(does)
    return seen | referee.device.downloads | {"recap": referee.device.copied}


def has_worsened(campaign):
    """The animals that have got as bad as they were heading for, or are rolling for how long."""
    moods = ((one.id, track) for one in campaign.members for track in one.tracks)
    worse = (one for one in moods if isinstance(one[1], Mood) and one[1].heading_for == "panicked")
    return [who for who, mood in worse if not mood.worsens_in]


def found_the_way_in_town(referee):
    told = (one.event for one in referee.app.shown(referee.app.save.last_tap))
    return referee.app.group.scene.place == "town" and "J5.found" in told


def assert_alike(first, second):
    for where, seen in first.items():
        assert seen.splitlines() == second[where].splitlines(), where


@pytest.mark.parametrize(("game", "rules"), SAMPLE_MIXES[:-2], ids=str)
def test_every_screen_price_and_export_of_a_sample_in_another_tab(game, rules):
    campaign, seen = seated(game, rules).campaign, []
    for other in (False, True):
        hidden = twin(campaign, other).send("secrets")
        seen.append(everything(Referee(hidden.storage, wide=True)))
    assert_alike(*seen)


def on_a_map(campaign, other):
    """Nothing that they have seen differs. One is lost, and what lies beyond is not the same."""
    beyond = Entry("swamp" if other else "hills", f"Secret name {other}", town=other, river=other)
    entries = {Hex(column, row): Entry() for column in range(1, 12) for row in range(1, 10)}
    entries |= {Hex(6, row): beyond for row in (7, 8)} | {Hex(11 + other, 9): beyond}
    entries[Hex(6, 3)] = Entry(name=f"Secret name {other}", town=other)
    entries |= dict.fromkeys((Hex(4, 3), Hex(5, 4)), Entry(name="Old Oak"))  # where each will stand
    entries = {at: one._replace(notes=(f"Secret note {other}",)) for at, one in entries.items()}
    referee = running(astray(campaign, False), patient=False)
    save, chart = referee.app.save, keyed(entries, afresh=True)
    for command in (chart, PutAt(at=Hex(5, 3)), Go(through=[Hex(5, 4), Hex(6, 9)])):
        save.record(*finish(save.campaign, command))
    (group,) = save.campaign.groups
    travel = group.travel.but(lost=other, veer="right" if other else None, guided=True)
    save.record(save.campaign.but(groups=(group.but(travel=travel),)), [])
    save.record(*finish(save.campaign, Follow(until="leg"), dice=KindDice()))
    assert save.campaign.groups[0].travel.is_turned == other
    save.record(*finish(save.campaign, PitchCamp(), dice=KindDice()))
    return referee


@pytest.mark.parametrize(("game", "rules"), SAMPLE_MIXES[:-2], ids=str)
def test_every_screen_price_and_export_on_a_map(game, rules):
    campaign, seen = seated(game, rules).campaign, []
    for other in (False, True):
        hidden = on_a_map(campaign, other).send("secrets")
        seen.append(everything(Referee(hidden.storage, wide=True)))
    assert_alike(*seen)


@pytest.mark.parametrize("making", [twin, on_a_map])
@pytest.mark.parametrize(("game", "rules"), SAMPLE_MIXES[:-2], ids=str)
def test_the_players_window_while_the_referee_looks_at_the_secrets(game, rules, making):
    campaign, seen = seated(game, rules).campaign, []
    for other in (False, True):
        referee = making(campaign, other).send("show?dialog=map")
        assert not referee.app.hides_secrets
        tiles(referee, "source=referee")
        seen.append(all_for_the_players(referee))
    assert_alike(*seen)
    assert "<path" in seen[0]["tiles"]
    assert "Secret" not in "".join(seen[0].values())
    assert not re.search("<button|<input|data-do|data-tap", "".join(seen[0].values()))


@pytest.mark.parametrize("game", ["adnd", "travel-points"])
def test_typing_the_label_of_the_hex_that_they_are_truly_in(game):
    campaign = seated(game, games()[game].rules).campaign
    pair = [on_a_map(campaign, other).send("secrets") for other in (False, True)]
    truly = pair[1].campaign.groups[0].travel.wandered[-1].truly
    label = pair[1].campaign.map.labels.of(truly)
    for one in pair:
        one.send("drop-legs?first=0&last=99").send("show?dialog=route")
        one.send(f"add-leg?land=hills&miles=6&label={label}")
    assert look(pair[0]) == look(pair[1])
    for one in pair:
        one.send("close").send("show?dialog=scene").fill({"Its name": label}).send("redraw")
    assert look(pair[0]) == look(pair[1])


@pytest.mark.parametrize("asked", [{"Search": "the"}, {"Only the travel log": True}], ids=str)
def test_the_journal_when_it_is_searched_or_narrowed(asked):
    campaign = seated("adnd", ("wsg", "animals")).campaign
    pair = [twin(campaign, other) for other in (False, True)]

    def found():
        return [look(one.tap("Journal").fill(asked).send("redraw")) for one in pair]

    for other, one in enumerate(pair):
        order(one, c.Note(text=f"The secret {other}", secret=True))
    first, second = found()
    assert first != second
    for one in pair:
        one.send("close").send("close").send("secrets")
    first, second = found()
    assert first == second


def test_hiding_secrets_takes_away_the_referees_tiles():
    referee = on_a_map(seated(*SAMPLE_MIXES[0]).campaign, True)
    assert "Secret name" in tiles(referee, "source=referee")
    assert tiles(referee.send("secrets"), "source=referee") == ""
    assert 'data-source="referee"' not in referee.send("show?dialog=map").html


def test_the_referee_does_see_each_secret():
    campaign = seated("adnd", ("wsg", "animals")).campaign
    seen = "".join(everything(twin(campaign, True), skipping=("odds", "route")).values())
    for secret in ("they are lost", "it is doomed", "Secret cause", "Secret foes", "Secret mood"):
        assert secret in seen
    assert "Secret note" in seen
    assert "Secret entry" in seen


@pytest.mark.parametrize("rules", MIXES, ids="+".join)
def test_every_screen_and_export_of_any_campaign_and_the_play_that_follows(rules):
    chance = Random(f"secrets{rules}{SEED}")
    campaign = any_state(chance, rules, settled=True)
    pair = [twin(campaign, other).send("secrets") for other in (False, True)]
    assert_alike(*(everything(one, skipping=("odds", "route", "settings")) for one in pair))
    first, began = pair[0].app, pair[0].campaign.now
    for _ in range(EVENING):
        whim = chance.getstate()
        for one in pair:
            chance.setstate(whim)
            did = next(play_at_random(one, chance, 1))
        if not first.in_play or not first.hides_secrets or first.campaign.now >= began + HOUR:
            break  # By then the spared have lost hit points, and the doomed may be dead.
        if did == "FindTheWay" or (first.dialog and first.dialog.name in WHOLE_CAMPAIGN):
            break
        if found_the_way_in_town(pair[1]):
            break  # Nobody is lost in a town (C12), and the players are told how far they strayed.
        if has_worsened(pair[0].campaign) != has_worsened(pair[1].campaign):
            break  # A second fright brought it on within the hour, in plain sight.
        assert pair[0].page.text.split() == pair[1].page.text.split(), did
    else:
        assert_alike(*map(all_for_the_players, pair))
