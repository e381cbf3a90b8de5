"""The map's dialogs."""
