"""The puzzles and the script that makes them."""
