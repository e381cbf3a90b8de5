"""A campaign while a tap works on it: what is stored, and plain changes to that."""

from collections.abc import Callable, Container, Iterator
from functools import cache
from typing import Any, TypeVar

from wayworn import registry
from wayworn.campaign import Campaign
from wayworn.core.clock import day_of
from wayworn.core.model import Options, Step, Track, of_kind, with_kind
from wayworn.core.rulings import Event, Fact, Refusal, Ruling
from wayworn.dice import Dice, ScriptedDice
from wayworn.engine.diary_keeping import kept_up
from wayworn.party.group import Group
from wayworn.party.member import Member
from wayworn.rules.api.beasts import BeastTracker
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Tracker
from wayworn.settings import Settings
from wayworn.world.calendar import Season
from wayworn.world.figures import Figures
from wayworn.world.lands import Land
from wayworn.world.route import Travel
from wayworn.world.scene import Scene
from wayworn.world.weather import Weather

T = TypeVar("T", bound=Track)
Switches = TypeVar("Switches", bound=Options)


@cache
def _starting_tracks(rules: tuple[str, ...], sheet: str) -> dict[type, Track]:
    return {each.track: each.track() for each in registry.trackers(rules, sheet)}


class Draft:
    # A forecast turns these off, for what it supposes or works out elsewhere.
    moves = True  # the groups cover ground, and each day opens with its weather
    restows = True
    leaves_behind = True  # those who rest while their group travels (C5)
    keeps_finds = True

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
        self.campaign, settings = campaign, campaign.settings
        self.now = campaign.now
        self.members = {member.id: member for member in campaign.members}
        self.agenda: list[Step] = list(campaign.agenda)
        self.alarm = campaign.alarm
        self.rules = settings.rules
        self.round_seconds = settings.round_seconds
        self.way, self.loads = registry.way(self.rules), registry.loads(self.rules)
        self.uses_loads = settings.loads and self.loads.weighs
        self.healing_die = registry.healing_die(self.rules) * settings.healing
        self._options: dict[type, Any] = {type(each): each for each in settings.options}
        self.reset_lineup()

    def reset_lineup(self) -> None:
        """Whatever was worked out about who is doing what no longer holds."""

    def frozen(self) -> Campaign:
        return self.campaign.but(
            now=self.now,
            members=tuple(self.members.values()),
            agenda=tuple(self.agenda),
            alarm=self.alarm,
        )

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
        """As the rules feel it (J4)."""
        weather = self.campaign.weather
        return weather if self.settings.weather_effects else weather.but(effects=())

    @property
    def season(self) -> Season:
        return self.settings.calendar.season_on(day_of(self.now - self.closing))

    @property
    def is_light(self) -> bool:
        return self.settings.calendar.is_light(self.now)

    def until_light_changes(self) -> int:
        calendar, now = self.settings.calendar, self.now
        return (calendar.sun_at(now)[1] if self.is_light else calendar.next_sunrise(now)) - now

    def land(self, name: str) -> Land:
        return self.settings.land(name)

    def has_land(self, name: str) -> bool:
        return any(land.name == name for land in self.settings.lands)

    def group(self, group: int) -> Group:
        for found in self.campaign.groups:
            if found.id == group:
                return found
        raise Refusal("C9", "That group has rejoined the party.")

    def member(self, who: int) -> Member:
        if who not in self.members:
            raise Refusal("C7", "That member is no longer in the party.")
        return self.members[who]

    def name_of(self, m: Moment) -> str:
        return self.member(m.who).name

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

    def tracked_as_beast(self, who: int) -> Iterator[tuple[BeastTracker[Any], Any]]:
        for tracker in registry.beast_trackers(self.rules, self.members[who].sheet.kind):
            yield tracker, self.track(who, tracker.track)

    # Writing

    def change(self, **changes: Any) -> None:
        self.campaign = self.campaign.but(**changes)

    def update(self, member: Member) -> None:
        self.members[member.id] = member

    def put(self, who: int, track: Track) -> None:
        member = self.members[who]
        self.members[who] = member.but(tracks=with_kind(member.tracks, track))

    def each_track(self, m: Moment, hook: Callable[[Tracker[Any], Any, Moment], Track]) -> None:
        """Replaces each of a member's tracks with what the hook makes of it."""
        was_dead = self.members[m.who].dead
        for tracker, track in self.tracked(m.who):
            after = hook(tracker, track, m)
            if after is not track:
                self.put(m.who, after)
            if self.members[m.who].dead and not was_dead:
                return

    def put_group_track(self, group: int, track: Track) -> None:
        old = self.group(group)
        new = old.but(tracks=with_kind(old.tracks, track))
        self.change(groups=tuple(new if one is old else one for one in self.campaign.groups))

    def put_group(self, group: Group) -> None:
        group = kept_up(self.group(group.id), group)
        self.change(
            groups=tuple(group if old.id == group.id else old for old in self.campaign.groups)
        )
        self.reset_lineup()

    def set_travel(self, group: int, new: Travel) -> None:
        self.put_group(self.group(group).but(travel=new))

    def set_scene(self, group: int, scene: Scene) -> None:
        old = self.group(group)
        goes_in = scene.place == "dungeon" != old.scene.place
        self.put_group(old.but(scene=scene, went_in=self.now if goes_in else old.went_in))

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
        if event.apart and facts["group"] != self.group(0).name:  # No two groups share a name.
            facts["apart"] = True
        if who is not None and not event.gist and self.member(who).sheet.kind == "monster":
            facts["foe"] = True  # A gist may be told of friends and foes at once.
        self.rulings.append(
            Ruling(self.now, event.id, name, rolls, facts, event.pauses, event.secret, who)
        )
        self.alarm = self.alarm or event.pauses
