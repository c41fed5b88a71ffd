"""What the released docs show a program. It may grow; a break needs a step in the changelog."""

import json

import pytest

import game.rules
import game.solver
from game.cli import main
from game.rules import (
    VARIANTS,
    IllegalMoveError,
    NotationError,
    deal,
    parse_move,
    parse_record,
)
from game.solver import Verdict, solve

STATS = "played won won_clean won_undo won_assisted win_rate winnable_win_rate streak best_streak"
STATS += " best_seconds fewest_moves open_cards high_scores"


def test_the_public_names():
    assert set(game.solver.__all__) >= {"Solution", "Verdict", "solve"}
    names = (
        "CELL DECK HOME UNSEEN VARIANTS Card IllegalMoveError Move NotationError Position Record"
    )
    assert set(game.rules.__all__) >= {
        *names.split(),
        "Suit",
        "Variant",
        "deal",
        "parse_card",
        "parse_move",
        "parse_record",
    }


def test_values_and_results():
    record = parse_record(b"russian 47\nAC-F TH-3")
    assert (str(record), record.end().home) == ("russian 47\nAC-F TH-3\n", (1, 0, 0, 0))
    assert (
        record.start.refusal(parse_move("9H-1")) == "The 9 of hearts goes only on the 10 of hearts"
    )
    assert [verdict.value for verdict in Verdict] == ["winnable", "unwinnable", "unknown"]
    assert issubclass(NotationError, ValueError) and issubclass(IllegalMoveError, ValueError)
    with pytest.raises(IllegalMoveError):
        parse_record("russian 47 KS-F")


def test_a_variant_of_ones_own_is_solved_by_its_own_rules():
    own = VARIANTS["yukon"]._replace(name="x", cells=2)
    assert solve(deal(own, 67), max_positions=50_000).verdict is Verdict.WINNABLE


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("solve russian 47 1-2 --seconds 5 --jobs 1 --json", "deal variant verdict moves seconds"),
        ("solve --file RECORD --json", "deal variant file verdict moves seconds"),
        ("autoplay russian 1 --jobs 1 --json", "deal variant moves won"),
        ("autoplay --file RECORD --json", "deal variant file moves won"),
        ("replay RECORD --json", "columns foundations cells legal won"),
        ("stats --json", "russian russian-cell yukon"),
    ],
)
def test_commands_keep_their_flags_and_keys(command, keys, tmp_path, capsys):
    (tmp_path / "game.txt").write_text("russian 1")
    assert (
        main([str(tmp_path / "game.txt") if word == "RECORD" else word for word in command.split()])
        == 0
    )
    row = json.loads(capsys.readouterr().out.splitlines()[0])
    assert set(row) >= set(keys.split())
    assert "russian" not in row or set(row["russian"]) >= set(STATS.split())


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("find russian --difficulty easy --count 3", "16 33 35"),
        ("find russian-cell --difficulty hard --count 2 --start 100", "101 105"),
        ("find yukon --difficulty medium --count 2", "2 3"),
        ("deal yukon 32000", "QC <7S> 9H QS JD 8C KH"),
    ],
)
def test_commands_print_what_they_did(command, printed, capsys):
    assert main(command.split()) == 0
    assert capsys.readouterr().out.split()[:7] == printed.split()
