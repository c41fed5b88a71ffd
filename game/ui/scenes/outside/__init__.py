"""Following a game from another site, or from real cards."""
