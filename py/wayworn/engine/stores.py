"""Commands about the stores (C6, L2, L5)."""

from wayworn import commands as c
from wayworn.campaign import MOST_TIMERS, Timer
from wayworn.core.clock import HOUR
from wayworn.core.rulings import Refusal
from wayworn.engine.meals import STORES
from wayworn.engine.play import Play
from wayworn.engine.timers import TORCH
from wayworn.party.group import Group
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events


def set_stores(play: Play, command: c.SetStores) -> None:
    old, new = play.campaign.stores, command.stores
    play.group(new.carrier)
    if new == old:
        return
    if new.water != old.water and new.skins == old.skins:
        new = new.but(skins=max(old.skins, new.water))
    play.change(stores=new)
    play.lift_denials()
    rations = STORES if old.counted and new.counted else ()
    found = new.treasure - old.treasure
    changes = [
        f"{name} {_amount(getattr(new, name))} (was {_amount(getattr(old, name))})"
        for name in (*rations, "torches", "oil")
        if getattr(new, name) != getattr(old, name)
    ]
    if found < 0:
        weight = play.loads.in_words
        changes.append(f"treasure {weight(new.treasure)} (was {weight(old.treasure)})")
    if command.stores.skins != old.skins:
        changes.append(f"the skins hold {_amount(new.skins)} (was {_amount(old.skins)})")
    changes += [f"carried by {play.group(new.carrier).called}"] * (new.carrier != old.carrier)
    if new.counted and not old.counted:
        Voice(play).say(events.C6_COUNTED, food=new.food, water=new.water, fodder=new.fodder)
    elif old.counted and not new.counted:
        Voice(play).say(events.C6_UNCOUNTED)
    if found > 0 and play.loads.in_pounds:
        Voice(play).say(events.L2_FOUND_POUNDS, pounds=found / 10, held=new.treasure / 10)
    elif found > 0:
        Voice(play).say(events.L2_FOUND, coins=found, held=new.treasure)
    if changes:
        Voice(play).say(events.C6_RESTOCKED, changes=", ".join(changes))


def _amount(held: float | None) -> str:
    return "uncounted" if held is None else f"{held:,.10g}"


def light(play: Play, command: c.Light) -> None:
    flask = play.loads.flask_hours * HOUR
    store, seconds = ("torches", TORCH) if command.what == "torch" else ("oil", flask)
    held, name = getattr(play.campaign.stores, store), command.what.capitalize()
    if held == 0:
        raise Refusal(
            "L5", "There are no torches left." if store == "torches" else "There is no oil left."
        )
    if len(play.campaign.timers) >= MOST_TIMERS:
        raise Refusal("C10", f"At most {MOST_TIMERS} timers run at once.")
    if held:
        play.change(stores=play.campaign.stores.but(**{store: held - 1}))
    group = play.group(command.group)
    bearer = command.bearer if isinstance(command.bearer, int) else None
    if command.bearer == "last":
        bearer = last_bearer(play, group)
    play.put_group(group.but(light_bearer=bearer))
    timer = Timer(
        name=name, left=seconds, light=True, lit_as=command.what, bearer=bearer, group=group.id
    )
    play.change(timers=(*play.campaign.timers, timer))
    left = f"{store.capitalize()} left: {held - 1}." if held else ""
    Voice(play, bearer).say(events.L5_LIT, name=name, left=left)


def last_bearer(play: Play, group: Group) -> int | None:
    """If they are still there to bear another."""
    here = [m.who for m in play.moments(group.id) if not play.is_felled(m)]
    return group.light_bearer if group.light_bearer in here else None
