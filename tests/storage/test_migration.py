import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.play.modes.ordinary import Daily, Ordinary
from game.play.modes.puzzle import Level
from game.play.modes.rush import Rush
from game.play.progress import history as results
from game.play.progress import runs
from game.play.progress.days import Days
from game.play.progress.journey import Journey
from game.play.progress.statistics import Statistics
from game.play.puzzles.journey import level
from game.play.storage.database import Database
from game.play.storage.folder import FILE_NAME
from game.play.storage.keys import cards_key
from game.rules import VARIANTS, deal
from tests.storage.samples import history, progress, released, rows

RUSSIAN, YUKON = VARIANTS["russian"], VARIANTS["yukon"]
RESULTS = (
    "SELECT attempt, variant, deal, begun, daily, open_cards, win, winnable, seconds, moves, "
    "score, replace(record, 'face-up' || char(10), '') FROM results ORDER BY id"
)
SET_ASIDE = "player-kept-20260315-1.sqlite"


@pytest.mark.parametrize("sample", ["1.sqlite", "1-modes.sqlite", "2.sqlite"])
def test_everything_is_carried_over_and_the_old_file_left_as_it_was(home, sample):
    path = released(home, sample)
    queries = (
        RESULTS,
        "SELECT name, value FROM settings WHERE name NOT LIKE 'next deal%' ORDER BY name",
        "SELECT json_extract(game, '$.moves', '$.cursor', '$.seconds') FROM saved "
        'WHERE game NOT LIKE \'%"open_cards": true, %"deal": "russian\\n%\' ORDER BY 1',
    )
    before, data = [rows(path, query) for query in queries], path.read_bytes()
    database = Database(home)
    assert [database.read(query) for query in queries] == before and all(before)
    assert (database.notices, path.read_bytes()) == ([], data)


def test_format_2_opens_whole(home, open_player):
    released(home, "2.sqlite")
    player = open_player()
    database, game = player.database, Ordinary(RUSSIAN).stored(player)
    assert (player.settings.theme, player.settings.volume) == ("midnight", 3)
    assert (game.number, game.cursor, len(game.moves), game.seconds) == (47, 4, 5, 83.5)
    assert Ordinary(RUSSIAN).previous(player).assisted
    assert (Ordinary(YUKON).stored(player).number, Ordinary(YUKON).previous(player).cursor) == (
        2,
        1,
    )
    assert Daily(date(2026, 3, 14)).stored(player).cursor == 1
    assert Statistics.of(database, RUSSIAN).outcomes == "cpccclp"
    assert Statistics.of(database, YUKON).outcomes == "p"
    assert Days(database).streak(date(2026, 3, 14)) == 2
    assert Journey(database).all_stars == 6 and Level(level("2-01")).going_on(player).cursor == 1
    assert database.value("SELECT count(*) FROM dealt") == 1
    assert [run.score for run in runs.best(database)] == [200, 200]
    assert Days(database).rushed(date(2026, 3, 10)), "it was opened by a tag, some days later"
    waiting = {run.seed: run for run in runs.unfinished(database)}
    assert [(run.outcomes, run.seconds_left) for run in waiting.values()] == [("++", 160)] * 2
    assert [Rush(waiting[seed]).resumed(player).cursor for seed in (6, 7)] == [0, 1]


def test_a_chapter_that_was_finished_without_a_finale_stays_finished(home):
    levels = [(f"{chapter}-{n:02}",) for chapter in (3, 4) for n in range(chapter, 13)]
    with closing(sqlite3.connect(released(home, "2.sqlite"))) as connection, connection:
        connection.executemany("INSERT INTO puzzles VALUES (?, 1, 0, 2, '2026-03-01')", levels)
    journey = Journey(Database(home))
    assert (journey.finished(2), journey.is_open(3), journey.finished(3)) == (True, True, False)


