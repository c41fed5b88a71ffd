"""The packed board against the rules, and the judge's arithmetic against the plain kind."""

import pytest

from game.rules import HOME, VARIANTS
from game.solver.hints.board import (
    pack,
    turned,
    turning_column,
    turns_over,
    unpack_move,
    unseen_cards,
)
from game.solver.hints.features import ROWS
from game.solver.hints.judge import Judge, decode, judge_for, weights_file
from game.solver.hints.mover import mover_for
from tests.hints.games import any_game, wanderings


def is_pointless(position, move):
    source = position.place_of(move.card)
    if source == HOME:
        return True
    if move.to >= HOME or position.columns[move.to]:
        return False
    heads_a_column = source < HOME and position.columns[source][0] == move.card
    return heads_a_column or move.to != position.columns.index(())


@any_game
def test_the_moves_are_the_legal_ones_less_the_pointless(variant):
    for position in wanderings(variant):
        found = [unpack_move(step) for step, _ in mover_for(variant).moves(pack(position))]
        useful = [move for move in position.legal_moves() if not is_pointless(position, move)]
        assert sorted(found) == sorted(useful)


@any_game
def test_a_move_leads_where_the_rules_say(variant):
    for position in wanderings(variant):
        for step, board in mover_for(variant).moves(pack(position)):
            after = position.play(unpack_move(step))
            assert turns_over(board) == (after.hidden != position.hidden)
            if turns_over(board):
                board = turned(board, after.columns[turning_column(board)][-1])
            assert board == pack(after)


@any_game
def test_safe_moves_are_those_of_the_rules(variant):
    for position in wanderings(variant):
        safe = mover_for(variant).safe_move(pack(position))
        cards = position.can_go_home_safely()
        assert safe[0][0] in cards if safe else not cards


@any_game
def test_the_unseen_cards_are_those_face_down(variant):
    for position in wanderings(variant, 5):
        down = [c for cs, n in zip(position.columns, position.hidden, strict=True) for c in cs[:n]]
        assert list(unseen_cards(pack(position))) == sorted(down)


@pytest.mark.parametrize("variant", [VARIANTS["yukon"]])
def test_packed_lanes_add_up_like_plain_numbers(variant):
    judge, weights = judge_for(variant), decode(weights_file(variant).read_bytes())
    for board in map(pack, wanderings(variant, 4)):
        rows = judge.observer.features(board).rows()
        assert all(0 <= row < ROWS for row in rows)
        units = [sum(unit) for unit in zip(*(weights[row] for row in rows), strict=True)]
        plain = units[0] + sum(max(u, 0) * (-1) ** n for n, u in enumerate(units[1:]))
        assert judge.worth(board) == pytest.approx(plain)


def test_weights_for_other_features_are_refused():
    with pytest.raises(ValueError, match="do not match"):
        Judge(VARIANTS["russian"], bytes(64))
