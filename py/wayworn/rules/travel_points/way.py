"""Following a route hex by hex, camping rather than spend more than the pace allows."""

from wayworn.core.clock import DAY, counted, until_dawn
from wayworn.core.model import Step
from wayworn.core.rulings import Refusal
from wayworn.party.group import Group
from wayworn.rules.api.steps import Wait
from wayworn.rules.api.table import Reading, Table
from wayworn.rules.common.loads import BX_LIMITS, CoinLoads
from wayworn.rules.common.ways import ByTheHex
from wayworn.rules.travel_points.points import POINT, afford, budget
from wayworn.rules.travel_points.tables import points_to_cross
from wayworn.rules.travel_points.travel import Cross
from wayworn.world.route import MOST_PUSH, Leg


class PointsWay(ByTheHex):
    loads = CoinLoads(BX_LIMITS)
    has_allowance = True
    pushes = ("steady", *(f"pushed {counted(n, 'point')} a day" for n in range(1, MOST_PUSH + 1)))
    assumption = "Nobody searches, forages or hunts."

    def totals(self, table: Table, group: int) -> dict[str, str]:
        return {"Debt": counted(budget(table, group).ledger.overspent, "point")}

    def step_cost(self, table: Reading, group: Group, leg: Leg) -> float | None:
        cost = points_to_cross(table.land(leg.land))
        return cost if cost <= 2 * budget(table, group.id).daily else None

    def next_steps(self, draft: Table, group: int) -> list[Step]:
        travel, activity = draft.group(group).travel, draft.group(group).activity
        (leg,) = draft.legs_ahead(group, 1)
        cost = points_to_cross(draft.land(leg.land))
        draft.set_scene(group, draft.scene_on(group, leg))
        day = budget(draft, group)
        if not day.daily:
            afford(draft, day, cost)  # which says who is at fault
        # A hex that costs more than a whole day has is crossed on a fresh one, into debt.
        fresh = not (day.ledger.spent or day.ledger.debt) and cost > day.daily + travel.push
        allowed = (
            day.limit_left
            if fresh
            else min(day.limit_left, day.total + travel.push - day.ledger.spent)
        )
        if cost <= allowed and (cost * POINT <= until_dawn(draft.now) or not draft.now % DAY):
            muster = Wait(seconds=0, activity=activity, group=group)
            return [muster, Cross(group=group, land=travel.route[0].land, label=leg.label)]
        if cost > 2 * day.daily:
            points = counted(cost, "point")
            raise Refusal("P3", f"It costs {points}, and the party has only {day.daily} a day.")
        return []
