"""Plain checks on a puzzle, which share nothing with the searches that made it."""

from functools import reduce

from game.rules import DECK, Position
from game.rules.puzzles import Aim


def played(start, moves):
    return reduce(Position.play, moves, start)


def fewest_moves(start, goal, limit):
    """Breadth first through every legal move; None if the limit is not enough."""
    layer, seen = [start], set()
    for depth in range(1, limit + 1):
        children = [now.play(move) for now in layer for move in now.legal_moves()]
        layer = []
        for child in children:
            if goal.reached(start, child):
                return depth
            key = frozenset(zip(child.columns, child.hidden, strict=True)), frozenset(child.cells)
            if key not in seen:
                seen.add(key)
                layer.append(child)
    return None


def check_plays(puzzle):
    _, start, goal, limit, moves = puzzle
    out = [card for pile in (*start.columns, start.cells) for card in pile if card]
    assert sorted(out + [card for card in DECK if start.is_home(card)]) == list(DECK)
    assert limit == (None if goal.aim is Aim.WIN else len(moves))
    assert sum(map(bool, start.hidden)) == (goal.aim is Aim.TURN)
    position = start
    for move in moves:
        assert not goal.reached(start, position)
        assert max(map(len, position.columns)) <= 14
        position = position.play(move)
    assert goal.reached(start, position)


def check_limit(puzzle):
    assert fewest_moves(puzzle.start, puzzle.goal, puzzle.limit - 1) is None, puzzle.id
