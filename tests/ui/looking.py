"""Asks what static/map.js and static/players.js would."""

from itertools import product

from wayworn.ui.runtime.looking import look

TILES = list(product(range(4), repeat=2))  # enough for a map of 24 by 24


def tiles(referee, asked):
    return "".join(look(referee.app, f"{asked}&across={x}&down={y}") for x, y in TILES)


def players_window(referee):
    """Once nothing is pending."""
    while "data-pending" in (html := look(referee.app, f"players={referee.app.save.id}")):
        pass
    return html


def all_for_the_players(referee):
    asked = f"players={referee.app.save.id}"
    return {
        "window": players_window(referee),
        "picture": look(referee.app, f"{asked}&picture=true"),
        "tiles": tiles(referee, asked),
        "tiles, if it asks for the referee's": tiles(referee, f"{asked}&source=referee"),
    }
