"""Paints the artwork."""
