"""A board's features for the judge: game/solver/hints/observer.py again, compiled.

tests/makers/test_fitting.py holds the two to the same rows.
"""

import numpy as np

from game.rules.cards import KING
from game.solver.hints import features as f
from game.solver.hints.prospects import (
    BY_CELL,
    BY_LATER_CELL,
    BY_LUCK,
    BY_SPACE,
    NOW,
    PROSPECTS,
    STUCK,
)

from ..board import FACE_DOWN, NOWHERE
from ..compiling import Record, compiled
from .prospects import BIT, FLOOR, SUIT, lay_out, lift, lowest, spread

_COUNT = np.array([bits.bit_count() for bits in range(1 << 14)], np.int16)


@compiled
def observe(rules: Record, board: Record, notes: Record) -> None:
    """Lists the board's rows of weights in `notes.rows`, up to `notes.count`."""
    unseen, lasts, spaces = lay_out(rules, board, notes)
    notes.count = notes.freed = 0
    notes.open = notes.held
    spread(notes, lasts, notes.prospect, NOW, BY_LUCK - 1)
    free = rules.cells
    for cell in range(board.held):
        free -= notes.prospect[board.cells[cell]] == STUCK
    free = min(free, 2)
    at_once = notes.freed, notes.open, notes.home
    for used in range(free):
        lift(notes, notes.by_cell, BY_CELL + used)
    notes.freed, notes.open, notes.home = at_once
    spread(notes, unseen, notes.prospect, BY_LUCK, BY_SPACE - 1)
    spread(notes, BIT[FLOOR], notes.prospect, BY_SPACE, BY_LATER_CELL - 1)
    for used in range(min(rules.cells, 2)):
        lift(notes, notes.prospect, BY_LATER_CELL + used)
    for column in range(rules.columns):
        _column(rules, board, notes, column)
    _off_the_table(rules, board, notes, unseen, free)
    _fact(notes, f.ROOM + 3 * min(spaces, 3) + min(board.held, 2))


@compiled
def _fact(notes: Record, row: int) -> None:
    notes.rows[notes.count] = row
    notes.count += 1


@compiled
def _trait(notes: Record, at: int, marks: tuple[int, int], trait: int, holds: bool) -> int:
    """Lists its rows at `at`, and moves on only if it holds: a branch would be mispredicted."""
    notes.rows[np.uint64(at)] = trait * PROSPECTS + marks[0]
    notes.rows[np.uint64(at + 1)] = trait * PROSPECTS + marks[1]
    return at + (1 + (marks[1] > 0)) * holds


@compiled
def _column(rules: Record, board: Record, notes: Record, column: int) -> None:
    length, down = notes.length[column], min(board.down[column], f.MOST_DOWN)
    if not length:
        _fact(notes, f.COLUMN_LENGTH + 8 * down)
        return
    below = loose = wait_below = kind = 0
    on_buried, at = False, notes.count
    for load in range(length - 1, -1, -1):
        card, first = notes.cards[column, load], load == length - 1
        marks = notes.prospect[card], notes.by_cell[card]
        suit, king = card >> 4, card & 15 == KING
        wait, lower = card - board.wanted[suit], BIT[card] - 1
        on_lower = below & lower & SUIT[suit] != 0
        higher = _COUNT[(notes.above[card] & ~lower & SUIT[suit]) >> 16 * suit]
        seated = (king and not down) if first else rules.fits[card, board.on[card]] != 0
        if seated:
            at = _trait(notes, at, marks, f.SEATED + f.WAITS * on_lower + wait, True)
            at = _trait(
                notes, at, marks, f.KING_AT_HEAD if first else f.SEATED_ON_BURIED, first | on_buried
            )
        else:
            if first:
                at = _trait(notes, at, marks, f.FIRST_BY_DOWN + down, True)
                at = _trait(notes, at, marks, f.FIRST_BY_WAIT + f.WAITS * (down > 0) + wait, True)
            else:
                at = _trait(notes, at, marks, f.LOOSE + f.WAITS * on_lower + wait, True)
                at = _trait(
                    notes, at, marks, f.LOOSE_ON_WAIT + f.WAITS * on_buried + wait_below, True
                )
                at = _trait(notes, at, marks, f.LOOSE_ON_KIND + f.DOWNS * kind + down, True)
            at = _trait(notes, at, marks, f.LOOSE_BY_LOAD + 6 * first + min(load, 5), True)
            at = _trait(notes, at, marks, f.LOOSE_KING + 2 * down + first, king)
        landings = rules.landing_bits[card] & ~notes.under[card]
        in_column = f.LANDING_IN_COLUMN + (4 if seated else 2 * first)
        at = _trait(notes, at, marks, in_column, landings & below != 0)
        at = _trait(notes, at, marks, in_column + 1, landings & notes.above[card] != 0)
        at = _trait(notes, at, marks, f.UNCOVERED + (f.WAITS if seated else wait), load == 0)
        at = _trait(notes, at, marks, f.BURIED + 4 * min(wait, 3) + min(higher, 4) - 1, higher > 0)
        at = _trait(notes, at, marks, f.SOON_WANTED + 6 * wait + min(load, 5), wait < 3)
        below |= BIT[card]
        loose += not seated
        wait_below, on_buried, kind = wait, higher > 0, 2 if first else int(not seated)
    notes.count, hoped_for, riders = at, 0, rules.rider_bits[board.last[column]]
    while riders:
        hoped_for += board.on[lowest(riders)] == FACE_DOWN
        riders &= riders - 1
    _fact(notes, f.UNSEEN_RIDERS + f.DOWNS * min(hoped_for, 2) + down)
    _fact(notes, f.COLUMN_LENGTH + 8 * down + 1 + min(length // 3, 6))
    _fact(notes, f.COLUMN_DISORDER + 10 * down + min(loose, 9))


@compiled
def _off_the_table(rules: Record, board: Record, notes: Record, unseen: int, free: int) -> None:
    turning = 0 if board.turning == NOWHERE else min(board.down[board.turning], f.MOST_DOWN)
    ready = by_cell = lucky = 0
    at = notes.count
    for cell in range(board.held):
        card = board.cells[cell]
        marks = notes.prospect[card], notes.by_cell[card]
        at = _trait(notes, at, marks, f.IN_CELL + card - board.wanted[card >> 4], True)
        at = _trait(notes, at, marks, f.KING_IN_CELL, card & 15 == KING)
    while unseen:
        card = lowest(unseen)
        unseen &= unseen - 1
        marks = notes.prospect[card], notes.by_cell[card]
        at = _trait(notes, at, marks, f.UNSEEN + card - board.wanted[card >> 4], True)
        at = _trait(notes, at, marks, f.UNSEEN_BY_TURNING + turning, True)
        lucky += turning > 1 and notes.prospect[card] < BY_LUCK
    notes.count = at
    for column in range(rules.columns):
        if board.down[column] and notes.length[column]:
            card = notes.cards[column, notes.length[column] - 1]
            ready += notes.prospect[card] < BY_LUCK
            lucky += BY_LUCK <= notes.prospect[card] < BY_SPACE
            by_cell += notes.by_cell[card] > 0
    luck = min(10 * lucky // board.hidden, 7) if board.hidden else 7
    _fact(notes, f.LUCK + 8 * (3 * min(ready, 3) + free) + luck)
    _fact(notes, f.TURN_OVERS + 4 * min(ready, 3) + min(by_cell, 3))
    _fact(notes, f.FACE_DOWN + min(board.hidden, f.ALL_DOWN))
    for suit in range(4):
        _fact(notes, f.HOME + (board.wanted[suit] & 15) - 1)
