"""The rules that every campaign shares (C, J, L)."""
