"""Decides whether an entry is a character, a monster or a beast, and whether it can join."""

from wayworn import registry
from wayworn.importing import classes
from wayworn.importing.layouts import every_column, kinds, layout
from wayworn.importing.people import average_hit_points
from wayworn.importing.preview import Kind, Row, Rules
from wayworn.importing.rows import check
from wayworn.importing.species import find_species
from wayworn.party.beasts import Animal
from wayworn.party.member import Member
from wayworn.rules.api.importing import values
from wayworn.rules.api.importing.found import Record, quoted
from wayworn.rules.api.importing.values import LONGEST_VALUE, is_empty, plain

PEOPLES = (
    "human", "man", "men", "elf", "elves", "dwar", "half", "hobbit", "gnome", "barding", "ranger",
    "pc", "npc", "character", "player", "hench", "hireling", "retainer",
)  # fmt: skip


def classify(entry: Record, rules: Rules) -> Row | str:
    """The entry's row, or why it is skipped."""
    texts = {key: text for key, text in entry.texts.items() if not is_empty(text)}
    notes = dict(entry.notes)
    remarks = [notes.pop("row", "")]
    who = f"{entry.where}: {quoted(texts.get('name', texts.get('species', '')))}"
    kind, source = _kind(texts, rules)
    defaulted: tuple[str, ...] = ()
    if kind in ("animal", "flyer"):
        if kind not in kinds(rules):
            return f"{who} is a flying mount. Turn on the rules for mounts to add it."
        texts["species"] = texts[source] if source == "name" else texts.pop(source)
        texts.setdefault("name", texts["species"])
        if source == "name":
            remarks.append("Taken for an animal by its name.")
    elif kind == "monster" and "hp" not in layout("character", rules).columns:
        return f"{who} has hit dice, which this game does not use."
    elif kind == "monster" and kind not in kinds(rules):
        kind, defaulted = "character", _as_character(texts)
        remarks.append("These rules do not cover monsters, so it joins as a character.")
    known = layout(kind, rules).columns
    if "hd" in texts and "hp" not in texts and kind in ("animal", "flyer"):
        texts["hp"], defaulted = average_hit_points(texts["hd"]), ("hp",)
    labels = {key: column.label for key, column in every_column()} if texts.keys() - known else {}
    if unused := [key for key in texts if key not in known and key in labels]:
        listed = ", ".join(f"{labels[key]} {quoted(texts[key])}" for key in unused)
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
        if found := _beast(short.get(key, "")):
            return found.sheet.kind, key
    if not short.keys().isdisjoint(_of_characters_alone()):
        return "character", ""
    found = _beast(short.get("name", ""))
    if found and "animal" in kinds(rules) and not _is_foe(found, texts, rules):
        return found.sheet.kind, "name"
    if "hd" in short or "monster" in (short.get("race"), short.get("class")):
        return "monster", ""
    if "species" in short and not short["species"].startswith(PEOPLES):
        return "animal", "species"
    return "character", ""


def _beast(text: str) -> Member | None:
    """In any rule set's bestiary."""
    every = (registry.bestiary((name,)) for name in reversed(registry.RULE_SETS)) if text else ()
    return next((each.typical(name) for each in every if (name := find_species(text, each))), None)


def _of_characters_alone() -> set[str]:
    others = {*layout("monster", ()).columns, *layout("animal", ()).columns}
    return {key for key, column in every_column() if column.vital} - others


def _is_foe(beast: Member, texts: dict[str, str], rules: Rules) -> bool:
    """A mule's stat line is baggage. A bear's or a wyvern's is more likely to be a fight."""
    wild = (registry.bestiary((name,)).wild for name in registry.RULE_SETS)
    tame = isinstance(beast.sheet, Animal) and not any(beast.name in each for each in wild)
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
