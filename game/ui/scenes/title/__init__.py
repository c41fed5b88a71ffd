"""The title screen, and choosing what to play and how it looks."""
