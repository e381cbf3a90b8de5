import pytest

from wayworn.world.hexes import Hex, labels_in, read_hex


@pytest.mark.parametrize(
    ("label", "found"),
    [
        ("0605", Hex(6, 5)),
        ("0605 Old tower", Hex(6, 5)),
        ("106005", Hex(106, 5, 3)),
        *((label, None) for label in ("", "605", "06050", "0605a", "Ford 0605", "٠٦٠٥")),
    ],
)
def test_a_label_is_read_only_if_it_starts_with_a_column_and_a_row(label, found):
    assert read_hex(label) == found


@pytest.mark.parametrize(
    ("label", "odd_low", "around"),
    [
        ("0605", False, "0505 0506 0604 0606 0705 0706"),
        ("0605", True, "0504 0505 0604 0606 0704 0705"),
        ("0505", False, "0404 0405 0504 0506 0604 0605"),
        ("0000", True, "0001 0100"),
        ("9999", True, "9899 9998"),
        ("099100", True, "098100 098101 099099 099101 100100 100101"),
    ],
)
def test_the_neighbours_depend_on_which_columns_are_low(label, odd_low, around):
    assert sorted(map(str, read_hex(label).neighbours(odd_low))) == around.split()


@pytest.mark.parametrize("odd_low", [False, True])
def test_a_hex_is_its_neighbours_neighbour(odd_low):
    for one in (Hex(column, row) for column in range(4) for row in range(4)):
        assert all(one in other.neighbours(odd_low) for other in one.neighbours(odd_low))


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        *(
            (sign.join(["0605", "0606", "0607"]), "0605|0606|0607")
            for sign in (" → ", "->", "-", " ")
        ),
        ("A1 A2 A3", "A1|A2|A3"),
        ("1014, 1015 Ruins", "1014|1015 Ruins"),
        ("06.05 Old tower; 06.06, and 0607", "06.05 Old tower|06.06|0607"),
        ("Eastry → 0606", "Eastry|0606"),
        *(
            (one, one)
            for one in ("0605 Tower of 1066", "Ruins, 1015", "Hob's Wood", "Salt-and-ash")
        ),
    ],
)
def test_a_list_of_hexes(text, labels):
    assert labels_in(text) == labels.split("|")


def test_two_hexes_with_a_dash_between_are_not_guessed_at():
    with pytest.raises(ValueError, match="List each"):
        labels_in("0605-0609")
