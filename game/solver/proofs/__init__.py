"""Arguments that a position is lost, each for the variants that it declares."""
