"""Composes the puzzles."""
