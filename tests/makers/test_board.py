"""The compiled board, held to the rules over random variants."""

import random

import pytest

from game.rules import DECK, HOME, Card, Move, deal
from tests.support.variants import random_position, random_variant, wander

pytest.importorskip("numba")

from assets.makers import board as compiled
from assets.makers.compiling import record

pytestmark = pytest.mark.slow


def positions():
    """Endings, where every rule comes into play, and whole deals."""
    source = random.Random(0)
    for turn in range(240):
        ending = turn % 6
        now = random_position(source, False) if ending else deal(random_variant(source), turn + 1)
        rules = compiled.rules_of(now.variant)
        for _ in range(4):
            yield rules, now
            now = wander(now, 3, source)


def board_of(position):
    board = record(compiled.BOARD)
    compiled.set_out(board, position.masked())
    return board


def contents(board):
    """All of it, but for the order of the cells."""
    fields = {name: board[name].tolist() for name in compiled.BOARD.names}
    return fields | {"on": board.on[list(DECK)].tolist(), "cells": {*board.cells[: board.held]}}


def reveal(board, position):
    if board.turning != compiled.NOWHERE:
        compiled.turn_over(
            board, int(position.columns[board.turning][board.down[board.turning] - 1])
        )


def test_the_board_has_the_moves_of_the_rules_and_plays_them_alike():
    listing = record(compiled.LISTING)
    for rules, position in positions():
        compiled.list_moves(rules, board_of(position), listing)
        pairs = zip(listing.card[: listing.count], listing.to.tolist(), strict=False)
        listed = [Move(Card(card), to) for card, to in pairs]
        later_spaces = [at for at, column in enumerate(position.columns) if not column][1:]
        legal = [move for move in position.legal_moves() if move.to not in later_spaces]
        assert sorted(listed) == sorted(legal), position
        for move in listed:
            board = board_of(position)
            compiled.move(board, int(move.card), listing.place[move.card], move.to)
            reveal(board, position)
            assert contents(board) == contents(board_of(position.play(move))), (position, move)


def test_it_calls_safe_only_what_the_rules_call_safe_and_nearly_all_of_that():
    found = known = 0
    for rules, position in positions():
        board, safe = board_of(position), position.can_go_home_safely()
        called = [c for c in position.can_go_home() if compiled.is_safe(rules, board, int(c))]
        assert set(called) <= set(safe), position
        found, known = found + len(called), known + len(safe)
    assert found > 0.9 * known > 100


def test_settling_makes_only_legal_moves():
    changed = 0
    for rules, position in positions():
        position = position._replace(hidden=(0,) * len(position.hidden))
        board = board_of(position)
        compiled.settle(rules, board)
        while due := [move for move in position.legal_moves() if leads_to(board, position, move)]:
            position, changed = position.play(due[0]), changed + 1
        assert contents(board) == contents(board_of(position)), position
    assert changed > 100


def leads_to(board, position, move):
    """A card goes home that is home on the board, or leaves a cell that it has left there."""
    if move.to == HOME:
        return board.on[move.card] == compiled.AT_HOME
    column = position.columns[move.to] if move.to < HOME else ()
    return move.card in position.cells and column and board.on[move.card] == column[-1]
