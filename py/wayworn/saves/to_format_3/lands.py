"""Two games' columns were on every land. Now each is a part, kept only if it was edited."""

from wayworn.saves.to_format_2.lands import table
from wayworn.saves.to_format_2.plain import Plain

ADDED = {"points": 1, "track": 3, "hard": False}  # also what a link leaves out
PARTS = {"crossing": ("points", "track"), "ground": ("hard",)}


def move_columns(campaign: Plain) -> None:
    built_in = table()
    for land in campaign["settings"].get("lands", []):
        usual, land["parts"] = built_in.get(land["name"], ADDED), []
        for kind, columns in PARTS.items():
            figures = {name: land.pop(name, ADDED[name]) for name in columns}
            if any(figures[name] != usual[name] for name in columns):
                land["parts"].append({"kind": kind} | figures)
