"""Starting, keeping and sharing campaigns."""
