"""From a command to the steps that carry it out."""

from collections.abc import Callable
from typing import Any

from wayworn import commands as c
from wayworn import events
from wayworn.campaign import HOLD, SETTLE, Campaign, DiceOwed, Feed
from wayworn.dice import Dice, SeededDice, TableDice, Thrown
from wayworn.engine import agenda, answers, itinerary, orders, remainders, roster
from wayworn.engine.play import Play
from wayworn.model import Frozen, Step
from wayworn.registry import rule_sets
from wayworn.rules.api.action import Action
from wayworn.rules.api.steps import PitchCamp
from wayworn.rulings import Refusal, Ruling

HANDLERS: dict[type[Frozen], Callable[[Play, Any], None]] = {
    c.Pass: orders.pass_time,
    c.Breather: orders.breather,
    c.RestUntilRecovered: orders.rest_until_recovered,
    c.RideToLimit: orders.ride_to_limit,
    c.SetClock: orders.set_clock,
    c.SetActivity: orders.set_activity,
    c.EndFight: orders.end_fight,
    c.Mount: orders.mount,
    c.SetScene: orders.set_scene,
    c.SetStores: orders.set_stores,
    c.SetRota: orders.set_rota,
    c.Split: orders.split,
    c.Rejoin: orders.rejoin,
    c.StartTimer: orders.start_timer,
    c.ToggleTimer: orders.toggle_timer,
    c.RemoveTimer: orders.remove_timer,
    c.SetRoute: orders.set_route,
    c.TravelLeg: itinerary.travel_leg,
    c.Note: orders.note,
    c.Configure: orders.configure,
    c.AddMembers: roster.add,
    c.EditMember: roster.edit,
    c.Duplicate: roster.duplicate,
    c.Reorder: roster.reorder,
    c.Remove: roster.remove,
    c.ChangeHitPoints: roster.change_hit_points,
    c.Restore: roster.restore,
    c.SetOwnActivity: roster.set_own_activity,
    c.Rotate: roster.rotate,
    c.Cope: answers.cope,
}


def apply(
    campaign: Campaign, command: Frozen, dice: Dice | None = None, *, hides_secrets: bool = False
) -> tuple[Campaign, list[Ruling]]:
    """Raises `Refusal` if the rules forbid it. Without `dice`, the campaign's own are used."""
    own = _own_dice(campaign, command)
    play = Play(campaign, dice or own, hides_secrets=hides_secrets)
    hindered = campaign.halt is not None and campaign.halt.kind == "hindered"
    match command:
        case c.EnterRolls():
            pass
        case c.GoOn():
            answers.go_on(play)
        case c.Stop():
            answers.stop(play)
        case c.GoWithout():
            answers.go_without(play, command)
        case c.Cope() if hindered:
            answers.cope(play, command)
        case _:
            _start(play, command)
    agenda.run(play)
    if play.now == campaign.now:
        _announce_changes(campaign, play)
    return play.frozen().but(dice_position=own.position), play.rulings


def _start(play: Play, command: Frozen) -> None:
    """Whatever an earlier tap left unfinished waits behind the new one."""
    sets_out = isinstance(command, c.TravelLeg) or (
        isinstance(command, Action) and command.sets_out
    )
    if sets_out and any(map(remainders.is_travel, remainders.split(play.agenda))):
        raise Refusal("C11", "Some travel is unfinished. Carry on with it, or stop here, first.")
    if play.agenda:
        play.then(HOLD)
    play.change(heeded=())
    actions = [action for rules in rule_sets(play.rules) for action in rules.actions]
    if handler := HANDLERS.get(type(command)):
        held = len(play.agenda)
        handler(play, command)
        if len(play.agenda) <= held:
            # An edit can bring something due: a shorter gap between checks, say.
            play.then(SETTLE)
    elif isinstance(command, Step) and type(command) in (PitchCamp, Feed, *actions):
        play.then(command, SETTLE)
    else:
        raise Refusal("C7", "That belongs to a rule set that this campaign does not use.")


def _announce_changes(before: Campaign, play: Play) -> None:
    """An edit can change a condition where no rule has its say: picking up a shield, say."""
    told = {one.member for one in play.rulings if one.kind.about or one.grave}
    same_rules, was = before.settings == play.campaign.settings, Play(before)
    for old in before.members:
        new = play.members.get(old.id)
        if new and old.id not in told and not (same_rules and new is old):
            m = play.moment(old.id)
            if (condition := play.condition(m)) != was.condition(was.moment(old.id)):
                m.say(events.C7_CHANGED, condition=condition.replace("-", " "))


def _own_dice(campaign: Campaign, command: Frozen) -> SeededDice:
    app = SeededDice(campaign.seed, campaign.dice_position)
    given: list[Thrown] = []
    if isinstance(campaign.halt, DiceOwed):
        if not isinstance(command, c.EnterRolls):
            raise Refusal("C3", "Some rolls are owed first.")
        given = answers.thrown(campaign.halt, command, app)
    elif isinstance(command, c.EnterRolls):
        raise Refusal("C3", "No roll is owed.")
    by_default = campaign.settings.table_rolls
    by_hand: set[int | None] = {None} if by_default else set()
    for member in campaign.members:
        if by_default if member.table_rolls is None else member.table_rolls:
            by_hand.add(member.id)
    return TableDice(app.seed, app.position, by_hand, given) if by_hand else app
