"""A number as it is typed, in any box."""

import re

_GROUPED = r"[1-9][0-9]{{0,2}}(?:{0}[0-9]{{3}})+"
_FRACTIONS = {"½": ".5", "¼": ".25", "¾": ".75"}
# What may follow a number, by a word in the name of what it counts.
_UNITS = {
    "mile": "miles? mi",
    "day": "days? d",
    "hour": "hours? hrs? h",
    "minute": "minutes? mins?",
    "hex": "hex hexes",
    "hp": "hp",
    "point": "points? pts? hp",
    "ration": "rations?",
    "food": "rations?",
    "water": "rations?",
    "fodder": "rations?",
    "torch": "torch torches",
    "oil": "flasks?",
    "coin": "coins? cn gp",
    "altitude": "yards? yds?",
    "yard": "yards? yds?",
    "feet": "feet ft '",
    "percent": "%",
}


class NotANumber(ValueError):
    """As against one that could be read in two ways. The caller knows what was wanted."""


def read_number(typed: str, unit: str = "") -> float:
    """Such as 12, 2.5, 2,5, 1,000 or, if `unit` has the word "mile" in it, 12 miles."""
    text = " ".join(typed.lower().replace("−", "-").replace("–", "-").split())
    found = (
        re.fullmatch(r"([+-]?) ?([0-9.,' ]*[0-9½¼¾]\.?) ?([a-z%']*)\.?", text)
        if len(text) < 60
        else None
    )
    if not found:
        raise NotANumber("Enter a number, such as 12 or 2.5.")
    sign, digits, given = found.groups()
    number = float(sign + _plain(digits.removesuffix(".")))
    known = [form for word, forms in _UNITS.items() if word in unit for form in forms.split()]
    if given and not any(re.fullmatch(form, given) for form in known):
        raise ValueError(f"Enter just the number: “{given}” is not what this counts in.")
    return number


def _plain(digits: str) -> str:
    if part := _FRACTIONS.get(digits[-1]):
        digits = digits[:-1].strip() + part + "000"
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", digits):
        small = digits.rstrip("0").rstrip(".") if digits.endswith("0") else f"{digits}0"
        raise ValueError(
            f"“{digits}” could mean {digits.replace('.', '')} or {small}. Write one of those."
        )
    for between, point in ((",", r"\."), ("[ ']", "[.,]"), (r"\.", ",")):
        if grouped := re.fullmatch(rf"({_GROUPED.format(between)})(?:{point}([0-9]+))?", digits):
            return f"{re.sub('[^0-9]', '', grouped[1])}.{grouped[2] or 0}"
    if re.fullmatch(r"[0-9]*[.,]?[0-9]+", digits):
        return digits.replace(",", ".")
    if re.fullmatch(r"[0-9]+(?:,? [0-9]+)+", digits):
        raise ValueError(f"“{digits}” is more than one number. Enter just one.")
    raise NotANumber("Enter a number, such as 12 or 2.5.")


def read_whole_number(typed: str, least: int, most: int, unit: str = "") -> int:
    try:
        number = read_number(typed, unit)
    except NotANumber:
        number = None
    if number is None or number % 1 or not least <= number <= most:
        raise ValueError(f"Enter a whole number from {least} to {most}.")
    return int(number)
