"""Positions as short byte strings, which are quick to copy, compare and search.

A packed position is eight piles joined by `GAP`: the seven columns, deepest card first, and
the cells. Each card is its own value, plus `DOWN` while it is face down. Cards that are home
are left out. Which column or cell holds what never changes the verdict, so both are sorted.
"""

from functools import cache
from typing import NamedTuple

from ..rules import DECK, UNSEEN, Card, Position, Variant
from ..rules.cards import KING
from ..rules.moves import COLUMNS

DOWN = 64
GAP = b"\xff"
WON = GAP * COLUMNS
CELLS = COLUMNS
"""The index of the pile that holds the cells."""

SPACE, TO_HOME, TO_CELL = 0, 62, 63
Step = tuple[int, int]
"""A card and where it goes: onto another card, into a `SPACE`, `TO_HOME` or `TO_CELL`."""

FACE_UP = tuple(bytes([value % DOWN]) for value in range(2 * DOWN))
"""Each card, face up, as a pile of one."""
TURNED_OVER = bytes(range(DOWN)) * 4
_FACE_DOWN = bytes(range(DOWN, 2 * DOWN))


SET_BITS = 64
SET = (1 << SET_BITS) - 1
"""A set of cards is an int with a bit for each, in a lane of 16 bits for each suit."""
KINGS = 0x0001_0001_0001_0001 << KING


class Fits(NamedTuple):
    """A variant's rules as tables, indexed by card. The riders of a `SPACE` are the Kings."""

    riders: list[bytes]
    landings: list[bytes]
    in_suit: bool
    cells: int
    whole_suits: bool


@cache
def fits_of(variant: Variant) -> Fits:
    riders, landings = [b""] * (2 * DOWN), [b""] * (2 * DOWN)
    riders[SPACE] = bytes(card for card in DECK if card.rank == KING)
    for card in DECK:
        riders[card] = bytes(variant.riders(card))
        landings[card] = bytes(variant.landings(card) or [SPACE])
    return Fits(riders, landings, variant.in_suit, variant.cells, variant.whole_suits)


def piles_of(position: Position) -> list[bytes]:
    """The eight piles, with the columns in their own order."""
    if any(UNSEEN in column for column in position.columns):
        raise ValueError("the solver needs every card, and this position is masked")
    piles = [
        bytes([card + DOWN for card in column[:hidden]]) + bytes(column[hidden:])
        for column, hidden in zip(position.columns, position.hidden, strict=True)
    ]
    return [*piles, bytes(sorted(card for card in position.cells if card))]


def position_of(packed: bytes, variant: Variant) -> Position:
    *columns, held = (tuple(map(Card, pile.translate(TURNED_OVER))) for pile in packed.split(GAP))
    hidden = tuple(map(_face_down, packed.split(GAP)[:CELLS]))
    suits = [card >> 4 for pile in (*columns, held) for card in pile]
    home = tuple(KING - suits.count(suit) for suit in range(4))
    cells = held + (None,) * (variant.cells - len(held))
    return Position(variant, tuple(columns), hidden, home, cells)


def pack(piles: list[bytes]) -> bytes:
    ordered = sorted(piles[:CELLS])
    ordered.append(piles[CELLS])
    return GAP.join(ordered)


def cut(column: bytes, depth: int) -> bytes:
    """What stays when the cards from `depth` on leave, with its last card turned over."""
    return column[: depth - 1] + FACE_UP[column[depth - 1]] if depth else b""


def is_home(card: int, packed: bytes) -> bool:
    """Also true of the value below an Ace, so any card is next if `card - 1` is home."""
    return card not in packed and card + DOWN not in packed


def has_gained(packed: bytes, start: bytes) -> bool:
    """Whether more cards are home than at the start, or one has turned over."""
    return len(packed) < len(start) or _face_down(packed) < _face_down(start)


def _face_down(cards: bytes) -> int:
    return len(cards) - len(cards.translate(None, _FACE_DOWN))
