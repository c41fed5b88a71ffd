"""Cards and suits."""

from enum import IntEnum

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    def above(self, rank: int) -> "tuple[Card, ...]":
        """Its cards of a higher rank, from the King down."""
        return DECK[self * KING + rank : (self + 1) * KING][::-1]


SUITS = tuple(Suit)


class Card(int):
    """A card. Its value, 16 * suit + rank, fits a byte, so a column packs into `bytes`."""

    __slots__ = ()

    @classmethod
    def of(cls, rank: int, suit: Suit) -> "Card":
        if not ACE <= rank <= KING:
            raise ValueError(f"no card has rank {rank}")
        return cls(16 * suit + rank)

    @property
    def rank(self) -> int:
        """1 for an Ace to 13 for a King."""
        return self & 15

    @property
    def suit(self) -> Suit:
        return SUITS[self >> 4]

    @property
    def is_red(self) -> bool:
        return self.suit.is_red

    def __repr__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit] if self else "??"


DECK = tuple(Card.of(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
UNSEEN = Card(0)
"""Stands for each face-down card in a masked position."""
