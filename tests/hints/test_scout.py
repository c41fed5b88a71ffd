"""The look-ahead that puts moves off, against the plain one that weighs them all."""

import math
from functools import cache

import pytest

from game.rules import VARIANTS, deal
from game.solver.hints.board import face_down, pack, turns_over, unpack_move
from game.solver.hints.heuristic import rule_of_thumb
from game.solver.hints.judge import chance, judge_for
from game.solver.hints.lookahead import look_ahead
from game.solver.hints.scout import Scout
from game.solver.hints.shortlist import shortlist_for
from tests.hints.games import any_game, endings, wanderings
from tests.support.positions import table

RUSSIAN, YUKON = VARIANTS["russian"], VARIANTS["yukon"]
DEALS = range(100_000, 100_010)


def scout_for(variant, worth=None):
    return Scout(shortlist_for(variant), worth or rule_of_thumb(variant))


def weighing(variant):
    """The judge, with a count of the boards that it has seen."""
    worth = cache(judge_for(variant).worth)
    return worth, lambda: worth.cache_info().misses


def best_chance(found):
    return chance(found.lines[0].worth) if found.lines else 0.0


@any_game
def test_every_line_is_legal_and_turns_over_one_card(variant):
    scout, checked = scout_for(variant), 0
    for start in list(wanderings(variant, deals=3))[::5]:
        for line in scout.look(pack(start), 40, 100, 1.0).lines:
            position = start
            for step in line.steps:
                assert position.hidden == start.hidden
                position = position.play(unpack_move(step))
            assert sum(position.hidden) == sum(start.hidden) - 1 and turns_over(line.end)
            checked += 1
    assert checked


def test_a_move_that_is_put_off_is_not_lost():
    """Otherwise a hint could give up where there is a way on."""
    mover, worth, stuck = shortlist_for(RUSSIAN), cache(rule_of_thumb(RUSSIAN)), set()
    scout = scout_for(RUSSIAN, worth)
    for board in map(pack, wanderings(RUSSIAN, deals=30)):
        worth.cache_clear()
        found = scout.look(board, 10_000, 10_000, math.inf)
        scouted = worth.cache_info().misses
        plain = look_ahead(board, mover, worth, 10_000, 10_000)
        assert worth.cache_info().misses == scouted
        assert bool(found.lines) == bool(plain.lines) and found.unfinished is None
        stuck.add(not found.lines)
    assert stuck == {False, True}


def test_it_finds_better_lines_than_the_plain_search_on_the_same_budget():
    """In the middle of a game, where there are more moves than a budget can cover."""
    gain, worth = 0.0, judge_for(YUKON).worth
    for board in filter(face_down, map(pack, endings(YUKON)[::2])):
        gain += best_chance(scout_for(YUKON, worth).look(board, 60, 300, 1.0))
        gain -= best_chance(look_ahead(board, shortlist_for(YUKON), worth, 60, 300))
    assert gain > 0


def test_hunches_make_a_second_search_cheaper():
    costs = [0, 0]
    for board in (pack(deal(YUKON, number)) for number in DEALS):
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
        assert scout_for(YUKON, worth).look(pack(deal(YUKON, DEALS[0])), 200, 200, slack).lines
        costs.append(weighed())
    assert costs[0] < 200 <= costs[1]


@pytest.mark.parametrize(("sign", "steps"), [(1, 1), (-1, 0)])
def test_out_of_patience_it_offers_only_a_board_that_is_better(sign, steps):
    columns = "<2C> 9D 5H", "6H", "KC", "KD", "KS", "KH", "<3C> 9S"
    board = pack(table("russian", *columns, home=False).position)
    scout = scout_for(RUSSIAN, lambda each: sign * len(each[0][1]))
    lines, unfinished = scout.look(board, 2, 2, 1.0)
    assert not lines and len(unfinished.steps) == steps
    assert face_down(unfinished.end) == face_down(board)
