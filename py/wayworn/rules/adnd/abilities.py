"""What ability scores are worth. Rows run from 3 to 18; the options hold 19 to 25."""

from bisect import bisect_left
from typing import NamedTuple

from wayworn.party.people import FIGHTER_TYPES, Character, Scores
from wayworn.rules.adnd.options import AdndOptions

# fmt: off
STR_HIT =      (-3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1)
STR_DAMAGE =   (-1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2)
STR_WEIGHT =   (-350, -250, -250, -150, -150, 0, 0, 0, 0, 100, 100, 200, 200, 350, 500, 750)
DEX_MISSILE =  (-3, -2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3)
DEX_AC =       (4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -4)
CON_HP =       (-2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4)
CON_SHOCK =    (35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 91, 95, 97, 99)
WIS_SAVE =     (-3, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4)
CHA_REACTION = (-25, -20, -15, -10, -5, 0, 0, 0, 0, 0, 5, 10, 15, 25, 30, 35)

EXCEPTIONAL_UP_TO = (0, 50, 75, 90, 99, 100)
EXCEPTIONAL =  ((1, 2, 750), (1, 3, 1000), (2, 3, 1250), (2, 4, 1500), (2, 5, 2000), (3, 6, 3000))

MOST_HIT_DICE = {
    "cleric": 9, "druid": 14, "fighter": 9, "paladin": 9, "ranger": 11,
    "magic-user": 11, "illusionist": 10, "thief": 10, "assassin": 15, "monk": 18,
}
# fmt: on
BONUS_SPELLS_FROM_13 = (1, 1, 2, 2, 3, 4)
CLERIC_LEVEL_FOR_SPELLS = (1, 3, 5, 7, 9, 11, 16)


class Worth(NamedTuple):
    hit: int
    damage: int
    weight_gp: int
    missile: int
    ac: int
    system_shock: int
    mind_save: int
    spell_failure: int
    reaction: int


def _read(row: tuple[int, ...], score: int, godlike: tuple[int, ...] = ()) -> int:
    column = row + godlike
    return column[min(max(score - 3, 0), len(column) - 1)]


def worth(scores: Scores, options: AdndOptions) -> Worth:
    if scores.exceptional:
        hit, damage, weight = EXCEPTIONAL[bisect_left(EXCEPTIONAL_UP_TO, scores.exceptional)]
    else:
        hit = _read(STR_HIT, scores.strength, options.godlike_hit)
        damage = _read(STR_DAMAGE, scores.strength, options.godlike_damage)
        weight = _read(STR_WEIGHT, scores.strength, options.godlike_weight)
    return Worth(
        hit=hit,
        damage=damage,
        weight_gp=weight,
        missile=_read(DEX_MISSILE, scores.dexterity, options.godlike_missile),
        ac=_read(DEX_AC, scores.dexterity, options.godlike_ac),
        system_shock=_read(CON_SHOCK, scores.constitution),
        mind_save=_read(WIS_SAVE, scores.wisdom),
        spell_failure=5 * max(0, 13 - max(scores.wisdom, 3)),
        reaction=_read(CHA_REACTION, scores.charisma, options.godlike_reaction),
    )


def hit_dice(sheet: Character) -> int:
    extra = sheet.character_class in ("ranger", "monk")
    return min(max(sheet.level, 1) + extra, MOST_HIT_DICE[sheet.character_class])


def hp_per_die(sheet: Character, constitution: int, options: AdndOptions) -> int:
    bonus = _read(CON_HP, constitution, options.godlike_hp)
    return bonus if sheet.character_class in FIGHTER_TYPES else min(bonus, 2)


def highest_cleric_spell(level: int, wisdom: int, options: AdndOptions) -> int:
    by_level = sum(level >= needed for needed in CLERIC_LEVEL_FOR_SPELLS)
    return min(by_level, 5 + sum(wisdom >= needed for needed in options.wisdom_for_6th_and_7th))


def highest_magic_user_spell(intelligence: int, options: AdndOptions) -> int:
    """0 when too dull to cast at all."""
    reached = sum(intelligence >= needed for needed in options.intelligence_for_4th_to_9th)
    return reached + 3 if reached else 0


def bonus_spells(sheet: Character, wisdom: int, options: AdndOptions) -> list[int]:
    """The level of each bonus spell that a cleric can use."""
    if sheet.character_class != "cleric":
        return []
    earned = BONUS_SPELLS_FROM_13[: max(0, wisdom - 12)]
    earned += options.godlike_spells[: 2 * max(0, wisdom - 18)]
    highest = highest_cleric_spell(sheet.level, wisdom, options)
    return sorted(level for level in earned if level <= highest)
