"""What fatigue and exhaustion cost a character (A5, A8, A9, A10)."""

from bisect import bisect_left
from collections import Counter
from functools import lru_cache

from wayworn.party.people import Scores
from wayworn.party.standing import Penalty, Standing
from wayworn.rules.adnd import abilities, events
from wayworn.rules.adnd.options import AdndOptions
from wayworn.rules.adnd.sheet import Spellbook
from wayworn.rules.api.moment import Moment

ORDINALS = ("", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th")


def lowered(m: Moment, drop: int) -> Scores:
    if not drop:
        return m.character.scores
    by_rows = m.options(AdndOptions).exceptional_strength == "two-rows"
    return _lowered(m.character.scores, drop, by_rows, "wsg" in m.rules)


@lru_cache(maxsize=512)
def _lowered(scores: Scores, drop: int, by_rows: bool, spare_comeliness: bool) -> Scores:
    now = {name: max(1, score - drop) for name, score in scores} | {"exceptional": 0}
    if spare_comeliness:
        now["comeliness"] = scores.comeliness
    if by_rows and scores.exceptional:
        row = bisect_left(abilities.EXCEPTIONAL_UP_TO, scores.exceptional) - drop
        # Under 18 the rows are 17, 16 and 14-15, so each is one point.
        now["strength"] = 18 + min(row, 0)
        now["exceptional"] = abilities.EXCEPTIONAL_UP_TO[max(row, 0)]
    return scores.but(**now)


def hit_points_lost(m: Moment, drop: int) -> int:
    sheet, options = m.character, m.options(AdndOptions)
    before = abilities.hp_per_die(sheet, sheet.scores.constitution, options)
    after = abilities.hp_per_die(sheet, lowered(m, drop).constitution, options)
    dice = abilities.hit_dice(sheet)
    # Each hit die still gives at least 1.
    return max(0, min((before - after) * dice, m.member.max_hp - dice))


def apply(m: Moment, drop: int, standing: Standing) -> None:
    options = m.options(AdndOptions)
    scores = standing.scores = lowered(m, drop)
    now = abilities.worth(scores, options)
    standing.hit += now.hit - drop
    standing.damage += now.damage - drop
    if drop:
        lost = hit_points_lost(m, drop)
        standing.hp -= lost
        standing.max_hp -= lost
        standing.save -= drop
        standing.ac += now.ac - abilities.worth(m.character.scores, options).ac
        standing.penalties.append(
            Penalty("A5" if drop == 2 else "A8", -drop, "abilities, attacks, damage and saves")
        )


def lose_spells(m: Moment, drop_before: int, drop: int) -> None:
    sheet, options = m.character, m.options(AdndOptions)
    had = Counter(abilities.bonus_spells(sheet, lowered(m, drop_before).wisdom, options))
    has = Counter(abilities.bonus_spells(sheet, lowered(m, drop).wisdom, options))
    lost = had - has
    if lost and not m.part(Spellbook).spells:
        spells = " and ".join(f"{n} of {ORDINALS[level]} level" for level, n in lost.items())
        m.say(events.A10_UNLISTED, spells=spells)
        return
    for level in lost.elements():
        _forget_one(m, level)


def _forget_one(m: Moment, level: int) -> None:
    spells = m.part(Spellbook).spells
    held = [spell.level for spell in spells if spell.level >= level]
    if not held:
        return
    places = [i for i, spell in enumerate(spells) if spell.level == min(held)]
    place = places[
        m.pick("A10", "Which of their spells is forgotten, in the order listed", len(places))
    ]
    m.put_part(Spellbook(spells=spells[:place] + spells[place + 1 :]))
    m.say(events.A10_FORGOTTEN, spell=spells[place].name)
