"""What time does to a hero (T2, T4, T7)."""

from collections.abc import Iterable

from wayworn.core.clock import DAY, HOUR
from wayworn.party.activity import PASSIVE
from wayworn.party.standing import Condition, Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Obstacle, Tracker, just_before, soonest
from wayworn.rules.one_ring import events, harm, rests
from wayworn.rules.one_ring.hero import HeroTrack, endurance, is_weary, tell_decline, with_endurance
from wayworn.rules.one_ring.sheet import Hero


class HeroTracker(Tracker[HeroTrack]):
    track = HeroTrack
    sheets = ("character",)
    own_points = "Endurance"

    def condition(self, track: HeroTrack, m: Moment) -> Condition:
        if endurance(track, m) == 0:
            return "unconscious"
        return "weary" if is_weary(track, m) else "fresh"

    def troubles(self, track: HeroTrack, m: Moment) -> Iterable[str]:
        states = {
            "Dying": track.dies_in,
            "Wounded": track.wounded,
            "poisoned": track.poison,
            f"Fatigue {track.fatigue}": track.fatigue,
        }
        return [words for words, holds in states.items() if holds]

    def adjust(self, track: HeroTrack, m: Moment, standing: Standing) -> None:
        standing.hp, standing.max_hp = endurance(track, m), m.part(Hero).endurance

    def hindrance(self, track: HeroTrack, m: Moment) -> Obstacle | None:
        return Obstacle("T2", "is unconscious") if endurance(track, m) == 0 else None

    def peril(self, track: HeroTrack, m: Moment, seconds: int) -> Obstacle | None:
        if 0 < track.dies_in <= seconds:
            return Obstacle("T7", "is Dying, and will die unless treated now", deadly=True)
        return None

    def begin(self, track: HeroTrack, m: Moment) -> HeroTrack:
        if _is_forced(m) and not (track.forced_today or track.forced_day_left):
            track = track.but(forced_today=True, forced_day_left=DAY)
        fighting = "fight" in (m.activity, m.group_activity)
        if track.wound_is_light and not fighting:
            m.say(events.T7_HEALED)
            # One who lay senseless with the Wound starts to wake now.
            track = self.settle(harm.unwounded(track), m)
        return rests.set_out(track, m)

    def due(self, track: HeroTrack, m: Moment) -> int | None:
        under_way = (track.short_rest, track.prolonged_rest)
        spans = [rest.left for rest in under_way if rest and rests.runs(rest, m)]
        return soonest(
            track.wakes_in or None, track.dies_in or None, track.forced_day_left or None, *spans
        )

    def spend(self, track: HeroTrack, m: Moment, seconds: int) -> HeroTrack:
        if track.dies_in == seconds:
            m.die(events.T7_DIED)
            return track.but(dies_in=0, short_rest=None, prolonged_rest=None, forced_day_left=0)
        if track.wakes_in == seconds:
            m.say(events.T2_WOKE)
            track = with_endurance(track, 1, m)
        for length in rests.LENGTH:
            if (rest := track.rest(length)) and rests.runs(rest, m):
                track = track.with_rest(length, rest.but(left=rest.left - seconds))
        return track.but(
            dies_in=max(0, track.dies_in - seconds),
            wakes_in=max(0, track.wakes_in - seconds),
            forced_day_left=max(0, track.forced_day_left - seconds),
        )

    def settle(self, track: HeroTrack, m: Moment) -> HeroTrack:
        for length in rests.LENGTH:
            if (rest := track.rest(length)) and not rest.left:
                track = rests.finish(track, length, rest, m)
        if endurance(track, m):
            return track.but(wakes_in=0) if track.wakes_in else track
        if track.wakes_in or track.wounded or track.dies_in:
            return track
        return track.but(wakes_in=HOUR)

    def camp(self, track: HeroTrack, m: Moment, seconds: int) -> HeroTrack:
        return rests.sleep(track, seconds) if seconds >= rests.NIGHT else track

    def struck(self, track: HeroTrack, m: Moment, damage: int) -> HeroTrack:
        after = with_endurance(track, endurance(track, m) - damage, m)
        return self.settle(tell_decline(track, after, m), m)

    def close_day(self, track: HeroTrack, m: Moment) -> HeroTrack:
        for length in rests.LENGTH:
            if rest := track.rest(length):
                track = track.with_rest(length, rest.but(charged=False))
        track = track.but(rests_today=(), forced_day_left=track.forced_day_left * _is_forced(m))
        if track.forced_today:
            m.say(events.T5_FORCED)
            after = track.but(fatigue=track.fatigue + 1, forced_today=False)
            track = tell_decline(track, after, m)
        if track.wound_days == 1 and not track.dies_in:
            m.say(events.T7_HEALED)
            track = harm.unwounded(track)
        elif track.wound_days and not track.dies_in:
            track = track.but(wound_days=track.wound_days - 1)
        return harm.suffer(track, "poison", track.poison, m) if track.poison else track

    def restore(self, track: HeroTrack, m: Moment) -> HeroTrack:
        return harm.unwounded(track).but(lost=0, fatigue=0, wakes_in=0, dies_in=0, poison=None)

    def safe_for(self, track: HeroTrack, m: Moment) -> int | None:
        if _is_forced(m) and not track.forced_today:
            return 0
        at_dawn = m.until_dawn if track.forced_today or track.poison else None
        return just_before(soonest(track.dies_in or None, at_dawn), m)

    def rest_owed(self, track: HeroTrack, m: Moment) -> int:
        under_way = (track.short_rest, track.prolonged_rest)
        declared = (rest.left for rest in under_way if rest and rest.how == "declared")
        return max(track.wakes_in, rests.until_of_use(track, m), *declared)


def _is_forced(m: Moment) -> bool:
    """A mount does not spare its rider the long hours."""
    doing = m.member.activity or m.group_doing
    return doing == "forced-march" and m.activity not in PASSIVE
