import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game.play.storage.database import Database
from game.play.storage.keys import cards_key
from game.rules import VARIANTS, deal
from tests.storage.samples import history, released, rows

RUSSIAN, YUKON = VARIANTS["russian"], VARIANTS["yukon"]
RESULTS = (
    "SELECT id, attempt, variant, deal, begun, daily, open_cards, win, winnable, seconds, moves, "
    "score, replace(record, 'face-up' || char(10), '') FROM results ORDER BY id"
)
SCHEMA = "SELECT name, sql FROM sqlite_master ORDER BY name"


@pytest.mark.parametrize("sample", ["1.sqlite", "1-modes.sqlite"])
def test_everything_is_carried_over_and_a_copy_kept(home, tmp_path, sample):
    path = released(home, sample)
    queries = RESULTS, "SELECT * FROM settings ORDER BY name"
    games = r"SELECT attempt, replace(game, 'face-up\n', '') FROM saved ORDER BY attempt"
    before = [rows(path, query) for query in (*queries, games)]
    database = Database(home)
    assert [database.read(query) for query in (*queries, games)] == before
    assert database.notices == []
    assert database.read(SCHEMA) == Database(tmp_path / "new").read(SCHEMA)
    (kept,) = home.glob("*kept*")
    assert [rows(kept, query) for query in (*queries, games)] == before
    assert rows(kept, "PRAGMA user_version") == [(1,)]


def test_modes_counts_and_help(home):
    released(home, "1-modes.sqlite")
    database = Database(home)
    assert database.read(
        "SELECT deal, mode, grade, counts, win, won_on = date(begun) FROM results ORDER BY id"
    ) == [
        ("33", "game", None, 1, None, None),
        ("33", "game", None, 1, "clean", 1),
        ("33", "game", None, 0, "clean", 1),
        ("33", "game", None, 0, "assisted", 1),
        ("47", "game", "hard", 1, None, None),
        ("20260314008", "daily", None, 1, None, None),
        (None, "game", None, 0, None, None),
    ]
    assert database.read("SELECT mode, key, slot FROM saved ORDER BY 1, 2") == [
        ("daily", "2026-03-14", "current"),
        ("game", "russian", "current"),
        ("game", "yukon", "current"),
    ]
    assert set(database.read("SELECT * FROM seen")) == {
        (cards_key(deal(RUSSIAN, 33)), "help"),
        (cards_key(deal(RUSSIAN, 47)), "help"),
        (cards_key(deal(YUKON, 5)), "open"),
    }
    typed = json.loads(database.value("SELECT game FROM saved WHERE key = 'yukon'"))["deal"]
    assert typed.startswith("yukon\nface-up\n") and typed.count("\n") == 9
    assert database.value("SELECT record FROM results WHERE deal IS NULL").startswith(typed)


def test_one_day_in_both_slots_and_a_game_that_makes_no_sense(home):
    path = released(home, "1-modes.sqlite")
    day = "json_set(game, '$.daily', '2026-03-14')"
    rows(path, f"UPDATE saved SET game = {day} WHERE slot = 'previous'")
    rows(path, "UPDATE saved SET game = '[' WHERE variant = 'yukon'")
    before = rows(path, "SELECT slot, game FROM saved ORDER BY variant, slot")
    after = Database(home).read("SELECT mode, slot, game FROM saved ORDER BY mode, slot")
    assert [mode for mode, *_ in after] == ["daily", "daily", "game"]
    assert [(slot, game.replace(" ", "")) for _, slot, game in after] == [
        (slot, game.replace(" ", "")) for slot, game in before
    ]


@pytest.mark.parametrize("garbled", ["CAST(x'ff41' AS TEXT)", "x'ff41'"])
def test_a_garbled_layout_costs_no_other_result(home, garbled):
    with closing(sqlite3.connect(released(home, "1-modes.sqlite"))) as connection, connection:
        connection.execute("PRAGMA ignore_check_constraints = ON")
        connection.execute(f"UPDATE results SET record = {garbled} WHERE deal IS NULL")
    assert Database(home).value("SELECT count(*) FROM results WHERE deal IS NOT NULL") == 6


def test_the_key_of_a_deal():
    start = deal(RUSSIAN, 44)
    assert cards_key(start) == "23b10e9ecbb1b451"  # stored, so it never changes
    assert cards_key(start._replace(hidden=(0,) * 7)) == cards_key(start)
    assert cards_key(deal(VARIANTS["russian-cell"], 44)) == cards_key(start)
    others = deal(YUKON, 44), deal(RUSSIAN, 45), start.play(start.legal_moves()[0])
    assert cards_key(start) not in map(cards_key, others)


PAUSING = """
import pathlib, sys
from game.play.storage import database, files

def connect(*arguments, plain=files.connect):
    connection = plain(*arguments)
    connection.execute("PRAGMA cache_size = 5")  # so that unfinished work reaches the disk
    connection.set_trace_callback(pause)
    return connection

def pause(statement):
    if statement.strip().startswith(sys.argv[2]):
        print("here", flush=True)
        sys.stdin.read()

files.connect = connect
database.Database(pathlib.Path(sys.argv[1])).value("SELECT 'done'")
"""


@pytest.mark.parametrize(
    "moment",
    ["PRAGMA journal_mode", "ALTER", "DROP TABLE old_results", "COMMIT", "SELECT 'done'"],
)
def test_a_kill_at_any_stage_loses_nothing(home, moment):
    path = history(home, 300, version=1)
    before = rows(path, RESULTS)
    command, pipe = [sys.executable, "-c", PAUSING, home, moment], subprocess.PIPE
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdin=pipe, stdout=pipe) as game:
        assert game.stdout.readline().strip() == b"here"
        game.kill()
    assert Database.for_reading(home).read(RESULTS) == before
    assert rows(path, "PRAGMA user_version") == [(2 if "done" in moment else 1,)]
    database = Database(home)
    assert database.read(RESULTS) == before and database.notices == []
    assert database.value("SELECT count(*) FROM saved") == 4
    kept = list(home.glob("*kept*.sqlite"))
    assert kept and all(rows(file, RESULTS) == before for file in kept)
