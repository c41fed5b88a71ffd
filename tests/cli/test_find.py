"""`find`"""

import pytest

from game.cli import main
from game.rules import VARIANTS, deal
from game.solver.grading import Grade, grade


def numbers(capsys, words):
    assert main(["find", *words.split()]) == 0
    return [int(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("wanted", Grade)
def test_prints_as_many_different_deals_of_the_grade_as_asked(capsys, wanted):
    found = numbers(capsys, f"russian --difficulty {wanted.value} --count 2")
    assert len(set(found)) == len(found) == 2
    assert {grade(deal(VARIANTS["russian"], number)) for number in found} == {wanted}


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
    ],
)
def test_bad_input_gets_one_line(capsys, words, cause):
    assert main(["find", *words.split()]) == 2
    err = capsys.readouterr().err
    assert cause in err and err.count("\n") == 1
