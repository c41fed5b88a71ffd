"""The positions of any variant, with every move of the board."""

from collections.abc import Container
from itertools import pairwise

from ..board import ALL_HOME, Board, Mover, face_down
from .keys import Hop, board_of, hop_of, key_of
from .ordering import Ordering


class EveryMove:
    """Sound for all rules. A position is a board's key, after its safe moves home."""

    def __init__(self, start: Board, mover: Mover, ordering: Ordering) -> None:
        self._mover, self._as_given = mover, start
        self.start = key_of(mover.settled(start))
        self.cost, self.outlook = ordering.cost, ordering.outlook

    def is_won(self, key: bytes) -> bool:
        return ALL_HOME in key

    def successors(self, key: bytes, known: Container[bytes] = ()) -> list[bytes]:
        settled = self._mover.settled
        return [key_of(settled(after)) for _, after in self._mover.moves(board_of(key))]

    def hops_along(self, path: list[bytes]) -> list[Hop]:
        hops = []
        for key, child in pairwise(path):
            board = board_of(key)
            step, _ = self._mover.moves(board)[self.successors(key).index(child)]
            hops.append(hop_of(board, step))
        return hops

    def gains(self, key: bytes) -> bool:
        (columns, _, wanted, _), start = board_of(key), self._as_given
        return sum(wanted) > sum(start[2]) or face_down(columns) < face_down(start[0])
