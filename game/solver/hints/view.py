"""The board as a player sees it. A column that ends in a zero is about to turn a card over."""

from functools import lru_cache

from ...rules import DECK, Card, Move, Position
from ..board import ALONE, Board, Step, pack


def board_in_sight(position: Position) -> Board:
    """The only way in for a position. It leaves the face-down cards behind, and the powers."""
    return pack(position.masked()._replace(powers=()))


def unpack_move(step: Step) -> Move:
    return Move(Card(step[0]), step[1])


def turns_over(board: Board) -> bool:
    return 0 in [column[-1] for column in board[0] if column]


def unseen_cards(board: Board) -> bytes:
    """The cards that must be face down, since they are nowhere to be seen."""
    columns, cells, wanted, _ = board
    return _not_home(wanted).translate(None, b"".join(columns) + cells)


def turning_column(board: Board) -> int:
    return [column[-1:] for column in board[0]].index(b"\0")


def turned(board: Board, card: int) -> Board:
    """The board if the card that is turning over proves to be this one."""
    columns, place = list(board[0]), turning_column(board)
    columns[place] = columns[place][:-1] + ALONE[card]
    return tuple(columns), board[1], board[2], board[3]


@lru_cache(maxsize=1024)
def _not_home(wanted: bytes) -> bytes:
    return bytes(card for card in DECK if card >= wanted[card >> 4])
