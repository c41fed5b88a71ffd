"""What a gesture or a key asks for. The rules say whether it may happen."""

from typing import NamedTuple

from ....rules import Card, Move, Position
from ..frame import place_of


class Refusal(NamedTuple):
    reason: str


class Click(NamedTuple):
    """The scene picks the move, since a hint or a goal may bear on it."""

    card: Card
    by_key: bool = False


class SendHome:
    """All the cards that can go safely."""


Intent = Move | Click | Refusal | SendHome


def drop(position: Position, card: Card, pile: int) -> Move | None:
    """None where the card is put back."""
    place = place_of(position, pile)
    return None if place == position.place_of(card) else Move(card, place)
