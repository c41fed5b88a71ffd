import random
import zlib
from datetime import date, timedelta

import pytest

from game.cli import main
from game.rules import VARIANTS, deal
from game.rules.variants import RUSSIAN, YUKON
from game.solver import Verdict, solve
from game.solver.grading import Grade
from game.solver.luck.catalogue import daily_number, fair_deals, listed_grade, no_guess_deals
from tests.luck.players import careful_win, careless_game
from tests.support import outsider


def sample(grade, size):
    numbers = random.Random(1).sample(no_guess_deals(RUSSIAN, grade), size)
    return [deal(RUSSIAN, number) for number in numbers]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_grades_hold_different_ordinary_deals(variant):
    listed = [number for grade in Grade for number in fair_deals(variant, grade)]
    assert len(set(listed)) == len(listed)
    assert all(len(fair_deals(variant, grade)) >= 1000 for grade in Grade)
    assert 32_000 < min(listed) < max(listed) < 100_000_000


def test_a_catalogue_promises_nothing_of_other_rules():
    assert not no_guess_deals(YUKON, Grade.EASY)
    assert not fair_deals(YUKON._replace(cells=1), Grade.EASY)


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_player_who_did_not_sift_them_wins_most_hard_ones(variant):
    chance = random.Random(1)
    starts = [deal(variant, n) for n in chance.sample(fair_deals(variant, Grade.HARD), 12)]
    assert sum(outsider.wins(start, chance) for start in starts) >= 7


def test_the_daily_deals_rise_through_the_week_and_are_new_for_three_years():
    monday = date(2026, 12, 28)
    numbers = [daily_number(monday + timedelta(days)) for days in range(3 * 366)]
    ordinary = {number for grade in Grade for number in fair_deals(RUSSIAN, grade)}
    assert len(set(numbers) - ordinary) == len(numbers)
    week = [Grade.EASY] * 2 + [Grade.MEDIUM] * 3 + [Grade.HARD] * 2
    assert [listed_grade(RUSSIAN, number) for number in numbers[:700]] == week * 100
    assert {solve(deal(RUSSIAN, n)).verdict for n in numbers[:28]} == {Verdict.WINNABLE}


def test_a_day_keeps_its_deal():
    numbers = [daily_number(date(2000, 1, 1) + timedelta(days)) for days in range(1200)]
    assert zlib.crc32(repr(numbers).encode()) == 2350543987


@pytest.mark.parametrize("grade", Grade)
def test_the_solver_wins_them(grade):
    assert {solve(start).verdict for start in sample(grade, 15)} == {Verdict.WINNABLE}


def test_careless_play_wins_fewer_of_each_grade():
    chance = random.Random(1)
    easy, medium, hard = (
        sum(careless_game(start, chance)[0][-1].won for start in sample(grade, 20))
        for grade in Grade
    )
    assert easy > medium > hard


def test_careful_play_wins_a_hard_one():
    assert careful_win(sample(Grade.HARD, 1)[0], random.Random(1), count=15)


def test_find_prints_them(capsys):
    hard = no_guess_deals(RUSSIAN, Grade.HARD)
    assert (
        main(f"find russian --no-guess --difficulty hard --count 3 --start {hard[2]}".split()) == 0
    )
    assert capsys.readouterr().out.split() == [str(number) for number in hard[2:5]]
    assert main(["find", "russian", "--no-guess"]) == 0
    assert int(capsys.readouterr().out) == min(no_guess_deals(RUSSIAN, g)[0] for g in Grade)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("yukon", "yukon has no catalogue of no-guess deals; try russian"),
        ("russian --difficulty hard --count 99999", "holds only"),
        ("russian --start 100000000", "holds only 0"),
    ],
)
def test_find_refuses_what_the_catalogue_lacks(capsys, words, cause):
    assert main(["find", "--no-guess", *words.split()]) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1
