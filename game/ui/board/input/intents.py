"""What a gesture or a key asks for. The rules say whether it may happen."""

from typing import NamedTuple

from ....rules import Card, Move, Position


class Refusal(NamedTuple):
    reason: str


class Click(NamedTuple):
    """The scene picks the move, since a hint or a goal may bear on it."""

    card: Card
    by_key: bool = False


class SendHome:
    """All the cards that can go safely."""


Intent = Move | Click | Refusal | SendHome


def drop(position: Position, card: Card, place: int) -> Move | Refusal | None:
    """None where the card is put back."""
    if place == position.place_of(card):
        return None
    reason = position.refusal(Move(card, place))
    return Refusal(reason) if reason else Move(card, place)
