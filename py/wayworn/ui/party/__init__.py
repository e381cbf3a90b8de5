"""The members and their stores."""
