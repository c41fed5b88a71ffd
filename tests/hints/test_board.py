"""The packed board against the rules."""

from functools import reduce

from game.rules import CELL, HOME, Position
from game.solver.hints.board import (
    pack,
    turned,
    turning_column,
    turns_over,
    unpack_move,
    unseen_cards,
)
from game.solver.hints.mover import mover_for
from game.solver.hints.shortlist import shortlist_for
from tests.hints.games import any_game, endings, wanderings
from tests.support.positions import table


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
    for position in (*wanderings(variant, 5), *endings(variant)):
        found = [unpack_move(step) for step, _ in mover_for(variant).moves(pack(position))]
        useful = [move for move in position.legal_moves() if not is_pointless(position, move)]
        assert sorted(found) == sorted(useful)


@any_game
def test_a_move_leads_where_the_rules_say(variant):
    for position in (*wanderings(variant, 5), *endings(variant)):
        for step, board in mover_for(variant).moves(pack(position)):
            after = position.play(unpack_move(step))
            assert turns_over(board) == (after.hidden != position.hidden)
            if turns_over(board):
                board = turned(board, after.columns[turning_column(board)][-1])
            assert board == pack(after)


@any_game
def test_safe_moves_are_among_those_of_the_rules(variant):
    for position in (*wanderings(variant, 5), *endings(variant)):
        safe = mover_for(variant).safe_move(pack(position))
        cards = position.can_go_home_safely()
        plainly = [card for card in cards if all(map(position.is_home, variant.riders(card)))]
        assert safe[0][0] in cards if safe else not plainly


@any_game
def test_the_unseen_cards_are_those_face_down(variant):
    for position in wanderings(variant, 5):
        down = [c for cs, n in zip(position.columns, position.hidden, strict=True) for c in cs[:n]]
        assert list(unseen_cards(pack(position))) == sorted(down)


@any_game
def test_the_shortlist_leads_where_the_rules_say(variant):
    shortlist = shortlist_for(variant)
    for position in (*wanderings(variant, 3), *endings(variant)):
        choices = shortlist.choices(pack(position))
        if safe := shortlist.safe_move(pack(position)):
            choices.append(((safe[0],), safe[1]))
        for steps, board in choices:
            after = reduce(Position.play, map(unpack_move, steps), position)
            assert turns_over(board) or board == pack(after)


def test_a_cell_is_used_only_to_reach_something():
    position = table(
        "russian-cell", "<9H> QH 9S TD", "KH TH JH", "KS QS JS TS", "KD QD JD"
    ).position
    choices = shortlist_for(position.variant).choices(pack(position))
    lifts = [[str(unpack_move(s)) for s in steps] for steps, _ in choices if steps[0][1] == CELL]
    assert lifts == [["TD-C"], ["TD-C", "9S-C"], ["JH-C", "TH-C"]]
