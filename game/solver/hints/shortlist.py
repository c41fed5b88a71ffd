"""Fewer moves than the mover's, so that a search of the same size sees further.

A card goes into a cell or an empty column only if something can be done with what it uncovers,
since otherwise the move could wait. That is a guess, so nothing found with it counts as a proof.
"""

from collections.abc import Set
from functools import cache

from ...rules import CELL, DECK, HOME, Variant
from ...rules.cards import KING
from ..board import ALONE, Board, Mover, Step
from .view import turns_over

Choice = tuple[tuple[Step, ...], Board]
"""Moves that are decided on together, and the board after them."""


class Shortlist(Mover):
    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        self._kings_only = variant.kings_only
        one_rider = all(len(self.riders[card]) < 2 for card in DECK)
        self._returns = {int(c): bytes(variant.landings(c) * one_rider) for c in DECK}

    def safe_move(self, board: Board) -> tuple[Step, Board] | None:
        """Also out of a cell, to a landing that no other card could want."""
        columns, cells, wanted, powers = board
        for source, column in enumerate(columns):
            if column and column[-1] in wanted and self.is_safe(board, column):
                found = self.home_from_column(board, source)
                if found[1][0][source][-1:] != b"\0" or not turns_over(board):
                    return found
        for card in cells:
            if card in wanted and self.is_safe(board, ALONE[card]):
                return self.home_from_cell(board, card)
            for place, column in enumerate(columns):
                if column and column[-1] in self._returns[card]:
                    after = (*columns[:place], column + ALONE[card], *columns[place + 1 :])
                    return (card, place), (after, cells.replace(ALONE[card], b""), wanted, powers)
        return None

    def choices(self, board: Board, barred: Set[Board] = frozenset()) -> list[Choice]:
        """What a search tries. None passes through a barred board, though it may end at one."""
        columns, cells, _, _ = board
        table = b"".join(columns) + cells
        found: list[Choice] = [
            ((step,), after)
            for step, after in self.moves(board, to_cells=False)
            if self._kings_only or self._is_of_use(board, step, table)
        ]
        free = self.variant.cells - len(cells)
        for place, column in enumerate(columns if free else ()):
            for lifted in range(1, free + 1):
                if lifted > len(column) or not column[-lifted]:
                    break
                if self._is_worth_uncovering(board, column, len(column) - lifted, table):
                    on_the_way = (_lifted(board, place, fewer) for fewer in range(1, lifted))
                    if not barred or barred.isdisjoint(on_the_way):
                        steps = tuple((card, CELL) for card in column[::-1][:lifted])
                        found.append((steps, _lifted(board, place, lifted)))
        return found

    def _is_of_use(self, board: Board, step: Step, table: bytes) -> bool:
        (card, to), columns = step, board[0]
        if to == HOME or columns[to] or card & 15 == KING:
            return True
        if not (column := next((column for column in columns if card in column), b"")):
            return True
        depth = column.index(card)
        parts_a_knot = any(rider in column[:depth] for rider in self.riders[column[-1]])
        return parts_a_knot or self._is_worth_uncovering(board, column, depth, table)

    def _is_worth_uncovering(self, board: Board, column: bytes, depth: int, table: bytes) -> bool:
        """Whether anything can be done with the column, once the cards from `depth` on leave."""
        if not (depth and (under := column[depth - 1])):
            return True
        if under in board[2] and self.sends_home(column[:depth]):
            return True
        for rider in self.riders[under]:
            if rider in table and not 0 <= column.find(rider) <= depth:
                return True
        return False


shortlist_for = cache(Shortlist)


def _lifted(board: Board, place: int, count: int) -> Board:
    columns, cells, wanted, powers = board
    after = (*columns[:place], columns[place][:-count], *columns[place + 1 :])
    return after, bytes(sorted(cells + columns[place][-count:])), wanted, powers
