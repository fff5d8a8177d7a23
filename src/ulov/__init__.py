"""Ulov."""
