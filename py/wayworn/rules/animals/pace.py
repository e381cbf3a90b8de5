"""What a land animal can carry, and how fast, where it is now (B1, B5, B9)."""

from wayworn.core.clock import HOUR
from wayworn.party.beasts import Band
from wayworn.rules.animals.options import AnimalOptions
from wayworn.rules.animals.species import breed
from wayworn.rules.animals.tracks import Hunger, is_fatigued
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Obstacle

FULL_TEAM = 7


def _dogs_short(m: Moment) -> int:
    animal = m.animal
    return FULL_TEAM - animal.dogs if breed(animal.species).family == "dog" else 0


def capacity(m: Moment) -> tuple[int, int]:
    """Normal and maximum load, in gp."""
    species, short = m.animal.species, _dogs_short(m)
    share = 1 if m.track(Hunger).stage == "sound" else 2
    off_normal, off_most = m.options(AnimalOptions).missing_dog_costs
    normal, most = species.normal_load - off_normal * short, species.max_load - off_most * short
    return max(normal, 0) // share, max(most, 0) // share


def band(m: Moment) -> Band:
    return m.band(*capacity(m))


def encumbered(m: Moment) -> bool:
    return band(m) in ("heavy", "overloaded")


def rate(m: Moment) -> int:
    """In inches, before fatigue or hunger slows it."""
    species, load = m.animal.species, band(m)
    if load == "overloaded":
        return 0
    figures = breed(species)
    rates = {
        "normal": (species.rate, figures.heavy_rate),
        "rugged": figures.rugged,
        "very-rugged": figures.very_rugged,
    }
    slower = _dogs_short(m) // 3 * m.options(AnimalOptions).three_missing_dogs_cost
    return max(0, rates[m.scene.terrain][load == "heavy"] - slower)


def safe_time(m: Moment) -> int:
    options = m.options(AnimalOptions)
    return HOUR * max(1, min(rate(m) // options.inches_per_safe_hour, options.most_safe_hours))


def barred(m: Moment) -> Obstacle | None:
    return _barred_at(rate(m), m)


def _barred_at(inches: int, m: Moment) -> Obstacle | None:
    ground = m.scene.terrain.replace("-", " ")
    if inches == 0 and band(m) == "overloaded":
        return Obstacle("B1", "cannot move under more than its maximum load")
    if inches == 0:
        laden = " with this load" * encumbered(m)
        return Obstacle("B1", f"cannot cross {ground} ground{laden}")
    if inches <= 3 and is_fatigued(m):
        return Obstacle("B5", f"is too fatigued for {ground} ground")
    return None


def move(m: Moment) -> float:
    if _barred_at(inches := rate(m), m):
        return 0
    slowed = is_fatigued(m) or m.track(Hunger).stage != "sound"
    return inches / 2 if slowed else inches
