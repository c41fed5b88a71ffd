"""The board in sight and the shortlist, against the rules."""

import random
from functools import reduce

from game.rules import CELL, Position
from game.solver.hints.shortlist import shortlist_for
from game.solver.hints.view import (
    board_in_sight,
    turned,
    turning_column,
    turns_over,
    unpack_move,
    unseen_cards,
)
from tests.hints.games import any_game, wanderings
from tests.support.positions import table
from tests.support.variants import random_position


@any_game
def test_the_unseen_cards_are_those_face_down(variant):
    for position in wanderings(variant, 5):
        down = [c for cs, n in zip(position.columns, position.hidden, strict=True) for c in cs[:n]]
        assert list(unseen_cards(board_in_sight(position))) == sorted(down)


def test_the_shortlist_leads_where_the_rules_say_and_spends_no_power():
    source = random.Random(1)
    for position in (random_position(source) for _ in range(300)):
        shortlist = shortlist_for(position.variant)
        choices = shortlist.choices(board_in_sight(position))
        if safe := shortlist.safe_move(board_in_sight(position)):
            choices.append(((safe[0],), safe[1]))
        for steps, board in choices:
            after = reduce(Position.play, map(unpack_move, steps), position)
            assert turns_over(board) == (after.hidden != position.hidden)
            if turns_over(board):
                board = turned(board, after.columns[turning_column(board)][-1])
            assert board == board_in_sight(after) and after.powers == position.powers


def test_a_cell_is_used_only_to_reach_something():
    position = table(
        "russian-cell", "<9H> QH 9S TD", "KH TH JH", "KS QS JS TS", "KD QD JD"
    ).position
    choices = shortlist_for(position.variant).choices(board_in_sight(position))
    lifts = [[str(unpack_move(s)) for s in steps] for steps, _ in choices if steps[0][1] == CELL]
    assert lifts == [["TD-C"], ["TD-C", "9S-C"], ["JH-C", "TH-C"]]
