"""The species tables. Loads are in gp and rates in inches; docs/rules/animals.md has sources."""

from functools import cache
from typing import Any

from wayworn.party.beasts import Species
from wayworn.rules.animals.breeds import Breed, Wings

# fmt: off
# Table 42: fire, weather, noise, odour, other.
REACTIONS = {
    "ape":         ((8, 10, 12), (6, 12), (8, 12), (9, 11, 12), (8, 10, 12)),
    "bear":        ((4, 8, 10), (6, 11, 12), (6, 11, 12), (5, 9, 11), (5, 8, 11)),
    "camel":       ((6, 9, 11), (6, 10, 12), (6, 11, 12), (4, 10, 12), (6, 10, 12)),
    "dog":         ((4, 9, 11), (6, 10, 12), (4, 10, 12), (4, 10, 12), (5, 10, 12)),
    "donkey":      ((4, 10, 12), (6, 10, 12), (6, 10, 12), (6, 10, 12), (6, 10, 12)),
    "elephant":    ((4, 9, 11), (7, 12), (8, 12), (8, 11, 12), (8, 11, 12)),
    "draft horse": ((5, 11, 12), (8, 10, 12), (4, 10, 12), (7, 10, 12), (6, 10, 12)),
    "wild horse":  ((4, 10, 12), (5, 11, 12), (6, 10, 12), (7, 10, 12), (5, 9, 12)),
    "horse":       ((4, 9, 11), (5, 10, 12), (4, 10, 12), (6, 10, 12), (6, 10, 12)),
    "mule":        ((6, 11), (6, 12), (6, 11), (7, 12), (6, 10, 12)),
    "pony":        ((4, 9, 11), (5, 10, 12), (4, 10, 12), (6, 10, 12), (6, 10, 12)),
    "ram":         ((6, 10, 12), (8, 11, 12), (8, 11, 12), (6, 12), (6, 10, 12)),
    "sheep":       ((4, 10, 12), (7, 10, 12), (8, 10, 12), (8, 10, 12), (6, 10, 12)),
    "yak":         ((7, 10, 12), (7, 10, 12), (8, 11, 12), (6, 10, 12), (7, 10, 12)),
}

# Loads; rates over normal, rugged and very rugged ground; food; water; Table 42 row.
LAND = {
    "Ape, gorilla":         ((2000, 4000), (12, 6), (9, 6), (6, 3), 10, 8, "ape"),
    "Bear, brown":          ((3000, 6000), (12, 6), (9, 6), (3, 0), 8, 6, "bear"),
    "Camel, bactrian":      ((4000, 6000), (18, 6), (9, 6), (3, 0), 10 / 14, 20 / 14, "camel"),
    "Camel, dromedary":     ((4000, 6000), (21, 9), (12, 6), (3, 0), 10 / 14, 20 / 14, "camel"),
    "Dog sled (team of 7)": ((3000, 6000), (12, 9), (6, 3), (0, 0), 1, 1, "dog"),
    "Donkey":               ((1500, 2500), (12, 6), (9, 6), (6, 3), 4, 4, "donkey"),
    "Elephant, African":    ((5000, 10000), (15, 9), (9, 6), (0, 0), 50, 30, "elephant"),
    "Elephant, Asiatic":    ((5000, 10000), (12, 9), (6, 6), (0, 0), 50, 30, "elephant"),
    "Horse, draft":         ((4000, 8000), (12, 6), (6, 3), (3, 3), 4, 4, "draft horse"),
    "Horse, heavy war":     ((5000, 7500), (15, 9), (9, 6), (6, 3), 4, 4, "horse"),
    "Horse, medium war":    ((4000, 6500), (18, 9), (9, 6), (6, 3), 4, 4, "horse"),
    "Horse, light war":     ((3000, 5000), (24, 12), (12, 6), (6, 3), 4, 4, "horse"),
    "Horse, wild":          ((3000, 6000), (24, 12), (12, 6), (6, 3), 4, 4, "wild horse"),
    "Mule":                 ((5000, 7500), (12, 6), (9, 6), (6, 3), 4, 4, "mule"),
    "Pony":                 ((2000, 3000), (12, 6), (6, 3), (3, 0), 3, 3, "pony"),
    "Ram, giant":           ((2500, 4000), (15, 9), (12, 9), (6, 3), 6, 4, "ram"),
    "Sheep":                ((250, 500), (9, 6), (6, 3), (6, 3), 2, 2, "sheep"),
    "Yak":                  ((2250, 3500), (12, 6), (9, 6), (6, 3), 6, 4, "yak"),
}

