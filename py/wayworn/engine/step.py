"""From a command to the steps that carry it out."""

from collections.abc import Callable, Generator
from typing import Any

from wayworn import commands as c
from wayworn import map_commands, registry
from wayworn.campaign import HOLD, SETTLE, STOW, Campaign, CheckEncounter, DiceOwed, Feed, Follow
from wayworn.core.model import Frozen, Step
from wayworn.core.rulings import Refusal, Ruling
from wayworn.core.work import finish
from wayworn.dice import Dice, SeededDice, TableDice, Thrown
from wayworn.engine import (
    agenda,
    answers,
    camps,
    configuring,
    groups,
    journey,
    notes,
    orders,
    remainders,
    roster,
    spans,
    stores,
    timers,
)
from wayworn.engine.dismounts import Dismounts
from wayworn.engine.map import orders as map_orders
from wayworn.engine.play import Play
from wayworn.rules.api.action import Action
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.common import events

Outcome = tuple[Campaign, list[Ruling]]
HANDLERS: dict[type[Frozen], Callable[[Play, Any], None]] = {
    c.Pass: spans.pass_time,
    c.Breather: spans.breather,
    c.RestUntilRecovered: spans.rest_until_recovered,
    c.SetClock: spans.set_clock,
    c.SetActivity: orders.set_activity,
    c.EndFight: orders.end_fight,
    c.Mount: orders.mount,
    c.SetScene: journey.set_scene,
    c.SetStores: stores.set_stores,
    c.SetRota: camps.set_rota,
    c.Split: groups.split,
    c.Rejoin: groups.rejoin,
    c.StartTimer: timers.start_timer,
    c.ToggleTimer: timers.toggle_timer,
    c.RemoveTimer: timers.remove_timer,
    c.Light: stores.light,
    c.SetRoute: journey.set_route,
    c.SetPace: journey.set_pace,
    c.FindTheWay: journey.find_the_way,
    map_commands.SetMap: map_orders.set_map,
    map_commands.EditHex: map_orders.edit_hex,
    map_commands.PutAt: map_orders.put_at,
    map_commands.Go: map_orders.go,
    map_commands.Reveal: map_orders.reveal,
    c.SetWeather: journey.set_weather,
    c.NoteSite: notes.note_site,
    c.SetEncounterTables: journey.set_encounter_tables,
    c.PutAwayEncounters: journey.put_away_encounters,
    c.Stay: journey.stay,
    c.Note: notes.note,
    c.Configure: configuring.configure,
    c.AddMembers: roster.add,
    c.EditMember: roster.edit,
    c.Duplicate: roster.duplicate,
    c.Reorder: roster.reorder,
    c.Remove: roster.remove,
    c.LoseWithLoad: roster.lose_with_load,
    c.ChangeHitPoints: roster.change_hit_points,
    c.Restore: roster.restore,
    c.SetOwnActivity: roster.set_own_activity,
    c.Rotate: roster.rotate,
    c.Cope: answers.cope,
}
STEPS: tuple[type[Step], ...] = (PitchCamp, Feed, Follow, CheckEncounter)  # that are commands too
# These edit no load. Stowing afresh for one could change the pace, and so falsify a plan (L2).
LEAVE_STOWAGE = (
    *(c.SetActivity, c.EndFight, c.SetRota, c.SetClock, c.Note, c.NoteSite, c.SetWeather),
    *(c.StartTimer, c.ToggleTimer, c.RemoveTimer, c.SetEncounterTables, c.PutAwayEncounters),
    *(c.SetRoute, c.SetPace, c.FindTheWay, PitchCamp, CheckEncounter),
    *(map_commands.Go, map_commands.Reveal, map_commands.EditHex),
)


def apply(
    campaign: Campaign, command: Frozen, dice: Dice | None = None, *, hides_secrets: bool = False
) -> Outcome:
    """Raises `Refusal` if the rules forbid it. Without `dice`, the campaign's own are used."""
    return finish(applying(campaign, command, dice, hides_secrets=hides_secrets))


def applying(
    campaign: Campaign, command: Frozen, dice: Dice | None = None, *, hides_secrets: bool = False
) -> Generator[int, None, Outcome]:
    """`apply`, a step at a time. It yields the time that it has reached."""
    own = _own_dice(campaign, command)
    play = Play(campaign, dice or own, hides_secrets=hides_secrets)
    hindered = campaign.halt is not None and campaign.halt.kind == "hindered"
    dismounts = Dismounts(play)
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
            start(play, command)
    if not play.rulings and play.agenda[:1] == [HOLD] and _is_as_it_was(play, campaign):
        return campaign, []
    dismounts.announce()
    for now in agenda.run(play):
        dismounts.announce()
        yield now
    if play.now == campaign.now:
        _announce_changes(campaign, play)
    return play.frozen().but(dice_position=own.position), play.rulings


def start(play: Play, command: Frozen) -> None:
    """Whatever an earlier tap left unfinished waits behind the new one."""
    sets_out = isinstance(command, Follow) or (isinstance(command, Action) and command.sets_out)
    play.tapped_at = play.now
    if sets_out:
        taps = remainders.besides_following(play.agenda)
        play.agenda[:] = [step for steps in taps for step in (HOLD, *steps)][1:]
    if play.agenda:
        play.then(HOLD)
    play.change(heeded=())
    actions = registry.actions(play.rules)
    afterwards = (SETTLE,) if sets_out or isinstance(command, LEAVE_STOWAGE) else (SETTLE, STOW)
    if handler := HANDLERS.get(type(command)):
        before = play.frozen()
        handler(play, command)
        if len(play.agenda) <= len(before.agenda) and play.frozen() != before:
            # An edit can bring something due: a shorter gap between checks, say.
            play.then(*afterwards)
    elif isinstance(command, Step) and type(command) in (*STEPS, *actions):
        play.then(command, *afterwards)
    else:
        raise Refusal("C7", "That belongs to a rule set that this campaign does not use.")


def _is_as_it_was(play: Play, before: Campaign) -> bool:
    """A form that is saved unchanged does not even set an unfinished tap aside."""
    return play.frozen().but(agenda=tuple(play.agenda[1:]), heeded=before.heeded) == before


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
    daily = not campaign.settings.daily_rolls_by_app
    by_default = campaign.settings.table_rolls
    by_hand: set[int | None] = {None} if by_default else set()
    for member in campaign.members:
        if by_default if member.table_rolls is None else member.table_rolls:
            by_hand.add(member.id)
    return TableDice(app.seed, app.position, by_hand, given, daily=daily) if by_hand else app
