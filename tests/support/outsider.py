"""A player of any game who took no part in sifting the fair deals.

It shares no code with the sifter's players. It searches breadth first where they go best first,
weighs only the ends of its lines, and moves through `game.rules`, so its wins are real.
"""

from heapq import heappop, heappush
from itertools import pairwise

from game.rules import HOME
from game.solver.board import ALL_HOME, KINGS, mover_for
from game.solver.hints.view import board_in_sight, turning_column, turns_over, unpack_move

CAREFUL, SHORT_SIGHTED = 200, 15
"""How many positions it looks at for a turn-over."""
_LIKINGS = {
    "depth": 5,
    "moves": -2,
    "cells": -14,
    "spaces": 10,
    "next turn-overs": 6,
    "other moves": 1,
    "buried": -4,
    "home": 2,
    "needed at home": -8,
}


def wins(position, chance, sight=CAREFUL):
    """Its likings are shaken for each game."""
    likings = {name: liking * chance.uniform(0.7, 1.3) for name, liking in _LIKINGS.items()}
    mover = mover_for(position.variant)
    while not position.won:
        board = board_in_sight(position)
        if any(position.hidden) and (lines := _lines(mover, board, sight)):
            line, _ = max(lines, key=lambda each: _worth(mover, likings, *each))
        elif not (line := _dig(mover, board, 10 * sight)):
            return False
        for step in line:
            position = position.play(unpack_move(step))
    return True


def _steps(mover, board):
    safe = mover.safe_move(board)
    return [safe] if safe else mover.moves(board)


def _lines(mover, start, sight):
    """Those that end in a turn-over, and the boards there."""
    waiting, seen, found = [((), start)], {start}, []
    for line, board in waiting:
        for step, after in _steps(mover, board):
            if after not in seen:
                seen.add(after)
                (found if turns_over(after) else waiting).append(((*line, step), after))
        if len(seen) >= sight:
            break
    return found


def _worth(mover, likings, line, board):
    columns, cells, wanted, _ = board
    onward = mover.moves(board, to_cells=False)
    turning = {step[0] for step, after in onward if _turning(after) > 1}
    tops = (card - 1 for card in wanted if card & 15 > 1)
    counts = {
        "depth": columns[turning_column(board)].count(0),
        "moves": sum(to != HOME for _, to in line),
        "cells": len(cells),
        "spaces": columns.count(b""),
        "next turn-overs": len(turning),
        "other moves": min(len(onward), 6),
        "buried": _buried(columns),
        "home": sum(wanted),
        "needed at home": sum(r >= wanted[r >> 4] for top in tops for r in mover.riders[top]),
    }
    return sum(likings[name] * count for name, count in counts.items())


def _turning(board):
    return sum(column[-1:] == b"\0" for column in board[0])


def _buried(columns):
    """How many cards lie over a lower one of their suit."""
    count = 0
    for column in columns:
        lowest = {}
        for card in column.lstrip(b"\0"):
            count += lowest.get(card >> 4, card) < card
            lowest[card >> 4] = min(card, lowest.get(card >> 4, card))
    return count


def _dig(mover, start, patience):
    """With nothing in sight it tries the tidiest positions first, for a turn-over or the win.

    Failing that, it goes to the tidiest that it met.
    """
    best = _disorder(mover, start), (), start
    queue, seen = [best], {start}
    while queue and len(seen) < patience:
        _, line, board = heappop(queue)
        for step, after in _steps(mover, board):
            if after[2] == ALL_HOME or turns_over(after):
                return (*line, step)
            if after not in seen:
                seen.add(after)
                met = _disorder(mover, after), (*line, step), after
                heappush(queue, met)
                best = met if met[0] < best[0] else best
    return best[1]


def _disorder(mover, board):
    columns, cells, wanted, _ = board
    pairs = (pair for column in columns for pair in pairwise(column))
    loose = sum(under == 0 or card not in mover.riders[under] for under, card in pairs)
    loose += sum(column[0] not in KINGS for column in columns if column)
    return 2 * _buried(columns) + loose + 2 * len(cells) - 2 * sum(wanted)