# Loads; rates; manoeuvrability when ridden; safe turns aloft and turns of rest.
FLYING = {
    "Dragon, black":     ((9000, 18000), (24, 12), "E", (24, 6)),
    "Dragon, blue":      ((15000, 30000), (24, 12), "E", (27, 6)),
    "Dragon, brass":     ((9000, 18000), (24, 12), "E", (24, 6)),
    "Dragon, bronze":    ((15000, 30000), (24, 12), "E", (27, 6)),
    "Dragon, celestial": ((5000, 10000), (48, 24), "E", (12, 6)),
    "Dragon, cloud":     ((18000, 36000), (39, 18), "E", (30, 6)),
    "Dragon, coiled":    ((3000, 4500), (12, 6), "E", (9, 3)),
    "Dragon, copper":    ((12000, 24000), (24, 12), "E", (24, 6)),
    "Dracolisk":         ((3000, 5000), (15, 6), "E", (2, 1)),
    "Dragonne":          ((1500, 1500), (9, 0), "E", (2, 1)),
    "Dragonnel":         ((6000, 10000), (18, 9), "D", (12, 3)),
    "Dragon, earth":     ((2000, 3000), (24, 12), "E", (9, 3)),
    "Dragon, gold":      ((21000, 42000), (30, 15), "E", (30, 6)),
    "Dragon, green":     ((12000, 18000), (24, 12), "E", (24, 6)),
    "Dragon, mist":      ((18000, 36000), (33, 15), "E", (30, 6)),
    "Dragon, red":       ((18000, 36000), (24, 12), "E", (30, 6)),
    "Dragon, silver":    ((18000, 36000), (24, 12), "E", (30, 6)),
    "Dragon, spirit":    ((4000, 6500), (12, 6), "E", (9, 3)),
    "Dragon, white":     ((6000, 12000), (30, 15), "E", (18, 6)),
    "Wyvern":            ((10000, 20000), (24, 12), "E", (18, 6)),
    "Boobrie":           ((1000, 1500), (15, 9), "E", (3, 3)),
    "Eagle, giant":      ((1000, 1500), (48, 18), "E", (9, 3)),
    "Pteranodon":        ((1500, 1500), (15, 0), "D", (2, 1)),
    "Pterosaur, giant":  ((2000, 2000), (12, 0), "E", (3, 1)),
    "Roc":               ((50000, 100000), (30, 15), "E", (30, 6)),
    "Vulture, giant":    ((1000, 1500), (24, 12), "E", (3, 2)),
    "Chimera":           ((4500, 4500), (18, 0), "E", (12, 3)),
    "Griffon":           ((5500, 8000), (30, 15), "D", (18, 6)),
    "Gorgimera":         ((5000, 5000), (15, 0), "E", (9, 3)),
    "Hippogriff":        ((4000, 6000), (36, 18), "D", (15, 3)),
    "Manticore":         ((3000, 3000), (18, 0), "E", (6, 3)),
    "Opinicus":          ((1000, 1500), (30, 15), "C", (3, 1)),
    "Pegasus":           ((4000, 6500), (48, 24), "D", (12, 3)),
    "Aarakocra":         ((1500, 1500), (36, 0), "D", (3, 2)),
    "Androsphinx":       ((7500, 9500), (30, 15), "E", (18, 6)),
    "Criosphinx":        ((7000, 9000), (24, 12), "E", (15, 6)),
    "Dragon horse":      ((3000, 5000), (48, 24), "C", (12, 3)),
    "Gynosphinx":        ((5000, 8000), (24, 12), "E", (15, 6)),
    "Hieracosphinx":     ((7000, 8500), (36, 18), "E", (18, 6)),
    "Mantis, giant":     ((2000, 3000), (12, 6), "E", (6, 3)),
    "Yeth hound":        ((2000, 3000), (27, 12), "C", (9, 3)),
}

