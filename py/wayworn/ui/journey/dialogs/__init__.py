"""Loaded after the first paint."""
