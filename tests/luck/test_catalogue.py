import random

import pytest

from game.cli import main
from game.rules import deal
from game.rules.variants import RUSSIAN, YUKON
from game.solver import Verdict, solve
from game.solver.grading import Grade
from game.solver.luck.catalogue import no_guess_deals
from tests.luck.players import careful_win, careless_game


def sample(grade, size):
    numbers = random.Random(1).sample(no_guess_deals(RUSSIAN, grade), size)
    return [deal(RUSSIAN, number) for number in numbers]


def test_the_grades_hold_different_ordinary_deals():
    listed = [number for grade in Grade for number in no_guess_deals(RUSSIAN, grade)]
    assert len(set(listed)) == len(listed)
    assert all(len(no_guess_deals(RUSSIAN, grade)) >= 1000 for grade in Grade)
    assert 32_000 < min(listed) < max(listed) < 100_000_000
    assert not no_guess_deals(YUKON, Grade.EASY)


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
