"""Odds and plans, in words and charts."""
