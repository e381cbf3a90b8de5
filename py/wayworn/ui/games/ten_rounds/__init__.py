"""Ten rounds on the screen."""

from wayworn.ui.games.ten_rounds.card import TenRoundsCard

CARDS = [TenRoundsCard()]
