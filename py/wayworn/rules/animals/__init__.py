"""Land animals, their reactions, and flying mounts, by the Wilderness Survival Guide (B, R, F)."""

from wayworn.rules.animals.calming import Calm, EndCause, HoldPanic, ReadAnimal, Startle
from wayworn.rules.animals.crisis import CrisisTracker
from wayworn.rules.animals.flight import FlightTracker
from wayworn.rules.animals.hunger import HungerTracker
from wayworn.rules.animals.mood import MoodTracker
from wayworn.rules.animals.options import AnimalOptions
from wayworn.rules.animals.overrule import SetAnimal, SetFlyer
from wayworn.rules.animals.riding import RideToLimit
from wayworn.rules.animals.stamina import StaminaTracker
from wayworn.rules.api.rule_set import RuleSet, lazily

ANIMALS = RuleSet(
    name="animals",
    title="Mounts and pack animals (Wilderness Survival Guide)",
    trackers=(CrisisTracker(), StaminaTracker(), HungerTracker(), MoodTracker(), FlightTracker()),
    options=AnimalOptions,
    actions=(Startle, Calm, ReadAnimal, EndCause, HoldPanic, SetAnimal, SetFlyer, RideToLimit),
    rulebook=lazily(__name__, "rulebook.rules"),
    sample=lazily(__name__, "sample.party"),
    bestiary=lazily(__name__, "bestiary.bestiary"),
)
