"""Numbered deals. A number gives the same cards as in PySolFC, and always will."""

import random
from collections.abc import Iterator, Sequence

from .cards import ACE, KING, SUITS, Card, Suit
from .moves import COLUMNS
from .position import Position
from .variants import Variant

LAST_DEAL = 10**20 - 1
FIRST_LONG_DEAL = 32000
"""From this number on, the shuffle is the Mersenne Twister's."""

_RANKS = range(ACE, KING + 1)
_BY_RANK = tuple(Card.of(rank, suit) for rank in _RANKS for suit in SUITS)
_BY_SUIT = tuple(
    Card.of(rank, suit)
    for suit in (Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS)
    for rank in _RANKS
)


def deal(variant: Variant, number: int) -> Position:
    """The opening position of a numbered deal."""
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"deal numbers run from 1 to {LAST_DEAL}, not {number}")
    deck = list(_BY_RANK if number < FIRST_LONG_DEAL else _BY_SUIT)
    for i, j in _swaps(number):
        deck[i], deck[j] = deck[j], deck[i]
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for column in variant.dealing.order:
        columns[column].append(deck.pop())
    return opening(variant, columns)


def opening(
    variant: Variant, columns: Sequence[Sequence[Card]], hidden: Sequence[int] | None = None
) -> Position:
    """A position with these columns and nothing home, face down as dealt unless told."""
    hidden = variant.dealing.hidden if hidden is None else hidden
    cells = (None,) * variant.cells
    return Position(variant, tuple(map(tuple, columns)), tuple(hidden), (0, 0, 0, 0), cells)


def _swaps(number: int) -> Iterator[tuple[int, int]]:
    if number < FIRST_LONG_DEAL:
        state = number
        for i in range(51, 0, -1):
            state = (214013 * state + 2531011) & 0x7FFFFFFF
            yield i, (state >> 16) % (i + 1)
    else:
        # Only `random()` is promised to give the same values in every Python version.
        fraction = random.Random(number).random
        for i in range(51, 0, -1):
            yield i, int(fraction() * (i + 1))
