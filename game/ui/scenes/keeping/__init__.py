"""Keeping the player's progress: between windows, between computers, and on a full disk."""
