"""The puzzles of the Journey, the Rush and each day. docs/puzzles.md tells how they are made."""
