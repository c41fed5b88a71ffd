"""Cards that lock each other, as the proof of a loss."""

from typing import NamedTuple

from ..rules import Card, Position


class Deadlock(NamedTuple):
    cards: tuple[Card, ...]
    sentence: str


def find_deadlock(position: Position) -> Deadlock | None:
    """Cards that lock each other; None where no deadlock proves the position lost."""
    if position.won or position.legal_moves():
        return None
    cards = tuple(column[-1] for column in position.columns if column)
    return Deadlock(cards, "No uncovered card can move or go home.")
