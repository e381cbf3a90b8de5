"""Old-School Essentials and B/X, by the book (O)."""

from wayworn.party.bestiary import COMMON, Beast, Bestiary, plain_bestiary
from wayworn.rules.api.rule_set import Game, RuleSet, lazily
from wayworn.rules.ose.day import DayTracker
from wayworn.rules.ose.finding import HuntForADay
from wayworn.rules.ose.options import OseOptions
from wayworn.rules.ose.rests import DelveTracker, RestADay, SetRests, WeekTracker
from wayworn.rules.ose.way import MilesADay


def _bestiary() -> Bestiary:
    """The book gives each flyer a speed of its own, which the referee enters."""
    return COMMON.joined(
        plain_bestiary({"Flying mount": Beast(120, (300, 600), hp=14, flies=True)})
    )


OSE = RuleSet(
    name="ose",
    title="Old-School Essentials",
    trackers=(DayTracker(), WeekTracker(), DelveTracker()),
    actions=(HuntForADay, RestADay, SetRests),
    excludes=frozenset({"wsg", "dsg", "animals", "one-ring", "travel-points"}),
    options=OseOptions,
    round_seconds=10,
    way=MilesADay(),
    healing_die=3,
    starts_without=frozenset({"weather_effects"}),
    rulebook=lazily(__name__, "rulebook.rules"),
    sample=lazily(__name__, "sample.party"),
    bestiary=_bestiary,
    game=Game(
        2,
        "ose",
        "Old-School Essentials",
        "And B/X, by the book: miles a day, days of rest and dungeon turns",
        ("ose",),
        "Morgan's company",
        lazily("wayworn.rules.common", "adventures.vale"),
    ),
    columns=lazily(__name__, "columns.columns"),
)
