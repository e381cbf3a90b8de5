"""The games on offer at a first visit, each with a sample: a party, and a small adventure."""

from itertools import count

from wayworn import registry
from wayworn.campaign import Campaign
from wayworn.core.work import finish
from wayworn.engine import Play, apply, stowage
from wayworn.engine.encounters import secret_hours
from wayworn.map_commands import Go, PutAt, SetMap
from wayworn.party.member import Member
from wayworn.party.supplies import Stores
from wayworn.rules.api.rule_set import Game, lazily
from wayworn.rules.api.samples import travellers
from wayworn.settings import Settings
from wayworn.world.encounters import EncounterTable, Entry
from wayworn.world.key import make_key
from wayworn.world.tables import evenly

QUIET_HOURS = 8  # before anything can be met in a sample
ANY_GAME = Game(
    5,
    "any",
    "Any game",
    "The journey alone: time, miles, weather and stores",
    (),
    "Wren's caravan",
    lazily("wayworn.rules.common", "adventures.vale"),
)


def games() -> dict[str, Game]:
    offered = [*(each.game for each in registry.RULE_SETS.values() if each.game), ANY_GAME]
    return {game.key: game for game in sorted(offered, key=lambda game: game.place)}


def sample_party(game: Game) -> Campaign:
    """With its stores, and nowhere to go."""
    party: list[Member] = [] if game.rules else travellers()
    for rule_set in registry.rule_sets(game.rules):
        party = rule_set.sample(party)
    play = Play(
        Campaign(
            name=game.sample_name,
            settings=Settings(rules=game.rules).for_a_new_campaign(),
            members=tuple(member.but(id=who) for who, member in enumerate(party, 1)),
            next_id=len(party) + 1,
            stores=Stores(counted=True, **game.adventure().stores),
        )
    )
    stowage.stow(play)
    return play.frozen()


def sample(game: Game) -> Campaign:
    campaign, adventure = sample_party(game), game.adventure()
    seeds = (f"{campaign.seed}{n}" for n in count())
    campaign = campaign.but(
        seed=next(seed for seed in seeds if secret_hours(seed, 0, 1)[0] > QUIET_HOURS),
        encounter_tables=tuple(
            EncounterTable(
                where=land, rolls=evenly(len(met)), entries=tuple(Entry(text=one) for one in met)
            )
            for land, met in adventure.tables.items()
        ),
    )
    if not adventure.hexes:
        group = campaign.groups[0]
        return campaign.but(groups=(group.but(travel=group.travel.but(route=(*adventure.route,))),))
    start, *through = adventure.way
    key = finish(make_key(adventure.hexes))
    for command in SetMap(key=key), PutAt(at=start), Go(through=tuple(through)):
        campaign, _ = apply(campaign, command)
    return campaign
