"""`find`"""

import pytest

from game.cli import main
from game.rules import VARIANTS
from game.solver.grading import Grade
from game.solver.luck.catalogue import fair_deals


def numbers(capsys, words):
    assert main(["find", *words.split()]) == 0
    return [int(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("wanted", Grade)
@pytest.mark.parametrize("name", VARIANTS)
def test_prints_the_deals_that_the_window_offers(capsys, name, wanted):
    listed = list(fair_deals(VARIANTS[name], wanted))
    words = f"{name} --difficulty {wanted.value} --count 2"
    assert numbers(capsys, words) == listed[:2]
    assert numbers(capsys, f"{words} --start {listed[0] + 1}") == listed[1:3]


def test_with_no_grade_any_winnable_deal_from_the_start_serves(capsys):
    assert numbers(capsys, "russian --start 17 --count 3") == [33, 35, 44]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("klondike", "klondike"),
        ("russian --difficulty brutal", "brutal"),
        ("russian --count 0", "'0'"),
        ("russian --count many", "many"),
        ("russian --start 0", "'0'"),
        ("russian --count 2 --start 99999999999999999999", "hold only"),
        ("yukon --difficulty hard --count 99999", "holds only"),
    ],
)
def test_bad_input_gets_one_line(capsys, words, cause):
    assert main(["find", *words.split()]) == 2
    err = capsys.readouterr().err
    assert cause in err and err.count("\n") == 1
