"""The journal: a short open tail, and behind it a chain of sealed chunks.

Each chunk names the one before, so a head or a restore point names only the newest. A chunk is
named after its content, so equal journals share their chunks.
"""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import NamedTuple

from wayworn.core.packing import Damaged, pack, unpack
from wayworn.saves import taps
from wayworn.saves.key_space import CHUNK, KeySpace
from wayworn.saves.storage import StorageError

SEAL_AT = 32_000
LOST = "Some earlier entries could not be read from this browser's storage."


class Chunk(NamedTuple):
    before: str  # the name of the chunk before; empty for the first
    entries: int
    packed: str

    def text(self) -> str:
        return f"{self.before} {self.entries} {self.packed}"

    def lines(self) -> list[str]:
        try:
            return unpack(self.packed).split("\n")
        except Damaged:
            return [taps.gap(LOST)]


def sealed(lines: list[str]) -> Chunk:
    return Chunk("", sum(map(taps.count, lines)), pack("\n".join(lines)))


def chain(key_space: KeySpace, name: str) -> Iterator[tuple[str, Chunk]]:
    """Newest first, without unsealing. Raises `Damaged` at a broken link."""
    seen = set()
    while name:
        seen.add(name)
        try:
            before, entries, packed = (key_space.get(CHUNK + name) or "").split(" ")
            chunk = Chunk(before, int(entries), packed)
        except ValueError as error:
            raise Damaged from error
        if before in seen:
            raise Damaged
        yield name, chunk
        name = before


class Journal(NamedTuple):
    """A line for each tap."""

    key_space: KeySpace
    newest: str = ""
    tail: tuple[str, ...] = ()

    def chunks(self) -> Iterator[Chunk]:
        """Newest first. A note stands in for whatever is out of reach."""
        try:
            for _, chunk in chain(self.key_space, self.newest):
                yield chunk
        except (Damaged, StorageError):
            yield sealed([taps.gap(LOST)])

    def lines(self) -> Iterator[str]:
        """Newest first."""
        yield from reversed(self.tail)
        for chunk in self.chunks():
            yield from reversed(chunk.lines())

    def entries(self) -> int:
        return sum(map(taps.count, self.tail)) + sum(chunk.entries for chunk in self.chunks())

    def extended(self, lines: Iterable[str]) -> "Journal":
        journal, tail, size = self, list(self.tail), sum(map(len, self.tail))
        for line in lines:
            tail.append(line)
            size += len(line)
            if size >= SEAL_AT:
                journal, tail, size = journal._replace(tail=tuple(tail)).closed(), [], 0
        return journal._replace(tail=tuple(tail))

    def closed(self) -> "Journal":
        """With its tail sealed."""
        return self._linked(sealed(list(self.tail))) if self.tail else self

    def with_chunk(self, chunk: Chunk) -> "Journal":
        return self.closed()._linked(chunk)

    def shortened(self) -> tuple["Journal", str]:
        """Without its newest tap, and that tap. Raises `Damaged` if it is out of reach."""
        if self.tail:
            return self._replace(tail=self.tail[:-1]), self.tail[-1]
        for _, chunk in chain(self.key_space, self.newest):
            *tail, last = unpack(chunk.packed).split("\n")
            return Journal(self.key_space, chunk.before, tuple(tail)), last
        raise Damaged

    def without(self, newest: int) -> "Journal":
        """Raises `Damaged` if any of those taps is out of reach."""
        journal = self
        for _ in range(newest):
            journal, _tap = journal.shortened()
        return journal

    def copied_to(self, key_space: KeySpace) -> "Journal":
        copy = Journal(key_space)
        for chunk in reversed(list(self.chunks())):
            copy = copy.with_chunk(chunk)
        return copy._replace(tail=self.tail)

    def _linked(self, chunk: Chunk) -> "Journal":
        text = chunk._replace(before=self.newest).text()
        name = blake2b(text.encode(), digest_size=8).hexdigest()
        self.key_space.waiting[CHUNK + name] = text
        return Journal(self.key_space, name)
