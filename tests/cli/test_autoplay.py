"""`autoplay`"""

import json

import pytest

from game.cli import main
from game.rules import VARIANTS, deal, parse_record
from game.rules.notation import column_lines


def rows(capsys, *words):
    assert main(["autoplay", *map(str, words), "--jobs", "1", "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_a_line_for_each_deal_in_order_whose_moves_replay(capsys):
    games = rows(capsys, "russian", 47, "1-2")
    assert [game["deal"] for game in games] == ["47", "1", "2"]
    for game in games:
        record = parse_record(f"russian {game['deal']}\n{' '.join(game['moves'])}".encode())
        assert record.end().won == game["won"]
    assert [game["won"] for game in games] == [True, False, False]


def test_a_layout_plays_like_its_number_and_a_record_from_its_end(capsys, tmp_path):
    (numbered,) = rows(capsys, "russian", 1)
    layout, finished = tmp_path / "layout.txt", tmp_path / "finished.txt"
    layout.write_text("\n".join(["russian", *column_lines(deal(VARIANTS["russian"], 1))]))
    finished.write_text(f"russian 1\n{' '.join(numbered['moves'])}")
    first, second = rows(capsys, "--file", layout, finished)
    assert (first["deal"], first["moves"]) == (None, numbered["moves"])
    assert (second["deal"], second["moves"]) == ("1", [])


def test_text_goes_to_standard_output_and_the_total_to_standard_error(capsys):
    assert main(["autoplay", "russian", "1"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith("russian 1: stuck after ")
    assert err == "Won 0 of 1 game (0.0%)\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [("klondike 1", "klondike"), ("russian 0", "0"), ("russian", "deals"), ("--file no", "no")],
)
def test_bad_input_gets_one_line(capsys, words, cause):
    assert main(["autoplay", *words.split()]) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1
