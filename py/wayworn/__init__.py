"""Wayworn: fatigue, endurance, travel, rations and mounts for tabletop referees."""
