"""Every claim comes true."""

import re

from tests.plays import plain_answer
from tests.ui.laws.changes import SHARING_CHANGES
from tests.ui.restless import evenings
from wayworn.commands import Pass
from wayworn.core.clock import DAY, HOUR, MINUTE, TURN, until_dawn
from wayworn.core.rulings import Refusal
from wayworn.engine import Play, apply, meals
from wayworn.forecast.dice import KindDice
from wayworn.forecast.rehearsal import uninterrupted
from wayworn.rules.api.steps import PitchCamp

pytestmark = SHARING_CHANGES
SPAN = r"((?:\d+ (?:day|hour|turn|minute|round|second)s?,? ?(?:and )?)+)"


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
    try:
        return played_out(campaign, Pass(count=rounds, unit="round", **more), KindDice())
    except Refusal:
        return campaign, []  # They cannot move at all.


def without_routes(campaign):
    return campaign.but(
        groups=[one.but(travel=one.travel.but(route=())) for one in campaign.groups]
    )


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
        for who, said in claims(change.painted.page):
            member = play.members[who]
            if found := re.search(rf"safe for {SPAN}", said):
                marching = campaign.but(members=[m.but(activity=None) for m in campaign.members])
                marching = without_routes(marching) if "on this ground" in said else marching
                seconds = seconds_of(found[1], play)
                _, rulings = passed(marching, seconds, activity="march", group=member.group)
                rolled = [one for one in rulings if one.member == who and one.rule in ("B2", "B6")]
                assert not rolled, (said, did)
                checked.add("safe")
            found = re.search(rf"rested in {SPAN}", said)
            if found and (seconds := seconds_of(found[1], play)) < until_dawn(campaign.now):
                after = Play(passed(campaign, seconds)[0])
                assert after.now == play.now or not still_owed(after, who, play), (said, did)
                checked.add("rested")
            if found := re.search(rf"CON check in {SPAN}", said):
                seconds = seconds_of(found[1], play)
                _, rulings = passed(campaign, seconds)
                due = campaign.now + seconds
                checks = [r.at for r in rulings if r.member == who and r.rule in ("A2", "A6")]
                assert all(at >= due for at in checks), (said, did)
                stopped = any(r.grave and r.at < due for r in rulings)  # by another rule, say
                if not stopped and keeps_at_it(campaign, who, seconds):
                    assert checks, (said, did)
                    checked.add("check")
    assert checked == {"safe", "rested", "check"}


def keeps_at_it(campaign, who, seconds):
    """Unless the route ends, say, or the party cannot move at all."""
    step = campaign.settings.round_seconds
    nearly = passed(campaign, seconds - step)[0] if seconds > step else campaign
    return (
        Play(nearly).moment(who).strenuous and passed(nearly, step)[0].now == campaign.now + seconds
    )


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
