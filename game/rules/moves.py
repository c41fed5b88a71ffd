"""A move: the card picked up and where it goes."""

from typing import NamedTuple

from .cards import Card

COLUMNS = 7
"""The most that a game may have. A position says how many it has."""
HOME = 7
CELL = 8
PLACE_LETTERS = "1234567FC"


class Move(NamedTuple):
    card: Card
    to: int
    """A column, counted from 0, or `HOME` or `CELL`."""

    def __repr__(self) -> str:
        return f"{self.card}-{PLACE_LETTERS[self.to]}"


class IllegalMoveError(ValueError):
    """A well-formed move that the rules refuse. The message says why."""
