"""Shortens a winning line until no hop in it can be spared."""

from collections.abc import Callable

from ..board import ALL_HOME, SPACE, Board, Mover
from .keys import GAP, TO_CELL, TO_HOME, Hop, hop_of, key_of

_LOOK_AHEAD = 4
"""How many hops may wait for their moment before a trial counts as failed.

Three times as many take twice the time, and mostly spare less than one move more.
"""


class _Stop:
    """A board on some line. Trials cover the same ground often, so it keeps where its hops lead."""

    __slots__ = ("after", "board", "table", "tops")

    def __init__(self, board: Board) -> None:
        self.board = board
        self.table = GAP + GAP.join(board[0])
        self.tops = bytes([column[-1] if column else SPACE for column in board[0]])
        self.after: dict[Hop, _Stop | None] = {}


_Line = list[tuple[_Stop, Hop]]
"""Each hop with the board that it is played on. Safe moves home are left out."""


def tidied(start: Board, mover: Mover, hops: list[Hop], give_up: Callable[[], bool]) -> list[Hop]:
    """Tries the line without each hop in turn, and keeps whatever still wins."""
    trials = _Trials(mover)
    line: _Line = []
    stop: _Stop | None = trials.stop_at(start)
    for hop in hops:
        assert stop
        line.append((stop, hop))
        stop = trials.play(stop, hop)
    line = _without_loops(line)
    before = None
    while line is not before:
        before = line
        # Backwards, since a hop is often needed only by a later one that is not.
        for index in reversed(range(len(line))):
            if give_up():
                return [hop for _, hop in line]
            rest = index < len(line) and trials.follow(line[index][0], line[index + 1 :])
            if rest and _length(trial := _without_loops(line[:index] + rest)) < _length(line):
                line = trial
    return [hop for _, hop in line]


class _Trials:
    def __init__(self, mover: Mover) -> None:
        self._mover = mover
        self._stops: dict[bytes, _Stop] = {}
        self._tried: set[tuple[_Stop, tuple[Hop, ...]]] = set()

    def stop_at(self, board: Board) -> _Stop:
        board = self._mover.settled(board)
        if (key := key_of(board)) not in self._stops:
            self._stops[key] = _Stop(board)
        return self._stops[key]

    def play(self, stop: _Stop, hop: Hop) -> _Stop | None:
        """None if the hop is not possible."""
        if hop not in stop.after:
            (card, onto), board = hop, stop.board
            after = self._mover.landed(board, card, onto) if onto <= SPACE else None
            if not after and (onto > SPACE or board[3] or card < board[2][card >> 4]):
                moves = (move for move in self._mover.moves(board) if move[0][0] == card)
                after = next((to for step, to in moves if hop_of(board, step) == hop), None)
            stop.after[hop] = self.stop_at(after) if after else None
        return stop.after[hop]

    def follow(self, stop: _Stop, later: _Line) -> _Line | None:
        """Plays the first of the later hops that it can, until it wins or rejoins their line."""
        line: _Line = []
        waiting = [hop for _, hop in reversed(later)]
        if (trial := (stop, tuple(waiting))) in self._tried:
            return None
        self._tried.add(trial)
        rejoins = {each: index for index, (each, _) in enumerate(later)}
        while stop not in rejoins:
            if stop.board[2] == ALL_HOME:
                return line
            if not (found := self._take(stop, waiting) or self._any_hop_home(stop)):
                return None
            line.append((stop, found[0]))
            stop = found[1]
        return line + later[rejoins[stop] :]

    def _take(self, stop: _Stop, waiting: list[Hop]) -> tuple[Hop, _Stop] | None:
        """Removes and plays the last possible hop, and drops those with nothing left to do."""
        (_, cells, wanted, _), table, tops = stop.board, stop.table, stop.tops
        riders, patience = self._mover.riders, _LOOK_AHEAD
        for index in reversed(range(len(waiting))):
            card, onto = hop = waiting[index]
            at = table.find(card)
            if at > 0 or card in cells:
                under = TO_CELL if at < 0 else SPACE if table[at - 1] == GAP[0] else table[at - 1]
                if under == onto:
                    del waiting[index]
                    continue
                may_fit = (card in tops or at < 0) if onto > SPACE else onto in tops
                if may_fit and (after := self.play(stop, hop)):
                    return waiting.pop(index), after
                if onto < SPACE and (at < 0 or card not in riders[under]):
                    for other in self._mover.landings[card]:
                        if other in tops and (after := self.play(stop, (card, other))):
                            del waiting[index]
                            return (card, other), after
            elif card < wanted[card >> 4]:
                del waiting[index]
                continue
            patience -= 1
            if not patience:
                break
        return None

    def _any_hop_home(self, stop: _Stop) -> tuple[Hop, _Stop] | None:
        """A move home that is not safe may do the work of the hop left out."""
        for card in stop.board[2]:
            if card in stop.tops and (after := self.play(stop, (card, TO_HOME))):
                return (card, TO_HOME), after
        return None


def _without_loops(line: _Line) -> _Line:
    last = {stop: index for index, (stop, _) in enumerate(line)}
    kept, index = [], 0
    while index < len(line):
        index = last[line[index][0]]
        kept.append(line[index])
        index += 1
    return kept


def _length(line: _Line) -> tuple[int, int]:
    """Every card goes home once whatever the line, so the other hops count first."""
    return sum(onto != TO_HOME for _, (_, onto) in line), len(line)
