"""The map on the screen. None of it loads for a campaign that has no map."""
