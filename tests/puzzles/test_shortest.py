"""The search for a shortest way, against a plain one with no estimate and no pruning."""

from random import Random

import pytest

from game.play.puzzles.journey import level
from game.rules import VARIANTS, Card, Position, Suit
from game.rules.puzzles import Aim, Goal
from game.solver import shortest as module
from game.solver.shortest import shortest
from tests.puzzles.proving import fewest_moves, played


def endgame(variant, source, size):
    home = [13] * 4
    for _ in range(size):
        home[source.randrange(4)] -= 1
    if variant.whole_suits:
        home = [0, 13, 13, 13]
    runs = []
    for card in (Card.of(rank, suit) for suit in Suit for rank in range(13, home[suit], -1)):
        if variant.whole_suits and runs and source.random() < 0.8:
            runs[-1].append(card)
        else:
            runs.append([card])
    source.shuffle(runs)
    columns = [()] * 7
    for run in runs:
        columns[source.randrange(3)] += tuple(run)
    hidden = (int(len(columns[0]) > 1),) + (0,) * 6
    return Position(variant, tuple(columns), hidden, tuple(home), (None,) * variant.cells)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("aim", Aim)
def test_agrees_with_the_plain_search(variant, aim):
    source, solved = Random(1), 0
    size, limit = (4, 6) if aim is Aim.WIN else (7, 3)
    if variant.whole_suits:
        limit = 3
    elif variant.cells and aim is Aim.WIN:  # the plain search tries every card in every cell
        size, limit = 3, 4
    for _ in range(12):
        start = endgame(variant, source, size)
        card = min((card for column in start.columns for card in column), key=lambda c: c.rank)
        goal = Goal(aim, card if aim is Aim.HOME else None)
        moves = shortest(start, start, goal, limit, None)
        assert len(moves) == (fewest_moves(start, goal, limit) or 0)
        if moves:
            assert goal.reached(start, played(start, moves))
            assert shortest(start, start, goal, len(moves) - 1, None) == ()
            solved += 1
    assert solved


def test_goes_on_from_the_middle_of_a_puzzle_and_knows_when_it_is_spoiled():
    _, start, goal, limit, moves = level("5-04")
    after = {move: start.play(move) for move in start.legal_moves()}
    rests = {move: shortest(start, now, goal, limit - 1, None) for move, now in after.items()}
    assert len(rests[moves[0]]) == limit - 1
    assert () in rests.values()


def test_a_search_cut_short_claims_nothing(monkeypatch):
    _, start, goal, limit, _ = level("10-12")
    assert shortest(start, start, goal, limit, lambda: True) is None
    monkeypatch.setattr(module, "MAX_POSITIONS", 10)
    assert shortest(start, start, goal, limit, None) is None
