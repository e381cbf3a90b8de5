"""The text in a file that the referee opens."""

MOST_BYTES = 20_000_000  # of any such file
# What Excel, Notepad and everything else save in. What is valid as UTF-8 is never meant as 1252.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decoded(data: bytes) -> str:
    """Without any byte-order mark. Raises `UnicodeError` if it is text in none of the encodings."""
    from charset_normalizer import from_bytes  # noqa: PLC0415  Start-up must not wait for it.

    # Its own ranking, and any limit on mess, take UTF-8 with ticks or direction marks for 1252.
    fitting = from_bytes(data, cp_isolation=ENCODINGS, threshold=float("inf"))
    if not fitting:
        raise UnicodeError("not text in UTF-8, UTF-16 or Windows-1252")
    return str(min(fitting, key=lambda match: ENCODINGS.index(match.encoding)))
