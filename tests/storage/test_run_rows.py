"""What the runs of every mode share."""

import json
from itertools import count
from random import Random

import pytest

from game.play.game import Game
from game.play.progress import rating, runs, tales
from game.play.storage import run_rows
from game.play.tale.run import Telling
from game.rules.variants import RUSSIAN


def test_the_rush_played_last_comes_first_though_the_clock_is_put_back(open_player, monkeypatch):
    database = open_player().database
    monkeypatch.setattr("time.time_ns", count(10**18, -(10**9)).__next__)
    for seed in (1, 2, 3, 2):
        runs.save(database, runs.run_of(database, seed))
    assert [run.seed for run in runs.unfinished(database)] == [2, 3, 1]


def test_a_state_too_deep_to_read_costs_only_itself_in_every_mode(open_player):
    database = open_player().database
    runs.save(database, runs.run_of(database, 5))
    tales.tale_of(database, Telling(5))
    pick, _ = rating.next_try(database, Random(1))
    rating.save(database, pick, Game(pick.puzzle().start, None), None)
    database.execute("UPDATE runs SET state = ?", "[" * 1_000_000)
    assert (runs.unfinished(database), tales.unfinished(database)) == ([], None)
    assert rating.next_try(database, Random(2)) == (pick, None)


@pytest.mark.parametrize("damage", [{"rival": [1e999, 0]}, {"cursor": 9}, {"deal": None}])
def test_a_garbled_game_begins_again_and_its_run_stays(open_player, damage):
    database = open_player().database
    runs.save(database, run := runs.run_of(database, 5), Game.dealt(RUSSIAN, 47))
    assert run_rows.game_in_play(database, run.attempt).number == 47
    state = json.loads(database.value("SELECT state FROM runs"))
    state["game"] = json.dumps(json.loads(state["game"]) | damage)
    database.execute("UPDATE runs SET state = ?", json.dumps(state))
    assert run_rows.game_in_play(database, run.attempt) is None
    assert runs.unfinished(database) == [run]
