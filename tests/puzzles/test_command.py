"""`puzzles`"""

import json

import pytest

from game.cli import main
from game.play.puzzles.journey import LEVEL_IDS, level
from game.rules import parse_record


def printed(capsys, words):
    assert main(["puzzles", *words.split()]) == 0
    return capsys.readouterr().out


def test_prints_the_levels_in_order(capsys):
    rows = [json.loads(line) for line in printed(capsys, "--json").splitlines()]
    assert [row["id"] for row in rows] == [id for ids in LEVEL_IDS for id in ids]
    keys = {"id", "variant", "columns", "foundations", "cells", "goal", "limit", "moves"}
    assert all(set(row) == keys for row in rows)
    assert {row["limit"] for row in rows if row["goal"] == "win"} == {None}


def test_each_level_is_printed_as_a_record_that_reads_back(capsys):
    texts = printed(capsys, "").strip().split("\n\n")
    for text, id in zip(texts, (id for ids in LEVEL_IDS for id in ids), strict=True):
        record, puzzle = parse_record(text), level(id)
        assert text.startswith(f"# {id}: ")
        assert (record.start, record.moves) == (puzzle.start, puzzle.moves)


@pytest.mark.parametrize("seed", [0, 10**20])
def test_a_longer_rush_begins_as_a_shorter_one(capsys, seed):
    short, long = (printed(capsys, f"--rush {seed} --count {n} --json") for n in (3, 5))
    assert long.startswith(short)
    assert (short.count("\n"), long.count("\n")) == (3, 5)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--rush soon", "'soon' is not a seed"),
        ("--rush -1", "'-1' is not a seed"),
        (f"--rush {10**20 + 1}", "seeds run from 0"),
        ("--rush " + "9" * 5000, "not a seed"),
        ("--rush 1 --count 0", "'0' is not a number of puzzles"),
        ("--rush 1 --count 100001", "from 1 to 100000"),
        ("--count 3", "--rush"),
        ("yukon", "yukon"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_gets_one_line(capsys, words, cause):
    assert main(["puzzles", *words.split()]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error
