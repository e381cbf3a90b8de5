"""Exact odds, from the real rules run with exhaustive dice. Nothing here changes a campaign.

`span` forecasts pressing on, `prices` a tap, `safe_pace` the safe pace and `route` a route.
`outfit` says what to buy. docs/developing/forecast.md explains the method.
"""
