"""The positions of Ukrainian Solitaire, and the moves worth trying in them.

Any card may take a space. So a column whose deepest card has an uncovered landing *joins* it at
once, since it can go straight back. And a *split*, which moves part of a column into a space,
can wait for the move that needs it: until then the space may as well stay empty.

A move needs a split if it lands on the card that this uncovers, moves that card if it has just
turned over, sends the suit that it uncovers home, or lands a card from beneath the split on the
part above it. A seated card splits off only for the last of these, since it uncovers a landing
that no other card can use. Only with several spaces can a move need several splits, and there a
split is also tried alone.
"""

from collections.abc import Container, Iterator
from itertools import pairwise

from ..board import ALL_HOME, DOWN, RUN_DOWN_TO, SPACE, Board, Mover, cut, face_down
from ..scope import Scope
from .keys import GAP, Hop
from .ordering import MAX_COLUMNS_KEPT

# What each thing costs a position. They affect the speed of the search, never its verdict.
_FACE_DOWN, _UNSEATED, _COLUMN = 1, 5, 5

_Child = tuple[list[bytes], list[Hop]]


class WholeSuits:
    """A position is its columns, sorted and joined by `GAP`."""

    scope = Scope(steps=[(1, -12), (-12, 1)], kings_only=[False], whole_suits=[True])

    def __init__(self, start: Board, mover: Mover) -> None:
        self._rider = b"".join(cards[:1] or GAP for cards in mover.riders)
        self._landing = bytes(self._rider.find(card, 0, SPACE) % 256 for card in range(2 * DOWN))
        self._suits = tuple(RUN_DOWN_TO[card] for card in start[2] if card not in ALL_HOME)
        self._costs = _Costs(self._landing)
        self._as_given = GAP.join(start[0])
        self._first_hops: list[Hop] = []
        self.start = self._settled(list(start[0]), self._first_hops)

    def is_won(self, packed: bytes) -> bool:
        return not packed.strip(GAP)

    def successors(self, packed: bytes, known: Container[bytes] = ()) -> dict[bytes, list[Hop]]:
        piles = packed.split(GAP)
        children = [
            _landed(piles, packed, self._rider[column[-1]], to, [])
            for to, column in enumerate(piles)
            if column and (rider := self._rider[column[-1]]) in packed and rider not in column
        ]
        if not piles[0]:  # empty columns sort first
            children += self._splits(piles, packed)
        return {self._settled(after, hops): hops for after, hops in children}

    def cost(self, packed: bytes) -> int:
        return sum(map(self._costs.__getitem__, packed.split(GAP)))

    def outlook(self, packed: bytes) -> int:
        return 0

    def hops_along(self, path: list[bytes]) -> list[Hop]:
        hops = (self.successors(packed)[child] for packed, child in pairwise(path))
        return self._first_hops + [hop for each in hops for hop in each]

    def gains(self, packed: bytes) -> bool:
        """A space is as good, while a card is face down: a split would turn one over."""
        would_turn = packed.startswith(GAP) and any(c[0] > DOWN for c in packed.split(GAP) if c)
        turned = face_down([packed]) < face_down([self._as_given])
        return would_turn or turned or len(packed) < len(self._as_given)

    def _splits(self, piles: list[bytes], packed: bytes) -> Iterator[_Child]:
        """Each with the move that needs it; or alone, if another space is left."""
        landing, rider = self._landing, self._rider
        tops = [column[-1] if column else SPACE for column in piles]
        for source, column in enumerate(piles):
            # Where the card lies that would land on this column, if it were not in it.
            tangled = column.find(rider[column[-1]]) if column else -1
            for depth in range(len(column) - 1, 0, -1):
                card, under = column[depth], column[depth - 1]
                if card > DOWN:
                    break
                uses = [(column[tangled], 0)] if 0 <= tangled < depth else []
                alone = False
                if under != landing[card]:
                    alone = not piles[1] or column.endswith(self._suits, 0, depth)
                    wanted = rider[under % DOWN]
                    if wanted in packed and wanted not in column[:depth]:
                        uses.append((wanted, source))
                    if under > DOWN and (onto := landing[under - DOWN]) in tops:
                        uses.append((under - DOWN, 0 if onto == column[-1] else tops.index(onto)))
                if alone or uses:
                    after = piles.copy()
                    after[0], after[source] = column[depth:], cut(column, depth)
                    for mover, to in uses:
                        yield _landed(after, GAP.join(after), mover, to, [(card, SPACE)])
                    if alone:
                        yield after, [(card, SPACE)]

    def _settled(self, piles: list[bytes], hops: list[Hop]) -> bytes:
        """Sends suits home and joins columns. The joins are added to the hops."""
        landing = self._landing
        while True:
            tops = [column[-1] if column else SPACE for column in piles]
            for source, column in enumerate(piles):
                if not column:
                    continue
                if column.endswith(self._suits):
                    piles[source] = cut(column, len(column) - len(RUN_DOWN_TO[column[-1]]))
                    break
                if (onto := landing[column[0]]) in tops and onto != column[-1]:
                    hops.append((column[0], onto))
                    piles[tops.index(onto)] += column
                    piles[source] = b""
                    break
            else:
                return GAP.join(sorted(piles))


def _landed(piles: list[bytes], packed: bytes, card: int, to: int, before: list[Hop]) -> _Child:
    source = packed.count(GAP, 0, packed.find(card))
    depth, after = piles[source].find(card), piles.copy()
    after[to], after[source] = piles[to] + piles[source][depth:], cut(piles[source], depth)
    return after, [*before, (card, piles[to][-1])]


class _Costs(dict[bytes, int]):
    """Columns recur, so their costs are kept."""

    def __init__(self, landing: bytes) -> None:
        self._landing = landing

    def __missing__(self, column: bytes) -> int:
        cost = _COLUMN if column else 0
        for under, card in pairwise(column):
            if under > DOWN:
                cost += _FACE_DOWN
            if under != self._landing[card]:
                cost += _UNSEATED
        if len(self) >= MAX_COLUMNS_KEPT:
            self.clear()
        self[column] = cost
        return cost
