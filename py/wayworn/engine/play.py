"""A draft that rules can act on: the engine's side of `rules.api.table.Table`."""

from wayworn.core.model import Step
from wayworn.core.rulings import Refusal
from wayworn.engine import activities, arrivals, hold_ups, road, sites, stowage, travel
from wayworn.engine.map import veering
from wayworn.engine.view import View
from wayworn.party.activity import Activity
from wayworn.party.supplies import Store
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Moment
from wayworn.world.route import Leg, Route
from wayworn.world.scene import Scene


class Play(View):
    def befall(self, who: int, step: Step) -> None:
        assert isinstance(step, Action)
        step.perform(self)

    def strike(self, who: int, damage: int) -> None:
        m = self.moment(who)
        if not any(tracker.own_points for tracker, _ in self.tracked(who)):
            m.hurt(damage)
        self.each_track(m, lambda tracker, track, m: tracker.struck(track, m, damage))

    def heal(self, m: Moment, points: int) -> None:
        m.hurt(-points)
        self.each_track(m, lambda tracker, track, m: tracker.healed(track, m, points))

    def set_activity(self, group: int, activity: Activity) -> None:
        activities.take_up(self, group, activity)

    def safe_times(self, group: int, doing: Activity | None = None) -> list[tuple[int, str]]:
        return road.safe_times(self, group, doing)

    def forgive_limits(self) -> None:
        grave = [one for one in self.rulings if one.grave and one.at == self.now]
        if grave and all(one.kind.at_limit for one in grave):
            self.alarm = False

    def enter_hex(self, group: int, leg: Leg | None) -> None:
        if self.group(group).travel.leg_aboard:
            raise Refusal("J8", "The next leg is aboard. Travel it, or take it off the route.")
        by_water = hold_ups.stranded(self, self.group(group), leg)
        if refusal := by_water or hold_ups.overburdened(self, group):
            raise refusal
        travel.enter(self, group, leg)
        self.set_travel(group, self.group(group).travel.but(has_set_out=True))

    def legs_ahead(self, group: int, most: int) -> Route:
        return veering.true_route(self, group, most)

    def cross_hex(self, group: int, leg: Leg | None, label: str = "") -> None:
        travel.cross_hex(self, group, leg, label)

    def walk_hex(self, group: int, leg: Leg) -> None:
        """With `reach`, it crosses the route's first hex in two parts."""
        travel.walk_hex(self, group, leg)

    def reach(self, group: int, leg: Leg) -> None:
        arrivals.reach(self, group, leg)

    def scene_on(self, group: int, leg: Leg | None) -> Scene:
        return road.scene_on(self, self.group(group).scene, leg)

    def note_find(self, group: int, find: str) -> None:
        sites.note_find(self, self.group(group).scene.name, find)

    def stock(self, store: Store, rations: float) -> bool:
        """Whether the stores are counted, and so have changed."""
        if not self.campaign.stores.counted:
            return False
        rations = rations if self.keeps_finds else min(rations, 0)
        self.change(stores=self.campaign.stores.changed(store, rations))
        if rations > 0:
            self.lift_denials()
            stowage.stow(self)
        return True
