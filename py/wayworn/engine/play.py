"""A working draft of a campaign. Rules act on it, and views read derived values from it."""

from collections.abc import Callable, Container, Iterator
from copy import copy
from functools import cache
from typing import Any, TypeVar

from wayworn import registry
from wayworn.campaign import Campaign
from wayworn.core.clock import HOUR, day_of, until_dawn
from wayworn.core.model import Options, Step, Track, of_kind, with_kind
from wayworn.core.rulings import Event, Fact, Refusal, Ruling
from wayworn.dice import Dice, ScriptedDice
from wayworn.engine import diaries, lapses, loads, sites, stowage, travel
from wayworn.engine.lineup import Lineup, lineup
from wayworn.party.activity import TRAVEL, Activity
from wayworn.party.group import Group
from wayworn.party.loads import Limits
from wayworn.party.member import Member
from wayworn.party.standing import Condition, Standing, Status, worst
from wayworn.party.supplies import Store
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.rule_set import RuleSet
from wayworn.rules.api.tracker import Tracker, soonest
from wayworn.rules.common import events
from wayworn.settings import Settings
from wayworn.world.calendar import Season
from wayworn.world.figures import Figures
from wayworn.world.lands import Land
from wayworn.world.route import Leg, Travel
from wayworn.world.scene import Scene
from wayworn.world.weather import Weather

T = TypeVar("T", bound=Track)
Switches = TypeVar("Switches", bound=Options)
KEEPS_CAMP = ("rest", "fight")


@cache
def _starting_tracks(rules: tuple[str, ...], sheet: str) -> dict[type, Track]:
    return {each.track: each.track() for each in registry.trackers(rules, sheet)}


@cache
def _mix(names: tuple[str, ...]) -> RuleSet:
    """What the rule sets say between them."""
    sets = registry.rule_sets(names)
    return RuleSet(
        name="mix",
        title="",
        meters_travel=any(each.meters_travel for each in sets),
        any_encumbrance_strains=any(each.any_encumbrance_strains for each in sets),
        old_school=all(each.old_school for each in sets),
        load_encumbers=any(each.load_encumbers for each in sets),
        pacer=next(filter(None, (each.pacer for each in sets)), None),
        load_limits=next(filter(None, (each.load_limits for each in sets)), None),
        healing_die=next(filter(None, (each.healing_die for each in sets)), None),
    )


