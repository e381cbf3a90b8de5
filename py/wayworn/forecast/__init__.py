"""Exact odds, from the real rules run with exhaustive dice. Nothing here changes a campaign.

`outlook` forecasts a span, `prices` a tap, `pace` the safe pace and `route` a route.
"""