# The tables give no hit points or AC. These are ours, to be edited; by the start of the name.
USUAL_VITALS = {
    "Ape": (19, 6), "Bear": (27, 6), "Dog": (11, 7), "Donkey": (9, 7), "Elephant": (48, 6),
    "Horse, heavy": (16, 7), "Horse, light": (9, 7), "Horse, wild": (9, 7), "Pony": (6, 7),
    "Ram": (18, 6), "Sheep": (9, 7), "Yak": (18, 7), "Dragon,": (45, 2), "Roc": (80, 4),
}
# fmt: on

_PARTICULARS: dict[str, dict[str, Any]] = {
    "camel": {"family": "camel", "food_tolerance": 14, "water_tolerance": 14, "reserve_days": 14},
    "dog": {"family": "dog"},
    "donkey": {"family": "mule"},
    "draft horse": {"family": "draft horse"},
    "elephant": {"family": "elephant"},
    "horse": {"family": "horse"},
    "mule": {"family": "mule"},
    "pony": {"family": "horse"},
    "ram": {"warm_water": 2},
    "wild horse": {"family": "horse"},
    "yak": {"family": "yak"},
}


# Other games' names for the Guide's species, and the stand-ins for one that it does not know.
_KIN = {
    "camel": "Camel, dromedary",
    "draft horse": "Horse, draft",
    "riding horse": "Horse, light war",
    "war horse": "Horse, medium war",
    "warhorse": "Horse, medium war",
    "elephant": "Elephant, Asiatic",
    "giant eagle": "Eagle, giant",
} | {name.lower(): name for name in (*LAND, *FLYING)}
_ANY_ANIMAL, _ANY_FLYER = "Horse, light war", "Hippogriff"


@cache
def land_species(name: str) -> Species:
    (normal_load, max_load), (rate, heavy), rugged, very_rugged, food, water, row = LAND[name]
    fire, weather, noise, odour, other = REACTIONS[row]
    figures = Breed(
        heavy_rate=heavy,
        rugged=rugged,
        very_rugged=very_rugged,
        fire=fire,
        weather=weather,
        noise=noise,
        odour=odour,
        other=other,
        **_PARTICULARS.get(row, {}),
    )
    return Species(
        name=name,
        rate=rate,
        normal_load=normal_load,
        max_load=max_load,
        food=round(food, 3),
        water=round(water, 3),
        parts=(figures,),
    )


@cache
def flying_species(name: str) -> Species:
    (normal_load, max_load), (rate, heavy), manoeuvrability, (safe, rest) = FLYING[name]
    figures = Wings.model_validate(
        {
            "heavy_rate": heavy,
            "manoeuvrability": manoeuvrability,
            "safe_turns": safe,
            "rest_turns": rest,
        }
    )
    return Species(
        name=name, rate=rate, normal_load=normal_load, max_load=max_load, parts=(figures,)
    )


def breed(species: Species) -> Breed:
    for part in species.parts:
        if isinstance(part, Breed):
            return part
    return _nearest_breed(species.name, species.rate)


@cache
def _nearest_breed(name: str, rate: int) -> Breed:
    """A plain species keeps its own rate, and in all else takes after its kin (B13)."""
    kin = _KIN.get(name.lower(), "")
    figures = (
        breed(land_species(kin))
        if kin in LAND
        else breed(land_species(_ANY_ANIMAL)).but(family="other")
    )
    return figures.but(
        heavy_rate=rate // 2,
        rugged=(rate * 3 // 4, rate * 3 // 8),
        very_rugged=(rate // 2, rate // 4),
    )


def wings(species: Species) -> Wings:
    for part in species.parts:
        if isinstance(part, Wings):
            return part
    kin = _KIN.get(species.name.lower(), "")
    figures = wings(flying_species(kin if kin in FLYING else _ANY_FLYER))
    return figures.but(heavy_rate=species.rate // 2)


def usual_vitals(name: str) -> tuple[int, int]:
    """Hit points and AC."""
    particular = (vitals for start, vitals in USUAL_VITALS.items() if name.startswith(start))
    return next(particular, (13, 7) if name in LAND else (30, 5))
