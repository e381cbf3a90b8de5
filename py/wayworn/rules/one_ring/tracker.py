"""What time does to a hero (T2, T4, T7)."""

from wayworn.clock import HOUR
from wayworn.party.activity import PASSIVE
from wayworn.party.standing import Condition
from wayworn.rules.base import Obstacle, Tracker, soonest
from wayworn.rules.moment import Moment
from wayworn.rules.one_ring import harm, rests
from wayworn.rules.one_ring.hero import HeroTrack, endurance, is_weary, tell_decline, with_endurance


class HeroTracker(Tracker[HeroTrack]):
    track = HeroTrack
    sheets = ("character",)

    def condition(self, track: HeroTrack, m: Moment) -> Condition:
        if endurance(track, m) == 0:
            return "unconscious"
        return "weary" if is_weary(track, m) else "fresh"

    def hindrance(self, track: HeroTrack, m: Moment) -> Obstacle | None:
        return Obstacle("T2", "is unconscious") if endurance(track, m) == 0 else None

    def peril(self, track: HeroTrack, m: Moment, seconds: int) -> Obstacle | None:
        if 0 < track.dies_in <= seconds:
            return Obstacle("T7", "is Dying, and will die unless treated now", deadly=True)
        return None

    def begin(self, track: HeroTrack, m: Moment) -> HeroTrack:
        others = m.table.group(m.member.group).activity
        # A mount does not spare its rider the long hours.
        forced = (m.member.activity or others) == "forced-march" and m.activity not in PASSIVE
        if forced and not track.forced_today:
            track = track.but(forced_today=True)
        fighting = "fight" in (m.activity, others)
        if track.wound_is_light and not fighting:
            m.say("T7.healed")
            # One who lay senseless with the Wound starts to wake now.
            track = self.settle(harm.unwounded(track), m)
        if track.rest and not (m.resting or m.on_watch):
            track = rests.cut_short(track, m)
        return track

    def due(self, track: HeroTrack, m: Moment) -> int | None:
        rest = track.rest.left if track.rest else None
        return soonest(track.wakes_in or None, track.dies_in or None, rest)

    def spend(self, track: HeroTrack, m: Moment, seconds: int) -> HeroTrack:
        if track.dies_in == seconds:
            m.die("T7.died")
            return track.but(dies_in=0, rest=None)
        if track.wakes_in == seconds:
            m.say("T2.woke")
            track = with_endurance(track, 1, m)
        return track.but(
            dies_in=max(0, track.dies_in - seconds),
            wakes_in=max(0, track.wakes_in - seconds),
            rest=track.rest and track.rest.but(left=track.rest.left - seconds),
        )

    def settle(self, track: HeroTrack, m: Moment) -> HeroTrack:
        if track.rest and not track.rest.left:
            track = rests.finish(track, track.rest, m)
        if endurance(track, m):
            return track.but(wakes_in=0) if track.wakes_in else track
        if track.wakes_in or track.wounded or track.dies_in:
            return track
        return track.but(wakes_in=HOUR)

    def camp(self, track: HeroTrack, m: Moment, seconds: int) -> HeroTrack:
        return rests.sleep(track, m, seconds) if seconds >= rests.LENGTH["prolonged"] else track

    def close_day(self, track: HeroTrack, m: Moment) -> HeroTrack:
        track = track.but(rests_today=(), rest=track.rest and track.rest.but(charged=False))
        if track.forced_today:
            m.say("T5.forced")
            after = track.but(fatigue=track.fatigue + 1, forced_today=False)
            track = tell_decline(track, after, m)
        if track.wound_days == 1:
            m.say("T7.healed")
            track = harm.unwounded(track)
        track = track.but(wound_days=max(0, track.wound_days - 1))
        return harm.suffer(track, "poison", track.poison, m) if track.poison else track

    def restore(self, track: HeroTrack, m: Moment) -> HeroTrack:
        return harm.unwounded(track).but(lost=0, fatigue=0, wakes_in=0, dies_in=0, poison=None)

    def rest_owed(self, track: HeroTrack, m: Moment) -> int:
        return max(track.wakes_in, track.rest.left if track.rest else 0)
