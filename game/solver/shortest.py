"""The shortest way to a puzzle's goal, by A* search through the rules."""

import math
from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from itertools import count, pairwise

from ..rules import HOME, Move, Position
from ..rules.cards import KING, SUITS
from ..rules.puzzles import Aim, Goal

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
    serials = count()
    fewest = {_key(position): 0}
    # Among equally promising lines, the longest comes first.
    queue: list[tuple[int, int, int, Position, tuple[Move, ...]]] = [(0, 0, 0, position, ())]
    while queue:
        if (stop and stop()) or len(fewest) > MAX_POSITIONS:
            return None
        *_, position, line = heappop(queue)
        if goal.reached(start, position):
            return line
        if fewest[_key(position)] < len(line):
            continue
        made = len(line) + 1
        for move in _worth_trying(position, goal):
            child = position.play(move)
            total = made if goal.reached(start, child) else made + _still_needed(child, goal)
            if total <= most and made < fewest.get(key := _key(child), made + 1):
                fewest[key] = made
                heappush(queue, (total, -made, next(serials), child, (*line, move)))
    return ()


def _key(position: Position) -> Hashable:
    """The same for positions that differ only in the order of their columns or cells."""
    columns = zip(position.columns, position.hidden, strict=True)
    return tuple(sorted(columns)), frozenset(position.cells)


def _worth_trying(position: Position, goal: Goal) -> list[Move]:
    # A win sends every card home in the end, so a safe move home costs nothing.
    if goal.aim is Aim.WIN and (safe := position.can_go_home_safely()):
        return [Move(min(safe, key=lambda card: card.rank), HOME)]
    return position.legal_moves()


def _still_needed(position: Position, goal: Goal) -> int:
    """Never more than the moves that the goal, not yet reached, will take."""
    if goal.card:
        wanted = {goal.card.suit: goal.card.rank}
    elif goal.aim is Aim.WIN:
        wanted = dict.fromkeys(SUITS, KING)
    else:
        return 1
    if position.variant.whole_suits:
        # Each suit goes home, and first each of its cards must come to lie on the next higher.
        suits = [suit for suit in wanted if not position.home[suit]]
        pairs = (pair for column in position.columns for pair in pairwise(column))
        return KING * len(suits) - sum(a == b + 1 and a >> 4 in suits for a, b in pairs)
    cards = {
        16 * suit + rank
        for suit, top in wanted.items()
        for rank in range(position.home[suit] + 1, top + 1)
    }
    # Each card goes home, and whatever lies right on it moves off. That is one move more,
    # unless it can be the other card's own move home.
    return len(cards) + sum(
        under in cards and (over not in cards or under < over <= under | 15)
        for column in position.columns
        for under, over in pairwise(column)
    )
