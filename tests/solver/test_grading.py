"""The one grading, and the search for a winnable deal."""

from functools import partial
from itertools import count, cycle
from random import Random

import pytest

from game.rules import VARIANTS, deal
from game.rules.variants import ALASKA, RUSSIAN, YUKON
from game.solver.grading import CARELESS, NO_GUESS, Grade, find_winnable, grade_by_play, scale_of
from game.solver.hints.careless import careless_win
from game.solver.hints.casual import SHORT_SIGHTED, casual_win
from game.solver.luck.catalogue import fair_deals, grade_of, listed_grade


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_grading_players_win_fewer_listed_deals_of_each_grade(variant):
    whims = Random(0)
    players = [partial(careless_win, habit, whims=whims) for habit in scale_of(variant).habits]
    players = players or [partial(casual_win, habits=SHORT_SIGHTED, whims=whims)]
    easy, medium, hard = (
        sum(wins(deal(variant, n)) for n, wins in zip(fair_deals(variant, g)[:40], cycle(players)))
        for g in Grade
    )
    assert easy - 4 >= medium >= hard + 4


@pytest.mark.slow
@pytest.mark.parametrize("grade", Grade)
def test_playing_a_no_guess_deal_afresh_gives_its_listed_grade(grade):
    assert {grade_by_play(deal(RUSSIAN, n)) for n in fair_deals(RUSSIAN, grade)[:2]} == {grade}


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_listed_deal_has_its_catalogues_grade(variant):
    for grade in Grade:
        assert {grade_of(variant, n) for n in fair_deals(variant, grade)[::20]} == {grade}


def test_any_other_deal_is_played():
    assert listed_grade(YUKON, 1) is None
    assert grade_of(YUKON, 1) is grade_by_play(deal(YUKON, 1))


@pytest.mark.parametrize("habit", NO_GUESS.habits + CARELESS.habits)
def test_no_careless_habit_wins_a_lost_deal_and_each_wins_an_easy_one(habit):
    whims, easy = Random(0), fair_deals(RUSSIAN, Grade.EASY)[:15]
    assert not any(careless_win(habit, deal(RUSSIAN, n), whims) for n in range(1, 16))
    assert sum(careless_win(habit, deal(RUSSIAN, n), whims) for n in easy) >= 10


def test_the_players_have_the_same_results_on_every_python():
    whims, numbers = Random(0), range(1, 41)
    (habit,) = CARELESS.habits
    careless = [n for n in numbers if careless_win(habit, deal(YUKON, n), whims)]
    short_sighted = [n for n in numbers if casual_win(deal(ALASKA, n), SHORT_SIGHTED, whims)]
    assert careless == [5, 8, 11, 14, 15, 20, 24, 31, 35, 40]
    assert short_sighted == [3, 6, 16, 27, 30, 37]


def test_the_first_winnable_deals_are_found():
    numbers = count(1)
    assert [find_winnable(RUSSIAN, numbers) for _ in range(4)] == [16, 33, 35, 44]


def test_the_search_ends_with_the_numbers_or_on_stop():
    assert find_winnable(RUSSIAN, range(1, 16)) is None
    assert find_winnable(RUSSIAN, count(1), stop=lambda: True) is None
