"""What a player sees of a position, packed for search."""

from functools import lru_cache

from ...rules import DECK, Card, Move, Position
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


@lru_cache(maxsize=1024)
def _not_home(wanted: bytes) -> bytes:
    return bytes(card for card in DECK if card >= wanted[card >> 4])
