"""The shortest way to a puzzle's goal, by A* search."""

import math
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count, pairwise

from ..rules import Card, Move, Position
from ..rules.puzzles import Aim, Goal
from .board import ALL_HOME, DOWN, KINGS, RUN_DOWN_TO, Board, Step, face_down, mover_for, pack
from .search.keys import key_of

MAX_POSITIONS = 200_000
"""A position costs under 1 kB here. No puzzle of ours needs a tenth as many."""


def shortest(
    start: Position,
    position: Position,
    goal: Goal,
    limit: int | None,
    stop: Callable[[], bool] | None = None,
) -> tuple[Move, ...] | None:
    """A shortest way from `position` to the goal of the puzzle that began at `start`.

    It is empty when there is proved to be none within `limit` moves, or the goal is reached
    already. It is None if `stop` returns true, or the search outgrows `MAX_POSITIONS`.
    """
    most = math.inf if limit is None else limit
    mover, first, board = mover_for(start.variant), pack(start), pack(position)
    serials = count()
    fewest = {key_of(board): 0}
    # Among equally promising lines, the longest comes first.
    queue: list[tuple[int, int, int, Board, tuple[Step, ...]]] = [(0, 0, 0, board, ())]
    while queue:
        if (stop and stop()) or len(fewest) > MAX_POSITIONS:
            return None
        *_, board, line = heappop(queue)
        if _is_reached(goal, first, board):
            return tuple(Move(Card(card), to) for card, to in line)
        if fewest[key_of(board)] < len(line):
            continue
        made = len(line) + 1
        # A win sends every card home in the end, so a safe move home costs nothing.
        safe = mover.safe_move(board) if goal.aim is Aim.WIN else None
        for step, child in [safe] if safe else mover.moves(board):
            total = made
            if not _is_reached(goal, first, child):
                total += _still_needed(goal, child, start.variant.whole_suits)
            if total <= most and made < fewest.get(key := key_of(child), made + 1):
                fewest[key] = made
                heappush(queue, (total, -made, next(serials), child, (*line, step)))
    return ()


def _is_reached(goal: Goal, start: Board, board: Board) -> bool:
    columns, _, wanted, _ = board
    if goal.card:
        return goal.card < wanted[goal.card.suit]
    if goal.aim is Aim.TURN:
        return face_down(columns) < face_down(start[0])
    if goal.aim is Aim.SPACE:
        return columns.count(b"") > start[0].count(b"")
    return wanted == ALL_HOME


def _still_needed(goal: Goal, board: Board, whole_suits: bool) -> int:
    """Never more than the moves that the goal, not yet reached, will take."""
    columns, _, wanted, _ = board
    if goal.card:
        tops = [int(goal.card)]
    elif goal.aim is Aim.WIN:
        tops = list(KINGS)
    else:
        return 1
    pairs = [(a % DOWN, b % DOWN) for column in columns for a, b in pairwise(column)]
    if whole_suits:
        # Each suit goes home, and first each of its cards must come to lie on the next higher.
        suits = {top >> 4 for top in tops}
        cards_left = sum(len(RUN_DOWN_TO[wanted[suit]]) for suit in suits)
        return cards_left - sum(a == b + 1 and a >> 4 in suits for a, b in pairs)
    cards = {card for top in tops for card in range(wanted[top >> 4], top + 1)}
    # Each card goes home, and whatever lies right on it moves off. That is one move more,
    # unless it can be the other card's own move home.
    return len(cards) + sum(
        under in cards and (over not in cards or under < over <= under | 15)
        for under, over in pairs
    )
