"""The moves that are worth a thought on a board."""

from collections.abc import Set
from functools import cache

from ...rules import CELL, DECK, HOME, Variant
from ...rules.cards import KING
from .board import ALONE, KINGS, Board, Step

Choice = tuple[tuple[Step, ...], Board]
"""Moves that are decided on together, and the board after them."""

_WHOLE_SUITS = tuple(bytes(range(16 * suit + KING, 16 * suit, -1)) for suit in range(4))


class Mover:
    """One game's moves.

    It leaves out a whole column's move to an empty one and a second choice of empty column, which
    never help; and taking a card back, which cannot help where cards build down in suit.
    """

    hurries = False
    """Whether a line is judged as if the safe moves after its turn-over had been made."""

    def __init__(self, variant: Variant) -> None:
        self._cells, self._whole_suits = variant.cells, variant.whole_suits
        self._riders = {int(card): bytes(variant.riders(card)) for card in DECK}
        self._near = {int(c): bytes(variant.riders(c) + variant.landings(c)) for c in DECK}
        self._into_spaces = KINGS if variant.kings_only else bytes(DECK)
        self._pins = variant.kings_only and not variant.cells and not variant.take_back

    def safe_move(self, board: Board) -> tuple[Step, Board] | None:
        """A move home that loses nothing, and the board after it."""
        columns, cells, wanted = board
        for source, column in enumerate(columns):
            if column and column[-1] in wanted and self._is_spare(column, wanted):
                return self._home_from_column(board, source)
        for card in cells:
            if card in wanted and self._is_spare(ALONE[card], wanted):
                return self._home_from_cell(board, card)
        return None

    def choices(self, board: Board, barred: Set[Board] = frozenset()) -> list[Choice]:
        """What a search tries. None passes through a barred board, though it may end at one."""
        return [((step,), after) for step, after in self.moves(board)]

    def moves(self, board: Board, to_cells: bool = True) -> list[tuple[Step, Board]]:
        """Each useful move, and the board after it. A card that is turning over stays put."""
        columns, cells, wanted = board
        found: list[tuple[Step, Board]] = []
        table = b"\xff".join(columns)
        first_empty = columns.index(b"") if b"" in columns else None
        for place, column in enumerate(columns):
            if column and column[-1]:
                riders = self._riders[column[-1]]
            elif place == first_empty:
                riders = self._into_spaces
            else:
                continue
            for card in riders:
                at = table.find(card)
                if at >= 0:
                    source = table.count(255, 0, at)
                    depth = columns[source].index(card)
                    if source == place or not (column or depth):
                        continue
                    after = list(columns)
                    after[source] = columns[source][:depth]
                    after[place] = column + columns[source][depth:]
                    found.append(((card, place), (tuple(after), cells, wanted)))
                elif card in cells:
                    after = list(columns)
                    after[place] = column + ALONE[card]
                    left = cells.replace(ALONE[card], b"")
                    found.append(((card, place), (tuple(after), left, wanted)))
            if not column:
                continue
            if column[-1] in wanted and self._sends_home(column):
                found.append(self._home_from_column(board, place))
            if to_cells and len(cells) < self._cells:
                after = list(columns)
                after[place] = column[:-1]
                held = bytes(sorted(cells + column[-1:]))
                found.append(((column[-1], CELL), (tuple(after), held, wanted)))
        if cells and not self._whole_suits:
            found += [self._home_from_cell(board, card) for card in cells if card in wanted]
        return found

    def _sends_home(self, pile: bytes) -> bool:
        """For a pile that ends in a wanted card."""
        return not self._whole_suits or pile.endswith(_WHOLE_SUITS)

    def _is_spare(self, pile: bytes, wanted: bytes) -> bool:
        """Whether plainly no card needs what the pile can send home. The rules know more cases."""
        card = pile[-1]
        if self._whole_suits:
            return pile.endswith(_WHOLE_SUITS) and all(
                rider >> 4 == card >> 4 or rider < wanted[rider >> 4]
                for each in pile[-KING:]
                for rider in self._riders[each]
            )
        for rider in self._riders[card]:
            if rider >= wanted[rider >> 4]:
                if not self._pins or card & 15 == KING or pile[-2:-1] != ALONE[rider]:
                    return False
                return all(near == rider or near < wanted[near >> 4] for near in self._near[card])
        return True

    def _home_from_column(self, board: Board, source: int) -> tuple[Step, Board]:
        columns, cells, wanted = board
        column, after = columns[source], list(columns)
        count = KING if self._whole_suits else 1
        after[source] = column[:-count]
        wanted = wanted.replace(column[-1:], ALONE[column[-1] + count])
        return (column[-count], HOME), (tuple(after), cells, wanted)

    def _home_from_cell(self, board: Board, card: int) -> tuple[Step, Board]:
        columns, cells, wanted = board
        left = cells.replace(ALONE[card], b"")
        return (card, HOME), (columns, left, wanted.replace(ALONE[card], ALONE[card + 1]))


mover_for = cache(Mover)
