"""Playing a whole game, and winning it."""
