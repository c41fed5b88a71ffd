"""Learning: the lessons, the rules, and looking through a game."""
