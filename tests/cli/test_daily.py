"""`daily`"""

from datetime import date

import pytest

from game.cli import main
from game.solver.luck.catalogue import daily_number


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("2027-01-31", date(2027, 1, 31)),
        (" 2027-2-3 ", date(2027, 2, 3)),
        ("0001-01-01", date.min),
        ("9999-12-31", date.max),
    ],
)
def test_prints_the_days_number(capsys, text, day):
    assert main(["daily", text]) == 0
    assert capsys.readouterr().out == f"{daily_number(day)}\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [([], "DATE"), (["31.01.2027"], "such as 2027-01-31"), (["2027-02-29"], "has no day")],
)
def test_bad_input_gets_one_line(capsys, words, cause):
    assert main(["daily", *words]) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1
