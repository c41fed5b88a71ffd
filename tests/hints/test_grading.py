"""Grades, and the search for a deal of one."""

from itertools import count, islice

import pytest

from game.rules import VARIANTS, deal
from game.solver import Verdict, solve
from game.solver.grading import Grade, casual_results, find_deal, grade

RUSSIAN = VARIANTS["russian"]


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_each_grade_is_found_winnable_and_in_order_of_difficulty(variant):
    wins = []
    for wanted in Grade:
        position = deal(variant, find_deal(variant, wanted, count(100_000)))
        assert solve(position).verdict is Verdict.WINNABLE
        assert grade(position) is wanted
        wins.append(sum(islice(casual_results(position), 12)))
    assert wins[0] > wins[1] > wins[2]


def test_any_grade_means_the_first_winnable_deal():
    numbers = count(1)
    assert [find_deal(RUSSIAN, None, numbers) for _ in range(4)] == [16, 33, 35, 44]


def test_the_search_ends_with_the_numbers_or_on_stop():
    assert find_deal(RUSSIAN, None, range(1, 16)) is None
    assert find_deal(RUSSIAN, Grade.EASY, count(1), stop=lambda: True) is None


def test_a_deal_gets_the_same_results_on_every_python():
    starts = [deal(VARIANTS["yukon"], number) for number in range(1, 5)]
    assert [sum(islice(casual_results(start), 12)) for start in starts] == [1, 2, 4, 4]
