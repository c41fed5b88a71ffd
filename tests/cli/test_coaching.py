"""`hint` and `review`"""

import json

import pytest

from game.cli import main
from game.rules import parse_record
from game.solver import solve
from tests.support.positions import winning_moves


@pytest.fixture
def row(capsys, tmp_path):
    def run(command, record):
        (file := tmp_path / "game.txt").write_text(record)
        assert main([command, str(file), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_hint_goes_as_far_as_the_next_turn_over(row):
    found = row("hint", "yukon 4108")
    *positions, end = parse_record(f"yukon 4108 {' '.join(found['moves'])}").positions()
    assert {each.hidden for each in positions} == {positions[0].hidden} != {end.hidden}
    assert "turn" in found["reason"]


def test_a_review_names_the_losing_move_and_a_better_one(row):
    found = row("review", "russian 763 AH-7 5H-7 9C-6 4C-4")
    assert found["lost_at"] == 4 and found["steps"][0].startswith("Move 4 lost the game:")
    assert solve(parse_record(f"russian 763 AH-7 5H-7 9C-6 {found['better']}").end()).moves


def test_nothing_is_blamed_or_hinted_where_there_is_nothing(row):
    won = f"russian 47 {' '.join(map(str, winning_moves('russian', 47)))}"
    assert row("hint", won)["moves"] == []
    for record in (won, "russian 47 AC-F", "russian 7"):
        found = row("review", record)
        assert (found["lost_at"], found["better"]) == (None, None) and found["steps"]
