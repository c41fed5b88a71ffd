"""Numbered deals. A number always gives the same cards, from the same shuffle as in PySolFC."""

import random
from collections.abc import Iterator, Sequence

from .cards import ACE, KING, SUITS, Card, Suit
from .position import Position
from .variants import Variant

LAST_DEAL = 10**20 - 1
FIRST_LONG_DEAL = 32000
"""From this number on, the shuffle is the Mersenne Twister's."""
LAST_MICROSOFT_DEAL = 2**33 - 1

_RANKS = range(ACE, KING + 1)
_BY_RANK = tuple(Card.of(rank, suit) for rank in _RANKS for suit in SUITS)
_BY_SUIT = tuple(
    Card.of(rank, suit)
    for suit in (Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS)
    for rank in _RANKS
)


class MicrosoftNumber(int):
    """A long number with PySolFC's `ms` before it, which asks for the short numbers' shuffle.

    Its value lies past `LAST_DEAL`, so it equals no plain number. It prints as `ms32000`, which
    `parse_deal_number` reads back.
    """

    __slots__ = ()

    @classmethod
    def of(cls, seed: int) -> int:
        return seed if seed < FIRST_LONG_DEAL else cls(LAST_DEAL + seed)

    @property
    def seed(self) -> int:
        return self - LAST_DEAL

    def __repr__(self) -> str:
        return f"ms{self.seed}"


def deal(variant: Variant, number: int) -> Position:
    """The opening position of a numbered deal."""
    if isinstance(number, MicrosoftNumber):
        deck, swaps = list(_BY_RANK), _microsoft_swaps(number.seed)
    elif not 1 <= number <= LAST_DEAL:
        raise ValueError(f"deal numbers run from 1 to {LAST_DEAL}, not {number}")
    elif number < FIRST_LONG_DEAL:
        deck, swaps = list(_BY_RANK), _microsoft_swaps(number)
    else:
        deck, swaps = list(_BY_SUIT), _twister_swaps(number)
    for i, j in swaps:
        deck[i], deck[j] = deck[j], deck[i]
    ranks_home = variant.dealing.ranks_home
    deck = [card for card in deck if card.rank > ranks_home]
    columns: list[list[Card]] = [[] for _ in range(variant.columns)]
    for column in variant.dealing.order:
        columns[column].append(deck.pop())
    return opening(variant, columns)


def opening(
    variant: Variant, columns: Sequence[Sequence[Card]], hidden: Sequence[int] | None = None
) -> Position:
    """A position with these columns and foundations as dealt, face down as dealt unless told."""
    hidden = variant.dealing.hidden if hidden is None else hidden
    home, cells = (variant.dealing.ranks_home,) * 4, (None,) * variant.cells
    return Position(variant, tuple(map(tuple, columns)), tuple(hidden), home, cells)


def _microsoft_swaps(seed: int) -> Iterator[tuple[int, int]]:
    state = seed
    for i in range(51, 0, -1):
        state = (214013 * state + 2531011) % 2**32
        # FreeCell Pro's two ways of reaching past Microsoft's 31 bits.
        drawn = (state >> 16) + 1 if seed >= 2**32 else (state >> 16) % 2**15 + (seed >> 31 << 15)
        yield i, drawn % (i + 1)


def _twister_swaps(seed: int) -> Iterator[tuple[int, int]]:
    # Only `random()` is promised to give the same values in every Python version.
    fraction = random.Random(seed).random
    for i in range(51, 0, -1):
        yield i, int(fraction() * (i + 1))
