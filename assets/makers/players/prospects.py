"""The judge's waves: game/solver/hints/prospects.py again, compiled, with sets as bits."""

import numpy as np

from game.rules.cards import KING
from game.rules.moves import COLUMNS
from game.solver.hints.prospects import STUCK
from game.solver.hints.weights import UNITS

from ..board import BASE, CARDS, FACE_DOWN
from ..compiling import Record, compiled

NOTES = np.dtype(
    [
        *((name, "i8") for name in ("count", "knots", "freed", "open", "home", "held")),
        ("rows", "i4", 1200),
        ("units", "i2", UNITS),
        ("pulls", "f4", UNITS),
        ("cards", "i8", (COLUMNS, BASE)),
        ("length", "i8", COLUMNS),
        ("above", "i8", BASE),
        ("under", "i8", BASE),
        ("riders", "i8", BASE),
        ("knot", "i8", (4 * BASE, 3)),
        ("prospect", "i8", BASE),
        ("by_cell", "i8", BASE),
    ],
    align=True,
)
FLOOR = 62
BIT = np.array([1 << card for card in range(63)])
_CARD_OF_BIT = np.zeros(67, np.int64)
_CARD_OF_BIT[BIT % 67] = range(63)
"""The powers of two differ modulo 67."""
_KINGS = sum(1 << 16 * suit + KING for suit in range(4))
SUIT = np.array([0x3FFE << 16 * suit for suit in range(4)])


@compiled
def lay_out(rules: Record, board: Record, notes: Record) -> tuple[int, int, int]:
    """Returns the unseen cards, the uncovered ones, and the number of empty columns."""
    unseen = lasts = spaces = notes.knots = notes.held = notes.home = 0
    for card in range(BASE):
        notes.prospect[card] = STUCK
        notes.by_cell[card] = notes.under[card] = 0
        notes.riders[card] = rules.rider_bits[card]
    for card in CARDS:
        unseen |= BIT[card] * (board.on[card] == FACE_DOWN)
    for cell in range(board.held):
        notes.held |= BIT[board.cells[cell]]
    for suit in range(0 if rules.whole_suits else 4):
        notes.home |= BIT[board.wanted[suit]] & SUIT[suit]
    for column in range(rules.columns):
        card, length, above = board.last[column], 0, 0
        floor = 0 if board.down[column] else BIT[FLOOR]
        lasts |= BIT[card] if card < BASE else floor
        spaces += card >= BASE and floor != 0
        while card < BASE:
            notes.cards[column, length], notes.above[card] = card, above
            landings = rules.landing_bits[card] & above
            while landings:
                landing = lowest(landings)
                landings &= landings - 1
                notes.riders[landing] &= ~BIT[card]
                knot = notes.knot[notes.knots]
                knot[0], knot[1], knot[2] = BIT[card], BIT[landing], above & ~notes.above[landing]
                notes.knots += 1
            above |= BIT[card]
            under = board.on[card]
            notes.under[card] = BIT[under] if under < BASE else floor
            card, length = under, length + 1
        notes.length[column] = length
    notes.riders[FLOOR] = _KINGS if rules.kings_only else 0
    return unseen, lasts, spaces


@compiled
def lowest(cards: int) -> int:
    return int(_CARD_OF_BIT[np.uint64(cards & -cards) % np.uint64(67)])


@compiled
def spread(notes: Record, wave: int, marks: Record, mark: int, last: int) -> None:
    while wave:
        notes.open |= wave
        leaving = 0
        while wave:
            leaving |= notes.riders[lowest(wave)]
            wave &= wave - 1
        while notes.home & notes.open:
            going = notes.home & notes.open
            leaving |= going
            notes.home ^= going | (going & ~_KINGS) << 1
        gone = notes.freed | leaving
        for knot in range(notes.knots):
            if notes.knot[knot, 1] & notes.open and notes.knot[knot, 2] & gone:
                leaving |= notes.knot[knot, 0]
        wave = _leave(notes, leaving, marks, mark)
        mark = min(mark + 1, last)


@compiled
def _leave(notes: Record, leaving: int, marks: Record, mark: int) -> int:
    """Returns what the cards uncover."""
    leaving &= ~notes.freed
    notes.freed |= leaving
    wave = 0
    while leaving:
        card = lowest(leaving)
        leaving &= leaving - 1
        marks[card] = mark
        wave |= notes.under[card]
    return wave


@compiled
def lift(notes: Record, marks: Record, mark: int) -> None:
    wave = _leave(notes, notes.open & ~notes.held & ~BIT[FLOOR], marks, mark)
    spread(notes, wave, marks, mark, mark)
