"""Exact odds, from the real rules run with exhaustive dice."""

from wayworn.forecast.chance import chance_that

__all__ = ["chance_that"]
