"""What a player sees of a position, packed for search, and the moves worth a thought there."""

from functools import cache, lru_cache

from ...rules import CELL, DECK, HOME, Card, Move, Position, Variant
from ...rules.cards import KING

Board = tuple[tuple[bytes, ...], bytes, bytes]
"""The columns, with a zero for each face-down card; the cards in cells, sorted; and the card that
each foundation wants next. A column that ends in a zero is about to turn a card over."""

Step = tuple[int, int]
"""A card and where it goes: a `Move` that is cheaper to make."""

ALL_HOME = bytes(16 * suit + KING + 1 for suit in range(4))
KINGS = bytes(card for card in DECK if card.rank == KING)
ALONE = [bytes([card]) for card in range(64)]


def pack(position: Position) -> Board:
    """The only way in for a position, and it leaves the face-down cards behind."""
    return (
        tuple(map(bytes, position.masked().columns)),
        bytes(sorted(card for card in position.cells if card)),
        bytes(16 * suit + count + 1 for suit, count in enumerate(position.home)),
    )


def unpack_move(step: Step) -> Move:
    return Move(Card(step[0]), step[1])


def turns_over(board: Board) -> bool:
    return 0 in [column[-1] for column in board[0] if column]


def face_down(board: Board) -> int:
    return b"".join(board[0]).count(0)


def unseen_cards(board: Board) -> bytes:
    """The cards that must be face down, since they are nowhere to be seen."""
    columns, cells, wanted = board
    return _not_home(wanted).translate(None, b"".join(columns) + cells)


def turning_column(board: Board) -> int:
    return [column[-1:] for column in board[0]].index(b"\0")


def turned(board: Board, card: int) -> Board:
    """The board if the card that is turning over proves to be this one."""
    columns, place = list(board[0]), turning_column(board)
    columns[place] = columns[place][:-1] + ALONE[card]
    return tuple(columns), board[1], board[2]


class Mover:
    """One game's moves on a board.

    It leaves out those that never help: a King from the head of one column to another, a second
    choice of empty column, and taking a card back, since in suit nothing can need to land on it.
    """

    def __init__(self, variant: Variant) -> None:
        self._cells = variant.cells
        self._riders = {int(card): bytes(variant.riders(card)) for card in DECK}

    def safe_move(self, board: Board) -> tuple[Step, Board] | None:
        """A move home that loses nothing, and the board after it."""
        columns, cells, wanted = board
        for source, column in enumerate(columns):
            if column and column[-1] in wanted and self._is_spare(column[-1], wanted):
                return (column[-1], HOME), _home_from_column(board, source)
        for card in cells:
            if card in wanted and self._is_spare(card, wanted):
                return (card, HOME), _home_from_cell(board, card)
        return None

    def moves(self, board: Board) -> list[tuple[Step, Board]]:
        """Each useful move, and the board after it. A card that is turning over stays put."""
        columns, cells, wanted = board
        found: list[tuple[Step, Board]] = []
        table = b"\xff".join(columns)
        first_empty = columns.index(b"") if b"" in columns else None
        for place, column in enumerate(columns):
            if column and column[-1]:
                riders = self._riders[column[-1]]
            elif place == first_empty:
                riders = KINGS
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
            if column and column[-1] in wanted:
                found.append(((column[-1], HOME), _home_from_column(board, place)))
            if column and len(cells) < self._cells:
                after = list(columns)
                after[place] = column[:-1]
                held = bytes(sorted(cells + column[-1:]))
                found.append(((column[-1], CELL), (tuple(after), held, wanted)))
        found += [((card, HOME), _home_from_cell(board, card)) for card in cells if card in wanted]
        return found

    def _is_spare(self, card: int, wanted: bytes) -> bool:
        return all(rider < wanted[rider >> 4] for rider in self._riders[card])


mover_for = cache(Mover)


@lru_cache(maxsize=1024)
def _not_home(wanted: bytes) -> bytes:
    return bytes(card for card in DECK if card >= wanted[card >> 4])


def _home_from_column(board: Board, source: int) -> Board:
    columns, cells, wanted = board
    card = columns[source][-1]
    after = list(columns)
    after[source] = columns[source][:-1]
    return tuple(after), cells, wanted.replace(ALONE[card], ALONE[card + 1])


def _home_from_cell(board: Board, card: int) -> Board:
    columns, cells, wanted = board
    return columns, cells.replace(ALONE[card], b""), wanted.replace(ALONE[card], ALONE[card + 1])
