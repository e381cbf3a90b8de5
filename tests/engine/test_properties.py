"""What must hold of any play, under any mix of rules."""

import re
from collections import defaultdict, deque

import pytest
from hypothesis import given, settings

from tests.mixes import EVERY_MIX, MIXES, any_mix, meetings
from tests.parties import any_campaign, any_leg
from tests.plays import any_command, any_play, any_span, any_state, finish, plain_answer, rngs, tap
from wayworn import commands as c
from wayworn.campaign import Campaign
from wayworn.core.clock import seconds_in
from wayworn.dice import SeededDice
from wayworn.engine import Play, apply
from wayworn.journal import sentence, working
from wayworn.party.supplies import Stores
from wayworn.registry import RULE_SETS, checked_mix, rule_sets
from wayworn.settings import Settings

each_mix = pytest.mark.parametrize("mix", MIXES, ids="+".join)
PER_MIX = settings(max_examples=settings().max_examples // 3)


def test_every_rule_set_is_played_alone_and_with_each_that_it_can_meet():
    assert {(name,) for name in RULE_SETS} <= set(MIXES)
    assert [checked_mix(mix) for mix in MIXES] == MIXES
    assert set().union(*map(meetings, MIXES)) == set().union(*map(meetings, EVERY_MIX))


def saves_unchanged(one):
    assert Campaign.model_validate_json(one.after.model_dump_json()) == one.after


def has_words(one):
    for ruling in one.rulings:
        assert ruling.event not in sentence(ruling)


def shows_every_card(one):
    play = Play(one.after)
    for m in map(play.moment, play.members):
        assert play.standing(m.who).move >= 0
        assert play.rest_owed(m) >= 0
        assert (play.safe_for(m) or 0) >= 0


def never_traps_the_referee(one):
    """While rolls are owed nothing else can be done, so they must always be accepted."""
    if one.after.halt and one.after.halt.kind == "dice":
        assert not tap(one.after, plain_answer(one.after)).refusal


def warned_of(halt):
    return {who for who, obstacle in getattr(halt, "obstacles", ()) if obstacle.deadly}


def kills_nobody_unannounced(record):
    warned = set()
    for one in record:
        if not one.before.halt:
            warned = set()
        warned |= warned_of(one.before.halt)
        living = {member.id for member in one.before.members if not member.dead}
        died = {member.id for member in one.after.members if member.dead} & living
        assert died <= warned or isinstance(one.command, c.EditMember | c.LoseWithLoad)


@pytest.mark.slow
@each_mix
@PER_MIX
@given(rng=rngs)
def test_any_play_is_sound(mix, rng):
    """One test, since the play is the slow part. Only a `Refusal` may escape a tap."""
    record = any_play(rng, mix)
    for one in record:
        saves_unchanged(one)
        has_words(one)
        shows_every_card(one)
        never_traps_the_referee(one)
    kills_nobody_unannounced(record)


def by_app(campaign):
    members = tuple(member.but(table_rolls=None) for member in campaign.members)
    return campaign.but(members=members, settings=campaign.settings.but(table_rolls=False))


def without_time(rulings):
    return [ruling for ruling in rulings if ruling.rule != "C1"]


@pytest.mark.slow
@each_mix
@PER_MIX
@given(rng=rngs)
def test_a_span_passed_whole_equals_the_span_in_pieces(mix, rng):
    whole_equals_pieces(rng, by_app(any_state(rng, mix, settled=True)), any_span(rng))


@given(rngs)
def test_so_does_a_march_along_a_route_in_any_weather_lost_or_waylaid(rng):
    campaign = by_app(any_campaign(rng, rng.choice([("wsg",), ("dsg", "animals"), ("die-hard",)])))
    campaign = campaign.but(settings=campaign.settings.for_a_new_campaign(), stores=Stores())
    campaign, _ = apply(campaign, c.SetRoute(route=[any_leg(rng) for _ in range(6)]))
    activity = rng.choice(["march", "march", "forced-march", "fly"])
    whole_equals_pieces(rng, campaign, c.Pass(count=3, unit="day", activity=activity))


def whole_equals_pieces(rng, campaign, span):
    force = rng.random() < 0.5
    seconds = span.count * seconds_in(span.unit, campaign.settings.round_seconds)
    rounds = seconds // campaign.settings.round_seconds
    cuts = sorted({*(rng.randint(1, rounds) for _ in range(5)), 1, rounds})
    if tap(campaign, span).refusal:
        return
    whole, rulings = finish(campaign, span, force)
    journal = []
    for start, end in zip([0, *cuts], cuts, strict=False):
        # Ordered once, since a route's end calls a halt.
        piece = c.Pass(count=end - start, unit="round", activity=None if start else span.activity)
        if refusal := tap(campaign, piece).refusal:
            # A load that cannot be lifted refuses a fresh tap, and cuts short one under way.
            assert (refusal.rule, campaign.now) == ("L2", whole.now)
            return
        campaign, more = finish(campaign, piece, force)
        journal += more
        if any(one.event == "J3.halted" for one in more):
            break
    assert campaign == whole
    assert without_time(journal) == without_time(rulings)


def as_the_apps(rulings):
    """While the table rolls, an overrule's new condition gets a line of its own."""
    return [
        one._replace(rolls=[roll._replace(by_table=False) for roll in one.rolls])
        for one in without_time(rulings)
        if one.event != "C7.changed"
    ]


class Witness(SeededDice):
    """The app's dice, noting the faces that each call got."""

    def __init__(self, campaign):
        super().__init__(campaign.seed, campaign.dice_position)
        self.seen = defaultdict(deque)

    def throw(self, call):
        self.seen[call].append(super().throw(call))
        return self.seen[call][-1]


@given(rngs)
def test_the_tables_dice_with_the_same_faces_equal_the_apps(rng):
    campaign = by_app(any_state(rng, settled=True))
    campaign = campaign.but(settings=campaign.settings.but(daily_rolls_by_app=False))
    for _ in range(5):
        command, witness = any_command(rng, campaign), Witness(campaign)
        edits = (c.Configure, c.AddMembers, c.EditMember)  # these can change who rolls
        if isinstance(command, edits) or tap(campaign, command).refusal:
            continue
        expected, rulings = finish(campaign, command, dice=witness)
        at_table = campaign.but(settings=campaign.settings.but(table_rolls=True))
        at_table, journal = apply(at_table, command)
        while halt := at_table.halt:
            answer = plain_answer(at_table)
            if halt.kind == "dice":
                answer = c.EnterRolls(rolls=[witness.seen[call].popleft() for call in halt.calls])
            at_table, more = apply(at_table, answer)
            journal += more
        assert by_app(at_table) == expected
        assert as_the_apps(journal) == as_the_apps(rulings)
        campaign = expected.but(dice_position=witness.position)


@given(rngs)
def test_the_one_ring_never_speaks_of_turns_or_a_d20(rng):
    for one in any_play(rng, any_mix(rng, having="one-ring")):
        if "one-ring" not in one.after.settings.rules:
            return
        # Animal handling and lore are the animal rules' own d20 checks. The referee's own table
        # of what is met may be for any dice.
        rulings = [each for each in one.rulings if each.rule not in ("R5", "R7")]
        words = [sentence(each, turns=False) for each in one.rulings]
        rolls = (roll for each in rulings for roll in each.rolls)
        words += [working(roll) for roll in rolls if not roll.name.startswith("What is met")]
        words += [obstacle.reason for _, obstacle in getattr(one.after.halt, "obstacles", ())]
        words += [one.refusal.reason] if one.refusal else []
        assert not re.search(r"\b(d20|turns?)\b", " ".join(words), re.IGNORECASE)


@given(rngs)
def test_turning_rule_sets_off_and_on_loses_nothing(rng):
    campaign, other = by_app(any_state(rng, settled=True)), any_mix(rng)
    # Any edit stows afresh. A pushed pace, or an answer for the unable, lapses with its rules.
    campaign, _ = apply(campaign, c.Cope(answers=[(one.id, None) for one in campaign.members]))
    for group in campaign.groups:
        campaign, _ = apply(campaign, c.SetPace(group=group.id, push=0))
    campaign, _ = apply(campaign, c.Configure(name="Renamed", settings=campaign.settings))
    elsewhere = Settings(**dict(campaign.settings) | {"rules": other})
    away, rulings = apply(campaign, c.Configure(name=campaign.name, settings=elsewhere))
    back, more = apply(away, c.Configure(name=campaign.name, settings=campaign.settings))
    assert {one.event for one in rulings + more} <= {"C7.settings", "C7.saved", "C7.changed"}
    # The other rules may have begun tracks of their own, which wait unseen.
    had = {one.id: {type(track) for track in one.tracks} for one in campaign.members}
    own = {each.track for rules in rule_sets(campaign.settings.rules) for each in rules.trackers}
    members = tuple(
        one.but(tracks=tuple(track for track in one.tracks if type(track) in own | had[one.id]))
        for one in back.members
    )
    assert back.but(members=members) == campaign
