"""The One Ring, second edition (T)."""

from wayworn.rules.api.rule_set import Game, RuleSet, lazily
from wayworn.rules.one_ring.harm import ChangeEndurance, FirstAid, Injure, SetHero, Treat, Wound
from wayworn.rules.one_ring.hero import OneRingOptions
from wayworn.rules.one_ring.journey import AssignRoles, EndJourney, JourneyLeg, JourneyWay, SetWay
from wayworn.rules.one_ring.rests import TakeRest
from wayworn.rules.one_ring.road import Ground, Journey
from wayworn.rules.one_ring.tracker import HeroTracker
from wayworn.rules.one_ring.trials import FaceEvent, ResolveEvent

ONE_RING = RuleSet(
    name="one-ring",
    title="The One Ring",
    trackers=(HeroTracker(),),
    options=OneRingOptions,
    actions=(
        *(ChangeEndurance, Injure, Wound, Treat, FirstAid, SetHero, TakeRest),
        *(AssignRoles, SetWay, JourneyLeg, FaceEvent, ResolveEvent, EndJourney),
    ),
    group_tracks=(Journey,),
    land_columns=Ground,
    round_seconds=30,
    excludes=frozenset({"wsg", "dsg", "die-hard", "ten-rounds", "travel-points"}),
    has_turns=False,
    way=JourneyWay(),
    healing_die=0,
    starts_without=frozenset({"getting_lost", "wandering"}),
    rulebook=lazily(__name__, "rulebook.rules"),
    sample=lazily(__name__, "sample.party"),
    game=Game(
        4,
        "one-ring",
        "The One Ring",
        "Endurance, rests and journeys",
        ("one-ring",),
        "Hild's company",
        lazily(__name__, "sample.adventure"),
    ),
    columns=lazily(__name__, "columns.layout"),
    read_json=lazily(__name__, "foundry.read_foundry"),
)
