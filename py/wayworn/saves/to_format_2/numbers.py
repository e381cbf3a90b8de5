"""Format 1 took numbers of any size."""

from typing import Any

from wayworn.saves.to_format_2.plain import Plain

MOST = 10**9
MOST_BY_FIELD = {
    "days_without": 9999,
    **dict.fromkeys(("now", "since", "began", "until", "seconds", "left"), 10**12),
}
# A number that play adds to must not be left at its bound, or no later tap could be saved.
ROOMY = 10**6


def cut_down(campaign: Plain) -> None:
    campaign.update(_within(campaign, MOST))


def _within(value: Any, most: int) -> Any:
    if isinstance(value, dict):
        return {name: _within(each, MOST_BY_FIELD.get(name, MOST)) for name, each in value.items()}
    if isinstance(value, list):
        return [_within(each, most) for each in value]
    if isinstance(value, int) and abs(value) > most:
        return min(most, ROOMY) * (1 if value > 0 else -1)
    return value
