"""Rules and boards for the fitter.

A board says what each card lies on, so that a move writes one entry however many cards go along.
"""

import numpy as np

from game.rules import CELL, DECK, HOME, Variant
from game.rules.moves import COLUMNS

from .compiling import Array, Record, compiled, inlined, inner, record

BASE = 64
"""A column's first face-up card lies on this plus the column's number."""
IN_CELL, AT_HOME, FACE_DOWN = BASE + COLUMNS, BASE + COLUMNS + 1, BASE + COLUMNS + 2
NOWHERE = -1
MOST_CELLS, MOST_NEIGHBOURS = 4, 6
CARDS = np.array(DECK)
_KEYS = np.random.RandomState(0).randint(1 << 62, size=(BASE, FACE_DOWN + 1), dtype=np.int64)

BOARD = np.dtype(
    [
        ("key", "i8"),
        ("on", "i2", BASE),
        ("last", "i2", COLUMNS),
        ("down", "i2", COLUMNS),
        ("wanted", "i2", 4),
        ("cells", "i2", MOST_CELLS),
        ("held", "i2"),
        ("turning", "i2"),
        ("hidden", "i2"),
        ("left", "i2"),
    ],
    align=True,
)
_RULES = np.dtype(
    [
        ("riders", "i8", (BASE, MOST_NEIGHBOURS + 1)),
        ("landings", "i8", (BASE, MOST_NEIGHBOURS + 1)),
        ("rider_bits", "i8", BASE),
        ("landing_bits", "i8", BASE),
        ("fits", "u1", (BASE, FACE_DOWN + 1)),
        ("order", "i8", len(DECK)),
        ("down", "i8", COLUMNS),
        ("cells", "i8"),
        ("kings_only", "?"),
        ("whole_suits", "?"),
        ("pins", "?"),
        ("one_rider", "?"),
        ("column_of", "i8", BASE),
        ("load_of", "i8", BASE),
    ],
    align=True,
)
"""A variant, and room for notes. A card's riders and landings end at a zero."""


def rules_of(variant: Variant) -> Record:
    if variant.cells > MOST_CELLS:
        raise ValueError(f"the fitter has room for {MOST_CELLS} cells, not {variant.cells}")
    rules = record(_RULES)
    for card in DECK:
        riders, landings = variant.riders(card), variant.landings(card)
        rules.riders[card, : len(riders)] = riders
        rules.landings[card, : len(landings)] = landings
        rules.rider_bits[card] = sum(1 << rider for rider in riders)
        rules.landing_bits[card] = sum(1 << landing for landing in landings)
        rules.fits[card, list(landings)] = True
    rules.order, rules.down = variant.dealing.order, variant.dealing.hidden
    rules.cells, rules.kings_only = variant.cells, variant.kings_only
    rules.whole_suits = variant.whole_suits
    rules.pins = variant.kings_only and not variant.cells and not variant.take_back
    rules.one_rider = not rules.riders[:, 1].any()
    return rules


@compiled
def deal(rules: Record, board: Record, deck: Array) -> None:
    """The face-down cards get no places: each is drawn as it turns over."""
    board.key, board.held, board.hidden, board.left = 0, 0, 0, len(deck)
    board.turning = NOWHERE
    for column in range(COLUMNS):
        board.last[column], board.down[column] = BASE + column, rules.down[column]
        board.hidden += rules.down[column]
    for suit in range(4):
        board.wanted[suit] = 16 * suit + 1
    for dealt, card in enumerate(deck):
        board.on[card] = FACE_DOWN
        if dealt >= board.hidden:
            _lay(board, card, board.last[rules.order[dealt]])
            board.last[rules.order[dealt]] = card


@compiled
def turn_over(board: Record, card: int) -> None:
    column, board.turning = board.turning, NOWHERE
    _lay(board, card, BASE + column)
    board.last[column] = card
    board.down[column] -= 1
    board.hidden -= 1


@inlined
def _lay(board: Record, card: int, on: int) -> None:
    board.key ^= _KEYS[card, board.on[card]] ^ _KEYS[card, on]
    board.on[card] = on


@inner
def move(board: Record, card: int, source: int, to: int) -> None:
    end = card
    if source == CELL:
        board.held -= 1
        for cell in range(board.held):
            if board.cells[cell] == card:
                board.cells[cell] = board.cells[board.held]
    else:
        end, board.last[source] = board.last[source], board.on[card]
        if board.on[card] >= BASE and board.down[source]:
            board.turning = source
    if to == HOME:
        board.wanted[card >> 4] = card + 1
        board.left -= card + 1 - end
        for each in range(end, card + 1):
            _lay(board, each, AT_HOME)
    elif to == CELL:
        board.cells[board.held] = card
        board.held += 1
        _lay(board, card, IN_CELL)
    else:
        _lay(board, card, board.last[to])
        board.last[to] = end
