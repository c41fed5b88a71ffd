"""The packed board, held to the rules over random variants."""

import random

import pytest

from game.rules import HOME, Card, Move
from game.solver.board import mover_for, pack
from tests.support.variants import random_position, wander


def positions():
    source = random.Random(0)
    for _ in range(200):
        position = random_position(source)
        for _ in range(4):
            yield position
            position = wander(position, 3, source)


def never_helps(position, move):
    """The three kinds of move that the board may leave out."""
    if position.is_home(move.card) and move.card in position.play(move).can_go_home_safely():
        return True
    if move.to >= HOME or position.columns[move.to]:
        return False
    heads = [column[0] for column in position.columns if column]
    return move.card in heads or move.to != position.columns.index(())


@pytest.mark.parametrize("masked", [False, True])
def test_the_board_plays_by_the_rules(masked):
    for position in positions():
        position = position.masked() if masked else position
        mover, board = mover_for(position.variant), pack(position)
        made = {Move(Card(card), to): after for (card, to), after in mover.moves(board)}
        for move, after in made.items():
            assert pack(position.play(move)) == after, (position, move)
        for move in position.legal_moves():
            assert move in made or never_helps(position, move), (position, move)
        piles = [*board[0], *(bytes([card]) for card in board[1])]
        due = [pile for pile in piles if pile and pile[-1] in board[2]]
        safe = {pile[-1] >> 4 for pile in due if mover.is_safe(board, pile)}
        assert safe == {card.suit for card in position.can_go_home_safely()}, position
        if found := mover.safe_move(board):
            assert found[0][0] in position.can_go_home_safely()
            assert found[1] == made[found[0]]
        assert bool(found) == bool(safe)
