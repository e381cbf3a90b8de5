"""The day, the road and the taps that pass time."""
