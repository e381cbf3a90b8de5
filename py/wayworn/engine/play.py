"""A working draft of a campaign. Rules act on it, and views read derived values from it."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar

from wayworn import registry
from wayworn.campaign import Campaign, Traveller
from wayworn.dice import Dice, ScriptedDice
from wayworn.engine.cast import Cast, cast
from wayworn.model import Frozen
from wayworn.party.activity import Activity
from wayworn.party.member import Member
from wayworn.party.scene import Group, Scene
from wayworn.party.standing import Condition, Standing, worst
from wayworn.party.supplies import Store
from wayworn.rules.base import Tracker
from wayworn.rules.moment import Moment
from wayworn.rulings import Fact, Refusal, Ruling

T = TypeVar("T", bound=Frozen)
BREAKS_CAMP = ("march", "forced-march", "fly")


@cache
def _starting(kind: Callable[[], Any]) -> Any:
    return kind()


@cache
def _starting_tracks(rules: tuple[str, ...], sheet: str) -> dict[type, Frozen]:
    return {each.track: each.track() for each in registry.trackers(rules, sheet)}


class Play:
    def __init__(self, campaign: Campaign, dice: Dice | None = None) -> None:
        self.dice = dice or ScriptedDice()
        self.rulings: list[Ruling] = []
        self.load(campaign)

    def load(self, campaign: Campaign) -> None:
        """`self.campaign` holds whatever is not copied out here."""
        self.campaign = campaign
        self.now = campaign.now
        self.members = {member.id: member for member in campaign.members}
        self.agenda: list[Frozen] = list(campaign.agenda)
        self.alarm = campaign.alarm
        self.rules = campaign.settings.rules
        self.round_seconds = campaign.settings.round_seconds
        self.meters_travel = any(each.meters_travel for each in registry.rule_sets(self.rules))
        self._options: dict[type, Any] = {type(each): each for each in campaign.settings.options}
        self._cast: Cast | None = None

    def frozen(self) -> Campaign:
        return self.campaign.but(
            now=self.now,
            members=tuple(self.members.values()),
            agenda=tuple(self.agenda),
            alarm=self.alarm,
        )

    def change(self, **changes: Any) -> None:
        self.campaign = self.campaign.but(**changes)

    # Who is doing what. It holds for a whole step, so that party order gives nobody an advantage.

    @property
    def cast(self) -> Cast:
        if self._cast is None:
            self._cast = cast(self, self.campaign, list(self.members.values()))
        return self._cast

    def recast(self) -> None:
        self._cast = None

    def moment(self, who: int) -> Moment:
        return self.cast.moments[self.member(who).id]

    def moments(self, group: int | None = None) -> list[Moment]:
        """Of those in play, in party order."""
        members = ((m, self.members[m.who]) for m in self.cast.present)
        return [m for m, member in members if not member.dead and group in (None, member.group)]

    # Reading

    def options(self, kind: type[T]) -> T:
        found: T = self._options.get(kind) or _starting(kind)
        return found

    def group(self, group: int) -> Group:
        for found in self.campaign.groups:
            if found.id == group:
                return found
        raise Refusal("C9", "That group has rejoined the party.")

    def member(self, who: int) -> Traveller:
        if who not in self.members:
            raise Refusal("C7", "That member is no longer in the party.")
        return self.members[who]

    def track(self, who: int, kind: type[T]) -> T | None:
        member = self.members[who]
        track: Any = _starting_tracks(self.rules, member.sheet.kind).get(kind)
        if track is not None:
            for kept in member.tracks:
                if type(kept) is kind:
                    return kept
        return track  # type: ignore[no-any-return]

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

    def standing(self, who: int) -> Standing:
        m = self.moment(who)
        standing = Standing.unhindered(m.member)
        standing.condition = self.condition(m)
        for tracker, track in self.tracked(who):
            tracker.adjust(track, m, standing)
        return standing

    def rest_owed(self, m: Moment) -> int:
        return max([0, *(each.rest_owed(track, m) for each, track in self.tracked(m.who))])

    def safe_for(self, m: Moment) -> int | None:
        spans = (tracker.safe_for(track, m) for tracker, track in self.tracked(m.who))
        return min((span for span in spans if span is not None), default=None)

    # Writing

    def each_track(self, m: Moment, hook: str, *arguments: int) -> None:
        """Runs one of `Tracker`'s track-returning hooks over a member's tracks."""
        was_dead = self.members[m.who].dead
        for tracker, track in self.tracked(m.who):
            after = getattr(tracker, hook)(track, m, *arguments)
            if after is not track:
                self.put(m.who, after)
            if self.members[m.who].dead and not was_dead:
                return

    def put(self, who: int, track: Frozen) -> None:
        member, kind = self.members[who], type(track)
        tracks = [kept for kept in member.tracks if type(kept) is not kind]
        if track != _starting(kind):
            tracks.append(track)
            tracks.sort(key=lambda kept: type(kept).__name__)
        self.members[who] = member.but(tracks=tuple(tracks))

    def update(self, member: Member) -> None:
        assert isinstance(member, Traveller)
        self.members[member.id] = member

    def set_activity(self, group: int, activity: Activity) -> None:
        before = self.group(group)
        if activity == before.activity:
            return
        before_fight = before.activity if activity == "fight" else "rest"
        self.put_group(before.but(activity=activity, before_fight=before_fight, since=self.now))
        if activity in BREAKS_CAMP:
            self.change(camp=None)
        for member in self.members.values():
            # Being forced to fight for one's life is no consent to the march that follows.
            if member.group == group and member.coping == "force":
                self.update(member.but(coping=None))

    def set_scene(self, group: int, scene: Scene) -> None:
        self.put_group(self.group(group).but(scene=scene))

    def put_group(self, group: Group) -> None:
        self.change(
            groups=tuple(group if old.id == group.id else old for old in self.campaign.groups)
        )
        self.recast()

    def stock(self, store: Store, rations: float) -> None:
        if self.campaign.stores.counted:
            self.change(stores=self.campaign.stores.changed(store, rations))
            if rations > 0:
                self.lift_denials()

    def lift_denials(self) -> None:
        """Fresh supplies reopen the question of who goes without."""
        for member in self.members.values():
            if member.food.denied or member.water.denied:
                food, water = member.food.but(denied=False), member.water.but(denied=False)
                self.update(member.but(food=food, water=water))

    def then(self, *steps: Frozen) -> None:
        self.agenda[:0] = steps

    def record(
        self, event: str, who: str, facts: dict[str, Fact], *, grave: bool, secret: bool
    ) -> None:
        rolls = tuple(self.dice.rolled)
        self.dice.rolled.clear()
        self.rulings.append(Ruling(self.now, event, who, rolls, facts, grave, secret))
        self.alarm = self.alarm or grave
