"""Keeps the translations up to date."""
