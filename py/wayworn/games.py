"""The games on offer at a first visit, each with a sample party."""

from wayworn import registry
from wayworn.campaign import Campaign
from wayworn.engine import Play, stowage
from wayworn.party.member import Member
from wayworn.party.supplies import Stores
from wayworn.rules.api.rule_set import Game
from wayworn.rules.api.samples import travellers
from wayworn.settings import Settings

ANY_GAME = Game(
    99,
    "any",
    "Any game",
    "The journey alone: time, miles, weather and stores",
    (),
    "Wren's caravan",
    {"food": 21, "water": 12, "skins": 12, "torches": 6},
)


def games() -> dict[str, Game]:
    offered = sorted(each.game for each in registry.RULE_SETS.values() if each.game)
    return {game.key: game for game in (*offered, ANY_GAME)}


def sample(game: Game) -> Campaign:
    party: list[Member] = [] if game.rules else travellers()
    for rule_set in registry.rule_sets(game.rules):
        party = rule_set.sample(party)
    play = Play(
        Campaign(
            name=game.sample_name,
            settings=Settings(rules=game.rules).for_a_new_campaign(),
            members=tuple(member.but(id=who) for who, member in enumerate(party, 1)),
            next_id=len(party) + 1,
            stores=Stores(counted=bool(game.sample_stores), **game.sample_stores or {}),
        )
    )
    stowage.stow(play)
    return play.frozen()
