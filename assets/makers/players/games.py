"""Whole games. Only here is it known where the face-down cards lie."""

from typing import NamedTuple

import numpy as np

from game.rules import HOME, Position

from ..board import BASE, BOARD, NOWHERE, is_idle, list_moves, move, set_out, turn_over
from ..compiling import Array, Record, compiled, record
from .lookahead import LOST, WON, Player, think

_MOST_CARELESS_MOVES = 300


class Table(NamedTuple):
    start: Record
    face_down: Array
    """By column, deepest first."""


def table_of(position: Position) -> Table:
    start, depth = record(BOARD), max(position.hidden)
    set_out(start, position)
    rows = b"".join(bytes(column[:depth]).ljust(depth) for column in position.columns)
    return Table(start, np.frombuffer(rows, "i1").reshape(len(position.columns), depth))


@compiled
def seed(number: int) -> None:
    """Decides the players' whims."""
    np.random.seed(number)


@compiled
def _reveal(table: Table, board: Record) -> None:
    turn_over(board, table.face_down[board.turning, board.down[board.turning] - 1])


@compiled
def careful_win(player: Player, table: Table) -> bool:
    boards = player.boards
    boards[-1] = table.start
    while True:
        lines = think(player, boards[-1])
        if lines in (WON, LOST):
            return bool(lines == WON)
        boards[-1] = boards[player.search.line[lines - 1]]
        _reveal(table, boards[-1])


@compiled
def careless_win(player: Player, table: Table) -> bool:
    """It sends a card home or turns one over if one move does it, and else moves at random.

    It takes no card back, and never returns to a position.
    """
    rules, listing, seen, after = player.rules, player.listing, player.search.key, player.after
    after[0] = table.start
    now, trial = after[0], after[1]
    for made in range(_MOST_CARELESS_MOVES):
        seen[made], best, options = now.key, 0.0, 0
        list_moves(rules, now, listing)
        for index in range(listing.count):
            card, to = listing.card[index], listing.to[index]
            source = listing.place[card]
            if source == HOME or is_idle(now, listing, card, to):
                continue
            turns = now.on[card] == BASE + source and source < rules.columns and now.down[source]
            liking = np.random.random() + (1 if turns or to == HOME else 0)
            if liking > best:
                after[1] = now
                move(trial, card, source, to)
                if not _is_among(trial.key, seen[: made + 1]):
                    best, options, after[2] = liking, options + 1, trial
        if not options:
            break
        after[0] = after[2]
        if now.turning != NOWHERE:
            _reveal(table, now)
    return not now.left


@compiled
def _is_among(key: int, keys: Array) -> bool:
    found = False
    for each in keys:
        found |= each == key
    return found
