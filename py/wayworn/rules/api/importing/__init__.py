"""What a rule set needs to describe its columns, and to read a file of its own."""
