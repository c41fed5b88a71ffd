"""The rules of the games. The names in `__all__` are public; the modules are private."""

from .cards import DECK, UNSEEN, Card, Suit
from .deals import deal
from .moves import CELL, HOME, IllegalMoveError, Move
from .notation import NotationError, parse_card, parse_move
from .position import Position
from .powers import Power
from .records import Record, parse_record
from .variants import VARIANTS, Building, Variant

__all__ = [
    "CELL",
    "DECK",
    "HOME",
    "UNSEEN",
    "VARIANTS",
    "Building",
    "Card",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Power",
    "Record",
    "Suit",
    "Variant",
    "deal",
    "parse_card",
    "parse_move",
    "parse_record",
]
