"""The look-ahead that puts moves off."""

import math
from functools import cache

import pytest

from game.rules import VARIANTS, deal
from game.solver.hints.heuristic import rule_of_thumb
from game.solver.hints.judge import judge_for
from game.solver.hints.lookahead import Scout, settled
from game.solver.hints.shortlist import shortlist_for
from game.solver.hints.view import board_in_sight, turns_over, unpack_move
from tests.hints.games import any_game, wanderings
from tests.support.positions import table

RUSSIAN, YUKON = VARIANTS["russian"], VARIANTS["yukon"]
DEALS = range(100_000, 100_010)


def scout_for(variant, worth=None):
    return Scout(shortlist_for(variant), worth or rule_of_thumb(variant))


def weighing(variant):
    """The judge, with a count of the boards that it has seen."""
    worth = cache(judge_for(variant).worth)
    return worth, lambda: worth.cache_info().misses


@any_game
def test_every_line_is_legal_and_turns_over_one_card(variant):
    scout, checked = scout_for(variant), 0
    for start in list(wanderings(variant, deals=3))[::5]:
        for line in scout.look(board_in_sight(start), 40, 100, 1.0).lines:
            position = start
            for step in line.steps:
                assert position.hidden == start.hidden
                position = position.play(unpack_move(step))
            assert sum(position.hidden) == sum(start.hidden) - 1 and turns_over(line.end)
            checked += 1
    assert checked


def turns_any_over(start, mover):
    boards = [settled((), start, mover)[1]]
    for board in boards:
        if turns_over(board):
            return True
        after = {settled((), each, mover)[1] for _, each in mover.choices(board)}
        boards += after.difference(boards)
    return False


def test_a_move_that_is_put_off_is_not_lost():
    """Otherwise a hint could give up where there is a way on."""
    scout, stuck = scout_for(RUSSIAN), set()
    for board in map(board_in_sight, wanderings(RUSSIAN, deals=30)):
        found = scout.look(board, 2, 10_000)
        assert bool(found.lines) == turns_any_over(board, shortlist_for(RUSSIAN))
        assert found.unfinished is None
        stuck.add(not found.lines)
    assert stuck == {False, True}


def test_hunches_make_a_second_search_cheaper():
    costs = [0, 0]
    for board in (board_in_sight(deal(YUKON, number)) for number in DEALS):
        worth, weighed = weighing(YUKON)
        scout = scout_for(YUKON, worth)
        for search in range(2):
            worth.cache_clear()
            assert scout.look(board, 200, 200, 0.1).lines
            costs[search] += weighed()
    assert costs[1] < costs[0]


def test_less_slack_ends_the_search_sooner():
    costs = []
    for slack in (0.0, math.inf):
        worth, weighed = weighing(YUKON)
        assert (
            scout_for(YUKON, worth)
            .look(board_in_sight(deal(YUKON, DEALS[0])), 200, 200, slack)
            .lines
        )
        costs.append(weighed())
    assert costs[0] < 200 <= costs[1]


@pytest.mark.parametrize(("sign", "steps"), [(1, 1), (-1, 0)])
def test_out_of_patience_it_offers_only_a_board_that_is_better(sign, steps):
    columns = "<2C> 9D 5H", "6H", "KC", "KD", "KS", "KH", "<3C> 9S"
    board = board_in_sight(table("russian", *columns, home=False).position)
    scout = scout_for(RUSSIAN, lambda each: sign * len(each[0][1]))
    lines, unfinished = scout.look(board, 2, 2, 1.0)
    assert not lines and len(unfinished.steps) == steps
    assert not turns_over(unfinished.end)
