"""The screen: state to HTML, and fields to commands. Only `browser` needs a browser."""
