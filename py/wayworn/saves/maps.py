"""A campaign's key is stored once, under its digest, for as long as any state names it."""

from collections.abc import Iterable

from wayworn.campaign import Campaign
from wayworn.saves.key_space import MAP, KeySpace

# Characters of the keys that only undo still needs. The latest is kept whatever its size.
MOST_FOR_UNDO = 1_000_000


def with_key(campaign: Campaign, key_space: KeySpace) -> Campaign:
    """A state is read without the text of its key. Raises `StorageError`."""
    key = campaign.map.key
    if key.packed or not key.digest:
        return campaign
    return with_text(campaign, key_space.get(MAP + key.digest) or "")


def with_text(campaign: Campaign, packed: str) -> Campaign:
    return campaign.but(map=campaign.map.but(key=campaign.map.key.but(packed=packed)))


def put(campaign: Campaign, key_space: KeySpace) -> None:
    """It is written with the next record."""
    if (key := campaign.map.key).packed:
        key_space.waiting[MAP + key.digest] = key.packed


def step_name(name: str, leads_to: Campaign, beside: Campaign) -> str:
    """A step that leads to another key says so in its name, so that none need be read to sweep."""
    digest = leads_to.map.key.digest
    return f"{name}-{digest}" if digest and digest != beside.map.key.digest else name


def named_by(steps: Iterable[str]) -> set[str]:
    return {MAP + step.partition("-")[2] for step in steps if "-" in step}


def affordable(undo: tuple[str, ...], key_space: KeySpace) -> tuple[str, ...]:
    """The newest steps, as far back as their keys leave room for play."""
    sizes: dict[str, int] = {}
    for index in reversed(range(len(undo))):
        for name in named_by([undo[index]]):
            sizes[name] = len(key_space.get(name) or "")
        if len(sizes) > 1 and sum(sizes.values()) > MOST_FOR_UNDO:
            return undo[index + 1 :]
    return undo
