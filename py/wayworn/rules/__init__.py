"""One package per rule set. They share `base`, `moment` and `steps`, and never each other."""
