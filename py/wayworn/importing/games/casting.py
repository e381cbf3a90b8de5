"""Decides whether an entry is a character, a monster or a beast, and whether it can join."""

from wayworn.importing import values
from wayworn.importing.games import EVERY_COLUMN, classes, kinds, layout
from wayworn.importing.games.old_school import SCORES, average_hit_points
from wayworn.importing.games.species import find_species
from wayworn.importing.preview import Entry, Kind, Row, Rules, quoted
from wayworn.importing.rows import check
from wayworn.importing.values import LONGEST_VALUE, is_empty, plain
from wayworn.rules.animals.species import FLYING, LAND, land_species

LABELS = {key: column.label for key, column in EVERY_COLUMN}
PEOPLES = (
    "human", "man", "men", "elf", "elves", "dwar", "half", "hobbit", "gnome", "barding", "ranger",
    "pc", "npc", "character", "player", "hench", "hireling", "retainer",
)  # fmt: skip


def cast(entry: Entry, rules: Rules) -> Row | str:
    """The entry's row, or why it is skipped."""
    texts = {key: text for key, text in entry.texts.items() if not is_empty(text)}
    notes = dict(entry.notes)
    remarks = [notes.pop("row", "")]
    who = f"{entry.where}: {quoted(texts.get('name', texts.get('species', '')))}"
    kind, source = _kind(texts, rules)
    defaulted: tuple[str, ...] = ()
    if kind in ("animal", "flyer"):
        if kind not in kinds(rules):
            return f"{who} is an animal. Turn on the rules for mounts and pack animals to add it."
        texts["species"] = texts[source] if source == "name" else texts.pop(source)
        texts.setdefault("name", texts["species"])
        if source == "name":
            remarks.append("Taken for an animal by its name.")
    elif kind == "monster" and "hp" not in layout("character", rules).columns:
        return f"{who} has hit dice, which The One Ring does not use."
    elif kind == "monster" and kind not in kinds(rules):
        kind, defaulted = "character", _as_character(texts)
        remarks.append("These rules do not cover monsters, so it joins as a character.")
    known = layout(kind, rules).columns
    if "hd" in texts and "hp" not in texts and kind in ("animal", "flyer"):
        texts["hp"], defaulted = average_hit_points(texts["hd"]), ("hp",)
    if unused := [key for key in texts if key not in known and key in LABELS]:
        listed = ", ".join(f"{LABELS[key]} {quoted(texts[key])}" for key in unused)
        remarks.append(f"Not used: {listed}.")
    if any(remarks):
        notes["row"] = " ".join(filter(None, remarks))
    return check(Row(kind, texts, entry.where, notes, defaulted), rules)[0]


def _kind(texts: dict[str, str], rules: Rules) -> tuple[Kind, str]:
    """With the cell that holds a beast's species."""
    short = {key: plain(text[:LONGEST_VALUE]) for key, text in texts.items()}
    if classes.is_class(short.get("class", "")):
        return "character", ""  # and any species is their mount's
    for key in ("species", "race", "class"):
        if found := find_species(short.get(key, "")):
            return "flyer" if found in FLYING else "animal", key
    if not short.keys().isdisjoint({"str", "strength", "endurance", *SCORES}):
        return "character", ""
    found = find_species(short.get("name", ""))
    if found and "animal" in kinds(rules) and not _is_foe(found, texts, rules):
        return "flyer" if found in FLYING else "animal", "name"
    if "hd" in short or "monster" in (short.get("race"), short.get("class")):
        return "monster", ""
    if "species" in short and not short["species"].startswith(PEOPLES):
        return "animal", "species"
    return "character", ""


def _is_foe(species: str, texts: dict[str, str], rules: Rules) -> bool:
    """A mule's stat line is baggage. A bear's or a wyvern's is more likely to be a fight."""
    tame = species in LAND and land_species(species).family != "other"
    return not tame and "hd" in texts and "monster" in kinds(rules)


def _as_character(texts: dict[str, str]) -> tuple[str, ...]:
    """Fills in what hit dice can say of a character, and returns those cells."""
    texts.pop("class", None)
    try:
        dice = values.hit_dice(plain(texts.get("hd", "")[:LONGEST_VALUE])).value
    except ValueError:
        return ()
    guesses = {"level": str(int(values.dice_and_bonus(dice)[0])), "hp": average_hit_points(dice)}
    guessed = tuple(key for key in guesses if key not in texts)
    texts.update({key: guesses[key] for key in guessed})
    del texts["hd"]
    return guessed
