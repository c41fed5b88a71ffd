"""What the solver has found out, and how that is put to the player."""
