"""Endurance spent in fights and marches, and won back by rest (D1 to D7)."""

from typing import Literal

from wayworn.core.clock import DAY, HOUR, TURN
from wayworn.core.model import Count, Options, Seconds, Track
from wayworn.party.activity import PASSIVE
from wayworn.party.people import FIGHTER_TYPES, Monster
from wayworn.party.standing import Condition, Penalty, Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Obstacle, Tracker, just_before, soonest
from wayworn.rules.die_hard import events

BREATHER = TURN
SLEEP = 8 * HOUR
FULL_REST = DAY


class DieHardOptions(Options):
    kind: Literal["die-hard"] = "die-hard"
    full_con: Literal["nobody", "fighters", "skilled"] = "nobody"  # D1
    when_down: Literal["crawls", "passes-out"] = "crawls"  # D5
    driving_costs_con: bool = False  # D7


class Endurance(Track):
    kind: Literal["endurance"] = "endurance"
    lost: Count = 0  # from the full Endurance; never less than `worn`
    worn: Count = 0  # off the ceiling
    winded: bool = False  # has fought since the last breather
    fought: Seconds = 0  # of the present round
    round_over: bool = False  # only time ends a round, never a change to its length
    rested: Seconds = 0
    marched_today: bool = False
    out_for: Seconds = 0
    con_lost: Count = 0
    last_blow: Count = 0  # hit points just lost, which may yet be called a critical hit


