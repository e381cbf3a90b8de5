"""Every species had the Survival Guide's figures. Now they are a part, which a plain one lacks."""

from wayworn.saves.to_format_2.parts import has_beast_rules
from wayworn.saves.to_format_2.plain import Plain, members

TRIGGERS = ("fire", "weather", "noise", "odour", "other")
STAND_IN = [6, 10, 12]  # each reaction of an animal that did not come from the Guide
COMMON = ("name", "normal_load", "max_load", "food", "water")
PARTS = {"animal": ("breed", "normal"), "flyer": ("wings", "move")}


def move_figures(campaign: Plain) -> None:
    in_use = has_beast_rules(campaign)
    for sheet in (member.get("sheet", {}) for member in members(campaign)):
        if sheet.get("kind") not in PARTS:
            continue
        kind, rates = PARTS[sheet["kind"]]
        old = sheet["species"]
        new = sheet["species"] = {name: old.pop(name) for name in COMMON if name in old}
        new["rate"], old["heavy_rate"] = old.pop(rates)
        if in_use or any(old.get(trigger) != STAND_IN for trigger in TRIGGERS):
            new["parts"] = [{"kind": kind} | old]
