"""The game's data. `makers` has the programs that make it."""
