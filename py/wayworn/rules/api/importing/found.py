"""What a reader finds in a file."""

from dataclasses import dataclass, field

from wayworn.party.member import MOST_MEMBERS


class ReadError(Exception):
    """What was pasted or opened cannot be read. The message is for the referee."""


class PartyError(ReadError):
    """No member could be read, or none can be added."""


@dataclass
class Record:
    """One member as the source writes it, before its kind is known."""

    where: str
    texts: dict[str, str]
    notes: dict[str, str] = field(default_factory=dict)


Found = Record | str  # a member, or why something was skipped


def too_many() -> PartyError:
    return PartyError(
        f"That is more than {MOST_MEMBERS} members, the most that a campaign holds. "
        "Bring in only those who travel."
    )


def quoted(text: str) -> str:
    words = " ".join(text[:200].split())
    return f"“{words[:40]}…”" if len(words) > 40 else f"“{words}”"
