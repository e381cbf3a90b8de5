"""What always holds, under random play through the screen.

`test_saved_means_saved` has that law, and the browser's `test_one_tap` has "one tap, one act".
"""

import re
from copy import copy
from typing import NamedTuple

import pytest

from tests.plays import plain_answer
from tests.ui.referee import Element, Referee
from tests.ui.restless import evenings, play_at_random
from wayworn.campaign import Campaign
from wayworn.commands import Note, Pass
from wayworn.core.clock import DAY, HOUR, MINUTE, TURN, until_dawn
from wayworn.engine import Play, apply, meals, remainders
from wayworn.forecast.dice import KindDice
from wayworn.forecast.rehearsal import uninterrupted
from wayworn.journal import sentence
from wayworn.party.standing import RANKS
from wayworn.rules.animals.mood import Mood
from wayworn.rules.animals.tracks import Crisis
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.travel_points.points import Ledger
from wayworn.saves import MemoryStorage
from wayworn.ui.journey import news
from wayworn.ui.runtime.screen import Screen

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("laws")]  # They share `changes`.
TAPS = 15
SPAN = r"((?:\d+ (?:day|hour|turn|minute|round|second)s?,? ?(?:and )?)+)"
ENDINGS = ("arrive", "find", "journey-day")
HISTORY = ("undo", "redo", "sleep-instead", "roll-back", "take-in", "restore", "sample", "start")


class Change(NamedTuple):
    """A tap that changed the campaign, and all that the screen then held."""

    did: object
    before: Campaign
    after: Campaign
    page: Element
    regions: dict
    screen: Screen
    storage: dict
    rulings: list
    news: list


def drive_hard(referee, chance):
    """Random taps alone seldom tire anyone."""
    doing = chance.choice(["forced-march", "exert", "march"])
    does = f"Pass?count={chance.randint(1, 12)}&unit=hour&activity={doing}"
    referee.send(does)
    return does


@pytest.fixture(scope="module")
def changes():
    found = []
    for referee, chance in evenings("laws", patient=True):
        app = referee.app
        for _ in range(2 * TAPS):
            before, save = referee.campaign, app.save.id
            drives = not app.dialog and chance.random() < 0.3
            did = (
                drive_hard(referee, chance) if drives else next(play_at_random(referee, chance, 1))
            )
            if not app.in_play or app.save.id != save or app.hides_secrets:
                break
            assert "Something went wrong" not in referee.html, did
            if app.campaign != before and not str(did).startswith(HISTORY):
                shown = (
                    referee.page,
                    referee.regions,
                    copy(app.screen),
                    dict(referee.storage.items),
                )
                told = app.save.last_tap, news.headlines(app, app.latest_rulings)[0]
                found.append(Change(did, before, app.campaign, *shown, *told))
    return found


def test_nothing_typed_vanishes():
    kept = 0
    for referee, chance in evenings("typed"):
        for n in range(TAPS):
            boxes = [one for one in referee.live.all("input", "textarea") if not one["type"]]
            boxes = [one for one in boxes if one["name"] and one.within("dialog")]
            if not boxes or not referee.app.in_play:
                next(play_at_random(referee, chance, 1))
                continue
            box, text, dialog = chance.choice(boxes), f"typed{n}", referee.app.dialog
            referee.enter(box, text)
            buttons = [one for one in referee.live.all("button") if one["data-do"] != "close"]
            button = chance.choice(buttons)
            if "disabled" in button.attributes or dialog.name == "halt":
                continue
            sends = button["type"] == "submit" or "data-fields" in button.attributes
            if sends and button.within("form") is box.within("form"):
                referee.press(button)
                continue
            referee.press(button).send("work").send("follow")
            if (button["data-do"] or "").startswith(("set-options", "cancel", "member-kind")):
                continue  # "Back to the defaults" cancels; a kind's own boxes wait on its tab
            while referee.app.dialog not in (dialog, None):
                referee.send("close")
            values = [one.value for one in referee.live.all("input", "textarea")]
            assert text in values, (dialog.name, box["name"], button["data-do"])
            kept += 1
    assert kept > 10


def test_a_reload_changes_nothing(changes):
    for change in changes[::4]:
        again = Referee(MemoryStorage(change.storage))
        again.app.screen.group, again.app.screen.opened = (
            change.screen.group,
            change.screen.opened,
        )
        again.send("resize")
        assert again.campaign == change.after, change.did
        for region in ("top", "main"):
            assert again.regions[region] == change.regions[region], change.did


