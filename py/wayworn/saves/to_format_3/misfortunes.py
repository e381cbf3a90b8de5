"""Format 1 told a misfortune by its rule. Format 2 has each roll say so, but left old ones out."""

from wayworn.saves.to_format_2.plain import Plain

RULES = ("B2", "B6", "B7", "C10", "F2", "J6", "R2")
RULE, TARGET, KINDEST = 1, 5, 8  # places in a call


def mark_those_owed(campaign: Plain) -> None:
    for call in (campaign.get("halt") or {}).get("calls", []):
        if call[RULE] in RULES and call[TARGET] is not None:
            call[KINDEST : KINDEST + 1] = ["high"]
