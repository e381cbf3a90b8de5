"""Fifth edition, by the System Reference Documents 5.2.1 and 5.1 (E)."""

from wayworn.rules.api.rule_set import Game, RuleSet, lazily
from wayworn.rules.fifth_edition.exhaustion import ExhaustionTracker, SetLevel
from wayworn.rules.fifth_edition.sheet import SPEED
from wayworn.rules.fifth_edition.survival import Forage
from wayworn.rules.fifth_edition.tables import Edition, Overland
from wayworn.rules.fifth_edition.way import PaceWay

FIFTH_EDITION = RuleSet(
    name="5e",
    title="Fifth edition",
    trackers=(ExhaustionTracker(),),
    options=Edition,
    actions=(SetLevel, Forage),
    stands_alone=True,
    land_columns=Overland,
    round_seconds=6,
    has_turns=False,
    usual_move=SPEED,
    way=PaceWay(),
    healing_die=0,
    starts_without=frozenset({"weather_effects"}),
    rulebook=lazily(__name__, "rulebook.rules"),
    reword=lazily(__name__, "common_rules.reworded"),
    sample=lazily(__name__, "sample.party"),
    bestiary=lazily(__name__, "beasts.bestiary"),
    columns=lazily(__name__, "columns.columns"),
    game=Game(
        1,
        "5e",
        "Fifth edition",
        "Travel pace, exhaustion and long rests, 2024 or 2014",
        ("5e",),
        "The Lantern Company",
        lazily(__name__, "sample.adventure"),
    ),
)