def seconds_of(words, play):
    units = {"day": DAY, "hour": HOUR, "turn": TURN, "minute": MINUTE, "second": 1}
    units["round"] = play.round_seconds
    return sum(int(n) * units[unit] for n, unit in re.findall(rf"(\d+) ({'|'.join(units)})", words))


def played_out(campaign, command, dice):
    campaign, rulings = apply(uninterrupted(campaign), command, dice)
    while campaign.halt:
        campaign, more = apply(campaign, plain_answer(campaign), dice)
        rulings += more
    return campaign, rulings


def passed(campaign, seconds, **more):
    rounds = -(-seconds // campaign.settings.round_seconds)
    return played_out(campaign, Pass(count=rounds, unit="round", **more), KindDice())


def claims(page):
    for row in page.all("li"):
        if (row["id"] or "").startswith("member-"):
            numbers = next(one for one in row.all("span") if one["class"] == "numbers")
            yield int(row["id"].removeprefix("member-")), numbers.text


def test_every_claim_on_a_row_comes_true(changes):
    checked = set()
    for change in changes[::2]:
        campaign, play, did = change.after, Play(change.after), change.did
        if campaign.halt and campaign.halt.kind == "dice":
            continue
        for who, said in claims(change.page):
            member = play.members[who]
            if found := re.search(rf"safe for {SPAN}", said):
                marching = campaign.but(members=[m.but(activity=None) for m in campaign.members])
                seconds = seconds_of(found[1], play)
                _, rulings = passed(marching, seconds, activity="march", group=member.group)
                rolled = [one for one in rulings if one.member == who and one.rule in ("B2", "B6")]
                assert not rolled, (said, did)
                checked.add("safe")
            found = re.search(rf"rested in {SPAN}", said)
            if found and (seconds := seconds_of(found[1], play)) < until_dawn(campaign.now):
                after = Play(passed(campaign, seconds)[0])
                assert not still_owed(after, who, play), (said, did)
                checked.add("rested")
            if found := re.search(rf"CON check in {SPAN}", said):
                seconds = seconds_of(found[1], play)
                after, rulings = passed(campaign, seconds)
                if after.now == campaign.now:
                    continue  # the party cannot move at all
                own = [one for one in rulings if one.member == who]
                checks = [one.at for one in own if one.rule in ("A2", "A6")]
                assert checks[:1] == [campaign.now + seconds] or own, (said, did)
                checked.add("check")
    assert checked >= {"safe", "rested"}


def still_owed(after, who, before):
    """By every track that owed anything, since a row in a mix makes a claim for each."""
    m, was = after.moment(who), before.moment(who)
    owed = zip(after.tracked(who), before.tracked(who), strict=True)
    return all(
        new.rest_owed(now, m) for (new, now), (old, then) in owed if old.rest_owed(then, was)
    )


def test_the_days_in_store_come_true():
    checked = 0
    for referee, _ in evenings("stores"):
        campaign = referee.campaign
        if campaign.halt:
            continue
        for store, days in referee.app.derived.days_in_store.items():
            if days > 12 or any(one.food.denied or one.water.denied for one in campaign.members):
                continue
            plenty = {other: 9999.0 for other in meals.STORES if other != store}
            state, meals_had = campaign.but(stores=campaign.stores.but(**plenty)), 0
            for _ in range(days + 2):
                held, everyone = state.stores.holds(store), len(Play(state).moments())
                state, rulings = played_out(state, PitchCamp(), KindDice())
                if any("without" in one.event for one in rulings):
                    assert meals_had == days, (store, campaign.stores)
                    checked += 1
                    break
                if len(Play(state).moments()) < everyone:
                    break
                meals_had += state.stores.holds(store) < held
    assert checked


def test_the_news_is_true_and_whole(changes):
    worsened = 0
    for change in changes:
        play, was, lines, did = Play(change.after), Play(change.before), change.news, change.did
        told = " ".join(text for _, text in lines)
        for m in play.moments():
            now = play.condition(m)
            old = was.condition(was.moment(m.who)) if m.who in was.members else now
            if RANKS[now] > RANKS[old]:
                assert m.member.name in told, (now, told, did)
                worsened += 1
            for ruling, text in lines:
                named = re.search(r"(?:is|:) (?:only |now )?(\w+)", sentence(ruling).lower())
                if ruling.member == m.who and ruling.kind.about and named and named[1] in RANKS:
                    assert RANKS[now] >= RANKS[named[1]], (text, now, did)
        for ruling in change.rulings:
            if ruling.grave and ruling.at == play.now and not ruling.kind.at_limit:
                assert any(one.event == ruling.event for one, _ in lines), (ruling, told)
    assert worsened > 10


def test_a_tap_does_something_or_says_why_not():
    for referee, chance in evenings("something"):
        for _ in range(TAPS):
            if not referee.app.in_play:
                break
            buttons = [b for b in referee.live.all("button") if "disabled" not in b.attributes]
            button = chance.choice(buttons)
            before = referee.html, referee.campaign, referee.app.screen.notice
            does = button["data-do"] or button.within("form")["data-do"]
            referee.press(button)
            acts_outside = does.startswith(("export", "print", "download", "copy"))
            shows_it = button["aria-pressed"] == "true" or does in ("odds", "redraw")
            if referee.app.in_play and not (acts_outside or shows_it or referee.wrong()):
                changed = (referee.html, referee.campaign) != before[:2]
                assert changed or referee.app.screen.notice, does


def test_one_hex_or_leg_at_a_time(changes):
    for change in changes:
        taps = remainders.split(change.after.agenda)
        assert sum(any(step.kind in ENDINGS for step in tap) for tap in taps) <= 1, change.did


def with_other_secrets(campaign):
    """The doomed are spared and the spared doomed, and every hidden cause is another."""
    play = Play(campaign)
    for m in play.moments():
        crisis, mood = play.track(m.who, Crisis), play.track(m.who, Mood)
        if crisis and crisis.critical_hours > 5:
            left = (crisis.critical_hours - 4) * HOUR - crisis.elapsed
            m.put(crisis.but(dies_in=0 if crisis.dies_in else left))
        if mood and mood.cause and not mood.cause.revealed:
            m.put(mood.but(cause=mood.cause.but(note="A dragon", trigger="odour")))
    return play.frozen()


def test_secrets_stay_secret():
    differed = 0
    for referee, chance in evenings("secrets"):
        if "animals" not in referee.campaign.settings.rules or referee.campaign.halt:
            continue
        play = Play(referee.campaign)
        for m in play.moments():
            if play.track(m.who, Crisis):
                m.put(Crisis(exhausted=True, critical_hours=8))
        pair = []
        for n, campaign in enumerate((play.frozen(), with_other_secrets(play.frozen()))):
            one = Referee()
            one.app.take_up(one.app.repository.create(campaign.but(answered=0)))
            one.app.send(Note(text=f"Secret {n}", secret=True))
            pair.append(one.send("secrets"))
        differed += pair[0].campaign != pair[1].campaign
        began = pair[0].campaign.now
        for _ in range(TAPS):
            whim = chance.getstate()
            for one in pair:
                chance.setstate(whim)
                did = next(play_at_random(one, chance, 1))
            first = pair[0].app
            if not first.in_play or not first.hides_secrets or first.campaign.now >= began + HOUR:
                break  # by then the spared have lost hit points, and the doomed may be dead
            if first.dialog and first.dialog.name in ("send", "backups"):
                break  # a link or a backup is the whole campaign
            assert pair[0].page.text.split() == pair[1].page.text.split(), did
            journals = [
                [text for name, text in one.device.downloads.items() if not name.endswith("json")]
                for one in pair
            ]
            assert journals[0] == journals[1]
    assert differed > 3


def test_the_journal_adds_up(changes):
    for change in changes:
        before, after, rulings, did = change.before, change.after, change.rulings, change.did
        said = " ".join(sentence(one) for one in rulings if one.event != "C7.note")
        for store in meals.STORES:
            if after.stores.counted and after.stores.holds(store) != before.stores.holds(store):
                assert store in said or "ration" in said, (store, said, did)
        spent = [Play(one).group_track(0, Ledger).spent for one in (before, after)]
        if spent[0] != spent[1] and not after.agenda and len(before.groups) == len(after.groups):
            assert "point" in said.lower(), (said, did)
        assert not re.search(r"\b(True|False|None|\d+\.0|[a-z]+_[a-z]+)\b", said), (said, did)
