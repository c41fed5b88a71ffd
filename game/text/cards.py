"""The names of cards."""

from typing import NamedTuple, Protocol, TypeGuard

_RANKS = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
_SUITS = ("clubs", "diamonds", "hearts", "spades")


class AnyCard(Protocol):
    """`rules` speaks through this package, so its `Card` cannot be imported here."""

    @property
    def rank(self) -> int: ...

    @property
    def suit(self) -> int: ...


class Rank(NamedTuple):
    """A rank as a blank, as in "a red Queen"."""

    number: int


def is_card(value: object) -> TypeGuard[AnyCard]:
    return hasattr(value, "suit")


def english_name(card: AnyCard) -> str:
    return f"{_RANKS.get(card.rank, card.rank)} of {_SUITS[card.suit]}"


def card_name(card: AnyCard) -> str:
    return english_name(card)


def rank_name(rank: Rank) -> str:
    return _RANKS.get(rank.number, str(rank.number))