def full(m: Moment) -> int:
    sheet = m.member.sheet
    if isinstance(sheet, Monster):
        return max(1, 4 + sheet.hit_dice_sum)
    person, who = m.character, m.options(DieHardOptions).full_con
    fights = who == "fighters" and person.character_class in FIGHTER_TYPES
    con = person.scores.constitution
    return con if fights or (who == "skilled" and person.endurance_skill) else max(1, con // 2)


def ceiling(track: Endurance, m: Moment) -> int:
    return max(0, full(m) - track.worn)


def endurance(track: Endurance, m: Moment) -> int:
    most = full(m)
    return max(-most, most - track.lost)


def is_down(track: Endurance, m: Moment) -> bool:
    return track.lost > 0 and track.lost >= 2 * full(m)


def con_left(track: Endurance, m: Moment) -> int:
    sheet = m.member.sheet
    con = 2 * full(m) if isinstance(sheet, Monster) else m.character.scores.constitution
    return con - track.con_lost


def drain(track: Endurance, points: int, m: Moment) -> Endurance:
    after = track.but(lost=min(track.lost + points, 2 * full(m)), rested=0)
    if is_down(after, m) and not is_down(track, m):
        if m.options(DieHardOptions).when_down == "crawls":
            m.say(events.D5_DOWN)
            return after
        out_for = m.total("D5", "Turns passed out", 1, 6, "low") * TURN
        m.say(events.D5_PASSED_OUT, out=out_for)
        return after.but(out_for=out_for)
    if endurance(after, m) <= 0 < endurance(track, m):
        m.say(events.D4_EXHAUSTED)
    return after


def _wear(track: Endurance, m: Moment) -> Endurance:
    worn = min(track.worn + 1, full(m))
    return track.but(worn=worn, lost=max(track.lost, worn))


def _lose_con(track: Endurance, m: Moment) -> Endurance:
    track = track.but(con_lost=track.con_lost + 1)
    if con_left(track, m) <= 0:
        m.die(events.D7_DIED)
    else:
        m.say(events.D7_DRAINED, con=con_left(track, m))
    return track


def _driven(m: Moment) -> bool:
    return m.options(DieHardOptions).driving_costs_con


def _marches_on_nothing(track: Endurance, m: Moment) -> bool:
    starts_march = m.force_marching and not track.marched_today
    return starts_march and _driven(m) and ceiling(track, m) == 0


def _counts_rounds(track: Endurance, m: Moment) -> bool:
    forced_on = is_down(track, m) and m.activity not in PASSIVE
    return _driven(m) if forced_on else m.activity == "fight"


class EnduranceTracker(Tracker[Endurance]):
    track = Endurance
    sheets = ("character", "monster")

    def condition(self, track: Endurance, m: Moment) -> Condition:
        if track.out_for:
            return "passed-out"
        if is_down(track, m):
            return "down"
        return "exhausted" if endurance(track, m) <= 0 else "fresh"

    def adjust(self, track: Endurance, m: Moment, standing: Standing) -> None:
        if (below := endurance(track, m)) < 0:
            standing.hit += below
            standing.ac -= below
            standing.penalties.append(Penalty("D4", below, "AC, attacks and checks"))
        if track.con_lost and standing.scores:
            con = max(1, standing.scores.constitution - track.con_lost)
            standing.scores = standing.scores.but(constitution=con)

    def hindrance(self, track: Endurance, m: Moment) -> Obstacle | None:
        if track.out_for:
            return Obstacle("D5", "has passed out")
        if is_down(track, m):
            return Obstacle("D5", "is down and can only crawl", forceable=True)
        return None

    def peril(self, track: Endurance, m: Moment, seconds: int) -> Obstacle | None:
        round_ends = track.fought + seconds >= m.round_seconds
        forced_on = is_down(track, m) and _counts_rounds(track, m) and round_ends
        if con_left(track, m) <= 1 and (forced_on or _marches_on_nothing(track, m)):
            return Obstacle("D7", "will lose the last point of CON and die", deadly=True)
        return None

    def begin(self, track: Endurance, m: Moment) -> Endurance:
        if not m.force_marching or track.marched_today:
            return track
        if _marches_on_nothing(track, m):
            track = _lose_con(track, m)
        return track.but(marched_today=True)

    def due(self, track: Endurance, m: Moment) -> int | None:
        if _counts_rounds(track, m):
            return m.round_seconds - track.fought
        if not (m.resting and self.rest_owed(track, m)):
            return track.out_for or None
        rest = min(span for span in (BREATHER, SLEEP, FULL_REST) if span > track.rested)
        return soonest(rest - track.rested, track.out_for or None)

    def spend(self, track: Endurance, m: Moment, seconds: int) -> Endurance:
        if track.last_blow:
            track = track.but(last_blow=0)
        if track.out_for:
            track = track.but(out_for=track.out_for - seconds)
            if not track.out_for:
                m.say(events.D5_WOKE)
        if m.resting:
            return track.but(rested=track.rested + seconds) if self.rest_owed(track, m) else track
        if _counts_rounds(track, m):
            fought = track.fought + seconds
            track = track.but(fought=fought, round_over=fought >= m.round_seconds)
        return track.but(rested=0, winded=track.winded or m.activity == "fight")

    def settle(self, track: Endurance, m: Moment) -> Endurance:
        if track.round_over:
            track = track.but(fought=0, round_over=False)
            driven = is_down(track, m) and _driven(m)
            return _lose_con(track, m) if driven else drain(track, 1, m)
        if track.rested >= BREATHER and track.winded:
            track = _wear(track, m)
            track = track.but(lost=track.worn, winded=False, fought=0)
            m.say(events.D3_BREATHER, endurance=endurance(track, m))
        if track.rested >= SLEEP and track.lost > track.worn:
            track = track.but(lost=track.worn)
            track = track if self.rest_owed(track, m) else track.but(rested=0)
            m.say(events.D6_SLEPT, endurance=endurance(track, m))
        if track.rested >= FULL_REST:
            m.say(events.D3_FULL, endurance=full(m))
            return Endurance(con_lost=max(0, track.con_lost - 1))
        return track

    def struck(self, track: Endurance, m: Moment, damage: int) -> Endurance:
        return track.but(last_blow=damage)

    def healed(self, track: Endurance, m: Moment, hit_points: int) -> Endurance:
        return track.but(last_blow=0)

    def close_day(self, track: Endurance, m: Moment) -> Endurance:
        if not track.marched_today:
            return track
        after = _wear(track, m).but(marched_today=False)
        m.say(events.D6_MARCHED, ceiling=ceiling(after, m))
        if endurance(after, m) <= 0 < endurance(track, m):
            m.say(events.D4_EXHAUSTED)
        return after

    def safe_for(self, track: Endurance, m: Moment) -> int | None:
        if m.force_marching and not track.marched_today:
            return 0
        rounds = (endurance(track, m) - 1) * m.round_seconds - track.fought
        return soonest(
            max(0, rounds) if m.activity == "fight" else None,
            just_before(m.until_dawn, m) if track.marched_today else None,
            # The breather lowers the ceiling, which may leave nothing.
            0 if track.winded and ceiling(track, m) <= 1 else None,
        )

    def rest_owed(self, track: Endurance, m: Moment) -> int:
        if track.worn or track.winded or track.marched_today or track.con_lost:
            return FULL_REST - track.rested
        return SLEEP - track.rested if track.lost else 0
