"""Compiled players. They choose on a board, which does not hold where face-down cards lie."""
