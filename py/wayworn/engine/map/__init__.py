"""Travel on the map (M)."""
