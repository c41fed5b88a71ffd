"""What a gesture or a key asks for. The rules say whether it may happen."""

from typing import NamedTuple

from ....rules import Card, Move, Position
from ....rules.shortcuts import natural_move, why_no_move


class Refusal(NamedTuple):
    reason: str


class SendHome:
    """All the cards that can go safely."""


Intent = Move | Refusal | SendHome


def click(position: Position, card: Card) -> Move | Refusal:
    return natural_move(position, card) or Refusal(why_no_move(position, card))


def drop(position: Position, card: Card, place: int) -> Move | Refusal | None:
    """None where the card is put back."""
    if place == position.place_of(card):
        return None
    reason = position.refusal(Move(card, place))
    return Refusal(reason) if reason else Move(card, place)