class Play:
    moves = True  # a forecast of one member leaves the journey to its timeline
    restows = True
    leaves_behind = True  # odds suppose that whoever rests joins in again (C5)

    def __init__(
        self, campaign: Campaign, dice: Dice | None = None, *, hides_secrets: bool = False
    ) -> None:
        self.hides_secrets = hides_secrets
        self.dice = dice or ScriptedDice()
        self.rulings: list[Ruling] = []
        self.closing = False  # the clock says dawn, but the old day's meal is being served
        self.tapped_at: int | None = None  # if this is a new tap, which can still be refused
        self.load(campaign)

    def load(self, campaign: Campaign) -> None:
        """`self.campaign` holds whatever is not copied out here."""
        self.campaign = campaign
        self.now = campaign.now
        self.members = {member.id: member for member in campaign.members}
        self.agenda: list[Step] = list(campaign.agenda)
        self.alarm = campaign.alarm
        self.rules = campaign.settings.rules
        self.round_seconds = campaign.settings.round_seconds
        mix = self._mix = _mix(self.rules)
        self.meters_travel, self.pacer = mix.meters_travel, mix.pacer
        self.any_encumbrance_strains = mix.any_encumbrance_strains
        self.uses_loads = campaign.settings.loads and mix.old_school
        self.load_encumbers = mix.load_encumbers
        self.healing_die = (mix.healing_die or 1) * (campaign.settings.healing and mix.old_school)
        self._options: dict[type, Any] = {type(each): each for each in campaign.settings.options}
        self._lineup: Lineup | None = None

    def frozen(self) -> Campaign:
        return self.campaign.but(
            now=self.now,
            members=tuple(self.members.values()),
            agenda=tuple(self.agenda),
            alarm=self.alarm,
        )

    def draft(self) -> "Play":
        """To try something on, and throw away."""
        return Play(self.frozen())

    def change(self, **changes: Any) -> None:
        self.campaign = self.campaign.but(**changes)

    # Who is doing what. It holds for a whole step, so that party order gives nobody an advantage.

    @property
    def lineup(self) -> Lineup:
        if self._lineup is None:
            self._lineup = lineup(self)
        return self._lineup

    def reset_lineup(self) -> None:
        self._lineup = None

    def keep_lineup(self, lineup: Lineup) -> None:
        """After a change that cannot have altered it."""
        self._lineup = lineup

    def moment(self, who: int) -> Moment:
        return self.lineup.moments[self.member(who).id]

    def moments(self, group: int | None = None) -> list[Moment]:
        """Of those in play, in party order."""
        members = ((m, self.members[m.who]) for m in self.lineup.present)
        return [m for m, member in members if not member.dead and group in (None, member.group)]

    # Reading

    def options(self, kind: type[Switches]) -> Switches:
        found: Switches = self._options.get(kind) or of_kind((), kind)
        return found

    @property
    def settings(self) -> Settings:
        return self.campaign.settings

    @property
    def figures(self) -> Figures:
        return self.settings.figures

    @property
    def weather(self) -> Weather:
        return self.campaign.weather

    @property
    def season(self) -> Season:
        return self.settings.calendar.season_on(day_of(self.now - self.closing))

    def land(self, name: str) -> Land:
        return self.settings.land(name)

    def load_limits(self, m: Moment) -> Limits:
        return self._mix.load_limits(m) if self._mix.load_limits else self.figures.load_limits

    def load_on(self, m: Moment) -> int:
        return loads.load_on(self, m)

    def group(self, group: int) -> Group:
        for found in self.campaign.groups:
            if found.id == group:
                return found
        raise Refusal("C9", "That group has rejoined the party.")

    def member(self, who: int) -> Member:
        if who not in self.members:
            raise Refusal("C7", "That member is no longer in the party.")
        return self.members[who]

    def names(self, ids: Container[int]) -> tuple[str, ...]:
        return tuple(one.name for one in self.members.values() if one.id in ids)

    def track(self, who: int, kind: type[T]) -> T | None:
        member = self.members[who]
        track: Any = _starting_tracks(self.rules, member.sheet.kind).get(kind)
        if track is not None:
            for kept in member.tracks:
                if type(kept) is kind:
                    return kept
        return track  # type: ignore[no-any-return]

    def group_track(self, group: int, kind: type[T]) -> T:
        return of_kind(self.group(group).tracks, kind)

    def tracked(self, who: int) -> Iterator[tuple[Tracker[Any], Any]]:
        """Each track is read as it is reached, since one tracker may change another's."""
        for tracker in registry.trackers(self.rules, self.members[who].sheet.kind):
            yield tracker, self.track(who, tracker.track)

    def condition(self, m: Moment) -> Condition:
        if m.member.dead:
            return "dead"
        condition: Condition = "fresh"
        for tracker, track in self.tracked(m.who):
            if (found := tracker.condition(track, m)) != "fresh":
                condition = worst(condition, found)
        return condition

    def status(self, m: Moment) -> Status:
        condition = self.condition(m)
        if condition == "dead":
            return Status(condition)
        troubles = [one for each, track in self.tracked(m.who) for one in each.troubles(track, m)]
        return Status(condition, ("no hp", *troubles) if self.is_felled(m) else tuple(troubles))

    def is_felled(self, m: Moment) -> bool:
        """At 0 hit points or fewer (C5). No rule takes the last from someone unhurt."""
        if not m.member.damage:
            return False
        standing = self.standing_at(m)
        return standing.hp <= 0 and standing.unit == "hp"

    def standing(self, who: int) -> Standing:
        return self.standing_at(self.moment(who))

    def standing_at(self, m: Moment) -> Standing:
        standing = Standing.unhindered(m.member)
        standing.condition = self.condition(m)
        standing.move = loads.laden_move(m)
        for tracker, track in self.tracked(m.who):
            tracker.adjust(track, m, standing)
        return standing

    def rest_owed(self, m: Moment) -> int:
        return max([0, *(each.rest_owed(track, m) for each, track in self.tracked(m.who))])

    def safe_at_this(self, m: Moment) -> int | None:
        return soonest(*(tracker.safe_for(track, m) for tracker, track in self.tracked(m.who)))

    def safe_for(self, m: Moment) -> int | None:
        """It allows for a march that turns into a forced one before the day is out (J3)."""
        safe, member = self.safe_at_this(m), m.member
        if m.activity != "march" or member.activity or member.is_beast:
            return safe
        group = self.group(member.group)
        ordinary = self.settings.figures.long_day_hours * HOUR - group.travel.marched
        if group.activity == "fly" or m.scene.place == "dungeon" or ordinary <= 0:
            return safe
        if ordinary >= until_dawn(self.now):
            return safe
        draft, later = copy(self), copy(m)
        draft.put_group(group.but(activity="forced-march"))
        draft.keep_lineup(self.lineup)
        later.table, later.activity = draft, "forced-march" if m.mount is None else "march"
        forced = draft.safe_at_this(later)
        return safe if forced is None else soonest(safe, ordinary + forced)

    # Writing

    def each_track(self, m: Moment, hook: Callable[[Tracker[Any], Any, Moment], Track]) -> None:
        """Replaces each of a member's tracks with what the hook makes of it."""
        was_dead = self.members[m.who].dead
        for tracker, track in self.tracked(m.who):
            after = hook(tracker, track, m)
            if after is not track:
                self.put(m.who, after)
            if self.members[m.who].dead and not was_dead:
                return

    def put(self, who: int, track: Track) -> None:
        member = self.members[who]
        self.members[who] = member.but(tracks=with_kind(member.tracks, track))

    def put_group_track(self, group: int, track: Track) -> None:
        old = self.group(group)
        new = old.but(tracks=with_kind(old.tracks, track))
        self.change(groups=tuple(new if one is old else one for one in self.campaign.groups))

    def strike(self, who: int, damage: int) -> None:
        m = self.moment(who)
        if not any(tracker.replaces_hit_points for tracker, _ in self.tracked(who)):
            m.hurt(damage)
        self.each_track(m, lambda tracker, track, m: tracker.struck(track, m, damage))

    def befall(self, who: int, action: Action) -> None:
        """One member's rule acts on another. A forecast works the two out apart."""
        action.perform(self)

    def update(self, member: Member) -> None:
        self.members[member.id] = member

    def set_activity(self, group: int, activity: Activity) -> None:
        before = self.group(group)
        if activity == before.activity:
            return
        before_fight = before.activity if activity == "fight" else "rest"
        self.put_group(before.but(activity=activity, before_fight=before_fight, since=self.now))
        if activity in TRAVEL and before.travel.by_air != (activity == "fly"):
            self.set_travel(group, before.travel.but(by_air=activity == "fly"))
        if activity not in KEEPS_CAMP and before.camp:
            self.put_group(self.group(group).but(camp=None))
            self.record(events.C8_STRUCK, None, {"group": before.name})
        lapses.end_answers(self, group)
        lapses.end_orders_of_past_fights(self)

    def enter_hex(self, group: int, leg: Leg | None) -> None:
        if refusal := travel.overburdened(self, group):
            raise refusal
        travel.enter(self, group, leg)

    def cross_hex(self, group: int, leg: Leg | None, label: str = "") -> None:
        travel.cross_hex(self, group, leg, label)

    def walk_hex(self, group: int, leg: Leg) -> None:
        """With `reach`, it crosses the route's first hex in two parts."""
        travel.walk_hex(self, group, leg)

    def reach(self, group: int, leg: Leg) -> None:
        travel.reach(self, group, leg)

    def scene_on(self, group: int, leg: Leg | None) -> Scene:
        return travel.scene_on(self, self.group(group).scene, leg)

    def has_land(self, name: str) -> bool:
        return any(land.name == name for land in self.settings.lands)

    def note_find(self, group: int, find: str) -> None:
        sites.note_find(self, self.group(group).scene.name, find)

    def set_travel(self, group: int, new: Travel) -> None:
        self.put_group(self.group(group).but(travel=new))

    def set_scene(self, group: int, scene: Scene) -> None:
        old = self.group(group)
        goes_in = scene.place == "dungeon" != old.scene.place
        self.put_group(old.but(scene=scene, went_in=self.now if goes_in else old.went_in))

    def put_group(self, group: Group) -> None:
        group = diaries.kept_up(self.group(group.id), group)
        self.change(
            groups=tuple(group if old.id == group.id else old for old in self.campaign.groups)
        )
        self.reset_lineup()

    def stock(self, store: Store, rations: float) -> bool:
        """Whether the stores are counted, and so have changed."""
        if not self.campaign.stores.counted:
            return False
        self.change(stores=self.campaign.stores.changed(store, rations))
        if rations > 0:
            self.lift_denials()
            stowage.stow(self)
        return True

    def lift_denials(self) -> None:
        """Fresh supplies reopen the question of who goes without."""
        for member in self.members.values():
            if member.food.denied or member.water.denied:
                food, water = member.food.but(denied=False), member.water.but(denied=False)
                self.update(member.but(food=food, water=water))

    def then(self, *steps: Step) -> None:
        self.agenda[:0] = steps

    def record(self, event: Event, who: int | None, facts: dict[str, Fact]) -> None:
        rolls, name = tuple(self.dice.rolled), "" if who is None else self.member(who).name
        self.dice.rolled.clear()
        self.rulings.append(
            Ruling(self.now, event.id, name, rolls, facts, event.pauses, event.secret, who)
        )
        self.alarm = self.alarm or event.pauses
