"""What the released docs show a program: commands, flags, JSON keys and one example in Python."""

import json

import pytest

from game.cli import main
from game.rules import VARIANTS, deal, parse_move
from game.solver import solve

GAMES = "russian russian-cell yukon alaska ukrainian"
STATS = "played won won_clean won_undo won_assisted win_rate winnable_win_rate streak best_streak"
STATS += " best_seconds fewest_moves open_cards high_scores earlier_high_scores"
PUZZLE = "id variant columns foundations cells goal limit moves"


@pytest.fixture
def output(tmp_path, capsys):
    def of(command):
        record = tmp_path / "game.txt"
        record.write_text("russian 1")
        assert main([str(record) if word == "FILE" else word for word in command.split()]) == 0
        return capsys.readouterr().out.splitlines()

    return of


def test_the_example():
    position = deal(VARIANTS["russian"], 47)
    assert position.refusal(parse_move("9H-1")) == "The 9 of hearts goes only on the 10 of hearts"
    assert solve(position.play(parse_move("AC-F")), seconds=10).verdict.value == "winnable"


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("solve russian 16,33 1-2 --seconds 5 --jobs 1 --json", "deal verdict moves seconds"),
        ("solve --file FILE --json", "deal verdict moves seconds"),
        ("autoplay russian 1 --json", "deal moves won"),
        ("autoplay --file FILE --json", "deal moves won"),
        ("replay FILE --json", "columns foundations cells legal won"),
        ("puzzles --json", PUZZLE),
        ("puzzles --rush 1 --count 1 --json", PUZZLE),
        ("stats --json", GAMES),
    ],
)
def test_commands_keep_their_flags_and_keys(command, keys, output):
    assert set(json.loads(output(command)[0])) >= set(keys.split())


def test_the_statistics_keep_their_keys(output):
    assert set(json.loads(output("stats --json")[0])["russian"]) >= set(STATS.split())


@pytest.mark.parametrize("flags", ["--difficulty easy --start 100", "--difficulty hard --no-guess"])
def test_find_prints_as_many_deal_numbers_as_asked(flags, output):
    numbers = list(map(int, output(f"find russian --count 2 {flags}")))
    assert len(set(numbers)) == 2 and min(numbers) >= 100


def test_a_deal_number_keeps_its_cards(output):
    assert output("deal yukon 32000")[:2] == ["QC", "<7S> 9H QS JD 8C KH"]