def test_what_format_1_counted_and_what_it_had_shown(home):
    released(home, "1-modes.sqlite")
    database = Database(home)
    assert database.read(
        "SELECT deal, in_streak, grade, counts, win, won_on = date(begun) FROM results ORDER BY id"
    ) == [
        ("33", 1, None, 1, None, None),
        ("33", 1, None, 1, "clean", 1),
        ("33", 1, None, 0, "clean", 1),
        ("33", 1, None, 0, "assisted", 1),
        ("47", 1, "hard", 1, None, None),
        ("20260314008", 0, None, 1, None, None),
        (None, 1, None, 0, None, None),
    ]
    assert database.read("SELECT mode, key, standing FROM saved ORDER BY 1, 2") == [
        ("daily", "2026-03-14", 0),
        ("game", "russian", 0),
        ("game", "yukon", 0),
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
    before = rows(path, "SELECT attempt FROM saved ORDER BY variant, slot")
    after = Database(home).read("SELECT mode, attempt, game FROM saved ORDER BY mode, -placed")
    assert [(mode, game == "[") for mode, _, game in after] == [("daily", 0)] * 2 + [("game", 1)]
    assert [row[1:2] for row in after] == before


@pytest.mark.parametrize("garbled", ["CAST(x'ff41' AS TEXT)", "x'ff41'"])
def test_a_garbled_layout_costs_no_other_result(home, garbled):
    with closing(sqlite3.connect(released(home, "1-modes.sqlite"))) as connection, connection:
        connection.execute("PRAGMA ignore_check_constraints = ON")
        connection.execute(f"UPDATE results SET record = {garbled} WHERE deal IS NULL")
    assert Database(home).value("SELECT count(*) FROM results WHERE deal IS NOT NULL") == 6


@pytest.mark.parametrize("only_reading", [False, True])
@pytest.mark.parametrize("version", [1, 2])
def test_what_the_first_release_set_aside_comes_back(home, version, only_reading):
    kept = rows(released(home, "2.sqlite", SET_ASIDE), RESULTS)
    rows(since := history(home, 3, version), "DELETE FROM saved")
    if version == 2:
        rows(since, "DELETE FROM runs")
    database = Database(home, only_reading)
    assert sorted(database.read(RESULTS), key=str) == sorted(kept + rows(since, RESULTS), key=str)
    assert Journey(database).all_stars == 6 and "set aside is back" in database.notices[0]
    assert only_reading or not Database(home).notices


@pytest.mark.parametrize("sample", ["1.sqlite", "2.sqlite"])
def test_a_kept_copy_does_not_undo_an_earlier_releases_reset(home, sample):
    released(home, sample, SET_ASIDE)
    rows(released(home, "2.sqlite"), "DELETE FROM results")
    assert Database(home).read(RESULTS) == []


def test_later_play_in_an_earlier_release_joins_and_a_reset_stays(home):
    path = history(home, 5, version=2)
    results.reset(database := Database(home), RUSSIAN)
    database.close()
    rows(path, "UPDATE results SET attempt = 'later' WHERE id = 5")
    database = Database(home)
    assert database.read("SELECT attempt FROM results") == [("later",)]
    before = progress(database)
    path.touch()
    assert progress(Database(home)) == before


def test_what_was_set_aside_comes_back_after_the_player_has_put_an_older_copy_in_its_place(home):
    kept = released(home, "2.sqlite", SET_ASIDE)
    shared = rows(kept, "SELECT min(attempt) FROM results")[0][0]
    rows(released(home), f"UPDATE results SET attempt = '{shared}' WHERE id = 1")
    database = Database(home)
    attempts = "SELECT attempt FROM results"
    assert set(rows(kept, attempts)) <= set(database.read(attempts))
    assert Journey(database).all_stars == 6


def test_nothing_is_said_to_be_back_that_was_never_away(home):
    path = released(home, "2.sqlite")
    Database(home).close()
    path.rename(home / SET_ASIDE)
    history(home, 0, version=1)
    assert Database(home, only_reading=True).notices == Database(home).notices == []


@pytest.mark.parametrize("version", [1, 2])
def test_a_game_goes_on_from_where_an_earlier_release_has_taken_it(home, open_player, version):
    path = released(home, f"{version}.sqlite")
    game = Ordinary(RUSSIAN).stored(player := open_player())
    player.database.close()
    played = "'$.cursor', 1, '$.seconds', 900" + f", '$.stamp', {2**61}" * (version == 2)
    rows(path, f"UPDATE saved SET game = json_set(game, {played}) WHERE attempt = '{game.attempt}'")
    assert Ordinary(RUSSIAN).stored(open_player()).cursor == 1 != game.cursor


def test_a_game_that_an_earlier_release_has_given_up_since_is_no_longer_in_play(home):
    path, russian = released(home, "2.sqlite"), "mode = 'game' AND key = 'russian'"
    Database(home).close()
    rows(path, f"DELETE FROM saved WHERE {russian} AND slot = 'previous'")
    rows(path, f"UPDATE saved SET slot = 'previous' WHERE {russian}")
    newer = f"'current', 'newer', json_set(game, '$.stamp', {2**61})"
    rows(path, f"INSERT INTO saved SELECT mode, key, {newer} FROM saved WHERE {russian}")
    in_play = Database(home).read(f"SELECT attempt FROM saved WHERE {russian} AND standing = 0")
    assert in_play == [("newer",)]


def test_a_garbled_clock_of_a_run_stops_no_start(home):
    with closing(sqlite3.connect(released(home, "2.sqlite"))) as connection, connection:
        connection.execute("PRAGMA ignore_check_constraints = ON")
        connection.execute("UPDATE runs SET seconds_left = 1e300 WHERE seed = '6'")
    assert len(runs.best(Database(home))) == 2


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


@pytest.mark.parametrize("moment", ["PRAGMA journal_mode", "REPLACE INTO turn", "SELECT 'done'"])
def test_a_kill_at_any_stage_loses_nothing(home, moment):
    before = rows(history(home, 300, version=1), RESULTS)
    command, pipe = [sys.executable, "-c", PAUSING, home, moment], subprocess.PIPE
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdin=pipe, stdout=pipe) as game:
        assert game.stdout.readline().strip() == b"here"
        game.kill()
    assert Database(home, only_reading=True).read(RESULTS) == before
    if (home / FILE_NAME).exists():
        assert rows(home / FILE_NAME, RESULTS) == (before if "done" in moment else [])
    database = Database(home)
    assert database.read(RESULTS) == before and database.notices == []
    assert database.value("SELECT count(*) FROM saved") == 4
