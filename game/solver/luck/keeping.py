"""The line to a turn-over that keeps the win in the most arrangements."""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush

from ..board import Board, Mover, Step, cut
from ..hints.view import turns_over
from ..proofs.winning import can_win, split

Stacks = tuple[bytes, ...]
"""One arrangement: the face-down cards of each column."""


def is_winnable(board: Board, stacks: Stacks) -> bool:
    """Whether a board, as the player sees it, can be won with these cards face down."""
    columns = (down + column[len(down) :] for down, column in zip(stacks, board[0], strict=True))
    return can_win(*split((tuple(cut(each, len(each)) for each in columns), *board[1:])))


def best_line(
    start: Board, mover: Mover, samples: Sequence[Stacks], stop: Callable[[], bool]
) -> tuple[int, tuple[Step, ...]] | None:
    """In how many samples the win is kept, and by which moves. None if it is stopped.

    A line can only lose samples as it grows, so the first finished line to leave the queue is a
    best one. A set of samples is an int, and a line is tried on one sample after another only
    while it leads.
    """
    everyone = (1 << len(samples)) - 1
    queue: list[tuple[int, int, tuple[Step, ...], Board, int, int]] = [(0, 0, (), start, 0, 0)]
    seen = {frozenset(start[0])}
    fragile = 0  # the samples that some line has lost: the only ones worth trying on the way
    while queue:
        if stop():
            return None
        losses, length, steps, board, lost, tried = heappop(queue)
        finished = turns_over(board)
        if untried := (everyone if finished else fragile) & ~tried:
            sample = untried & fragile or untried
            sample &= -sample
            if not is_winnable(board, samples[sample.bit_length() - 1]):
                losses, lost, fragile = losses + 1, lost | sample, fragile | sample
            if losses < len(samples):
                heappush(queue, (losses, length, steps, board, lost, tried | sample))
        elif finished:
            return len(samples) - losses, steps
        else:
            safe = mover.safe_move(board)
            for step, after in [safe] if safe else mover.moves(board):
                if turns_over(after) or frozenset(after[0]) not in seen:
                    seen.add(frozenset(after[0]))
                    heappush(queue, (losses, length + 1, (*steps, step), after, lost, lost))
    return 0, ()
