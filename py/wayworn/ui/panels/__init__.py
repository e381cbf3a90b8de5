"""Each rule set's taps for the whole group, below the party."""
