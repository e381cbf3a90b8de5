import pytest

from wayworn.core.text import decoded

PARTY = "Name,CON,Move\r\nÉowald,14,120’ (40’)\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [PARTY, "Åsa", "Zoë, Glóin", '{"name": "Þórr"}', "Tuck", ""])
def test_text_reads_the_same_however_it_was_saved(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["Name\tWounded\nGlóin\t✓\nZoë\t✓", "Tuck;—\nHild★;no", "Бренна"])
def test_utf_8_with_symbols_is_not_taken_for_windows_1252(text):
    assert decoded(text.encode()) == text


@pytest.mark.parametrize(
    "text", ["\u200eZoë\u200e", "\u202aName\u202c\n\u2066Éo\u2069\u200f\u200f"]
)
def test_utf_8_with_direction_marks_is_not_taken_for_windows_1252(text):
    assert decoded(text.encode()) == text


def test_what_is_not_text_is_refused():
    with pytest.raises(UnicodeError):
        decoded(bytes(range(256)))
