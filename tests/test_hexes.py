from itertools import product
from math import dist
from typing import get_args

import pytest

from wayworn.world.hexes import Hex, Labels, Layout, compass, labels_in, read_label
from wayworn.world.patches import hexes_in, holds, patch_of, with_hex

LAYOUTS = get_args(Layout)
BLOCK = [Hex(*at) for at in product(range(5), repeat=2)]


@pytest.mark.parametrize(
    ("label", "at"),
    [
        ("0605", (6, 5)),
        ("106005", (106, 5)),
        ("06.05", (6, 5)),
        ("6.5", (6, 5)),
        ("6-12", (6, 12)),
        ("F5", (6, 5)),
        ("F05", (6, 5)),
        ("Z12", (26, 12)),
        ("AA1", (27, 1)),
    ],
)
def test_a_label_is_written_as_it_was_read(label, at):
    found = read_label(f"{label} Old tower")
    assert (found.at, found.labels.of(found.at)) == (at, label)
    assert found.labels.read(f"{label}: Old tower") == (at, "Old tower")


@pytest.mark.parametrize("text", ["", "605", "06050", "0605a", "Ford 0605", "٠٦٠٥", "B2", "06.05"])
def test_a_name_is_a_hex_only_if_it_starts_with_one_of_this_maps_labels(text):
    assert Labels().read(text) is None


@pytest.mark.parametrize(
    ("label", "layout", "clockwise"),
    [
        ("0605", "even-columns", "0604 0705 0706 0606 0506 0505"),
        ("0605", "odd-columns", "0604 0704 0705 0606 0505 0504"),
        ("0505", "even-columns", "0504 0604 0605 0506 0405 0404"),
        ("0605", "odd-rows", "0704 0705 0706 0606 0505 0604"),
        ("0605", "even-rows", "0604 0705 0606 0506 0505 0504"),
    ],
)
def test_the_neighbours_depend_on_the_layout(label, layout, clockwise):
    assert [*map(Labels().of, read_label(label).at.neighbours(layout))] == clockwise.split()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_neighbours_are_drawn_side_by_side_and_where_the_compass_says(layout):
    for one in BLOCK:
        for side, other in enumerate(one.neighbours(layout)):
            (x, y), (to_x, to_y) = one.centre(layout), other.centre(layout)
            assert dist((x, y), (to_x, to_y)) == pytest.approx(1)
            seen = ["north"] * (to_y < y) + ["south"] * (to_y > y)
            seen += ["east"] * (to_x > x) + ["west"] * (to_x < x)
            assert "-".join(seen) == compass(side, layout)
            assert other.side_towards(one, layout) == (side + 3) % 6


@pytest.mark.parametrize("layout", LAYOUTS)
def test_distance_is_the_fewest_steps(layout):
    for start in BLOCK[:7]:
        steps = {start: 0}
        for n in range(1, 8):
            steps = {to: n for at in steps for to in at.neighbours(layout)} | steps
        assert all(start.distance(end, layout) == steps[end] for end in BLOCK)


def test_a_patch_is_the_same_however_it_grew():
    hexes = [Hex(n * 7 % 12, n * n % 11) for n in range(60)]
    patch = ""
    for at in hexes:
        patch = with_hex(patch, at)
    assert patch == patch_of(hexes)
    assert hexes_in(patch) == {*hexes}
    assert all(holds(patch, at) == (at in hexes) for at in BLOCK)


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
