"""Text made small: zlib, then base64 that is safe in a link. zlib's checksum shows damage."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

MOST_UNPACKED = 40_000_000


class Damaged(ValueError):
    pass


class CutOff(Damaged):
    pass


class TooLarge(Damaged):
    pass


def pack(text: str, level: int = 9) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode(), level)).decode().rstrip("=")


def unpack(packed: str, most: int = MOST_UNPACKED) -> str:
    # A lone last character holds no whole byte: the text was cut just after it.
    whole = packed[:-1] if len(packed) % 4 == 1 else packed
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(urlsafe_b64decode(whole + "=="), most + 1)
        if stream.eof and len(data) <= most:
            return data.decode()
    except (ValueError, zlib.error) as error:
        raise Damaged from error
    raise TooLarge if len(data) > most else CutOff
