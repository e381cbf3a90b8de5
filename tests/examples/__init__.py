"""Worked examples of play, and the driver that runs them. README.md gives the language."""
