import random
import shutil
import sqlite3

import pytest

from game.play.storage.database import Database
from game.play.storage.folder import FILE_NAME
from game.play.storage.troubles import is_damage
from tests.storage.samples import NOTED, PAGE, history, note, page_numbers, rows, zero

GAMES = "SELECT attempt, deal, begun, win, seconds, score, record FROM results ORDER BY id"
every_format = pytest.mark.parametrize("version", [1, 2, 3])


def pages_with_games(path):
    data = path.read_bytes()
    return [n for n in page_numbers(path, 13) if b"8C-5 8C" in data[(n - 1) * PAGE : n * PAGE]]


@every_format
def test_with_no_backup_two_zeroed_pages_lose_only_their_own_games(home, version):
    path = history(home, 300, version)
    before, leaves = rows(path, GAMES), pages_with_games(path)
    pages = leaves[10], leaves[-5]
    data = path.read_bytes()
    lost = sum(data[(page - 1) * PAGE + 4] for page in pages)
    zero(path, *pages)
    damaged = path.read_bytes()
    database = Database(home)
    after = database.read(GAMES)
    assert after == [game for game in before if game in after] and len(after) == 300 - lost >= 280
    assert database.notices[1:] == [f"{lost} games were lost from your history."]
    (kept,) = home.glob("*kept*.sqlite") if version == 3 else [path]
    assert kept.name in database.notices[0] and bytes(PAGE) in kept.read_bytes()
    assert version == 3 or kept.read_bytes() == damaged
    assert rows(database.path, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("header_too", [False, True])
def test_zeroed_branches_lose_no_game(home, version, header_too):
    path = history(home, 300, version)
    before = rows(path, GAMES)
    zero(path, *page_numbers(path, 5), *[1] * header_too)
    database = Database(home)
    assert database.read(GAMES) == before
    assert "damaged" in database.notices[0]


def test_a_backup_and_the_readable_rows_together_lose_nothing(home):
    path = history(home, 300)
    before = rows(path, GAMES)
    note(database := Database(home), "a")
    database.close()
    rows(path, "INSERT INTO seen VALUES ('b', 'noted')")
    zero(path, *pages_with_games(path)[3:9])
    database = Database(home)
    assert (database.read(GAMES), database.value(NOTED)) == (before, "ab")
    assert database.notices[1:] == ["No game was lost from your history."]


def test_a_file_that_has_gone_comes_back_from_its_backup(home):
    note(database := Database(home), "a")
    database.rest()
    shutil.copytree(home, killed := home / "killed", ignore=shutil.ignore_patterns(f"{FILE_NAME}*"))
    assert Database(killed).value(NOTED) == "a"


def test_backups_roll_and_a_damaged_file_never_becomes_one(home, monkeypatch):
    path = history(home, 300)
    for day in range(1, 6):
        monkeypatch.setattr("time.strftime", lambda _, day=day: f"2026010{day}")
        if day == 5:
            zero(path, pages_with_games(path)[5])
        note(database := Database(home), str(day))
        database.close()
    backups = sorted(home.glob("*backup*"))
    assert [rows(backup, NOTED) for backup in backups] == [[("12",)], [("123",)], [("1234",)]]
    assert (len(rows(path, GAMES)), rows(path, NOTED)) == (300, [("12345",)])


def test_deleted_games_stay_deleted(home):
    path = history(home, 300)
    database = Database(home)
    database.execute("DELETE FROM results WHERE id > 100")
    database.close()
    next(home.glob("*backup*")).unlink()
    zero(path, 1)
    assert len(Database(home).read(GAMES)) == 100


def test_writes_still_in_the_log_are_salvaged(home, tmp_path):
    history(home, 300)
    note(window := Database(home), "late")
    killed = shutil.copytree(home, tmp_path / "killed")
    zero(killed / FILE_NAME, pages_with_games(killed / FILE_NAME)[-1])
    (killed / f"{FILE_NAME}-shm").unlink()
    database = Database(killed, only_reading=True)
    assert 290 < len(database.read(GAMES)) < 300
    assert database.value(NOTED) == window.value(NOTED) == "late"


def test_a_window_gives_way_to_one_that_has_repaired_the_file(home):
    path = history(home, 300)
    zero(path, pages_with_games(path)[-1])
    first, second = Database(home), Database(home)
    assert len(second.read(GAMES)) < 300
    note(second, "a")
    assert not first.has_turn()
    first.take_over()
    assert first.value(NOTED) == "a" and len(list(home.glob("*kept*.sqlite"))) == 1


@pytest.mark.parametrize("data", [b"", b"not a database" * 999], ids=len)
def test_a_file_with_nothing_in_it_is_kept_and_replaced(home, data):
    home.mkdir()
    (home / FILE_NAME).write_bytes(data)
    note(database := Database(home), "a")
    assert (database.value(NOTED), database.notices[1:]) == (
        "a",
        ["Nothing could be read from it."],
    )
    assert [file.read_bytes() for file in home.glob("*kept*")] == [data]


@every_format
def test_a_byte_of_the_schema_that_is_no_text_costs_no_game(home, version):
    path = history(home, 20, version)
    path.write_bytes(
        path.read_bytes().replace(b"CREATE TABLE settings", b"CREATE \xffABLE settings")
    )
    assert len(Database(home).read(GAMES)) == 20
    assert is_damage(sqlite3.DatabaseError()), "as Python 3.10 reports it"


@every_format
def test_random_damage_never_stops_play(tmp_path, version):
    path = history(tmp_path / "whole", 60, version)
    for seed in range(12):
        chance, data = random.Random(seed), bytearray(path.read_bytes())
        for _ in range(3):
            at = chance.randrange(100, len(data))
            at -= at % PAGE * (seed % 2 and at > PAGE)
            size = min(chance.choice([1, 20, 600]), len(data) - at)
            data[at : at + size] = chance.randbytes(size)
        folder = tmp_path / str(seed)
        folder.mkdir()
        (folder / path.name).write_bytes(data[: -5000 if seed % 7 == 0 else None])
        database = Database(folder)
        assert len(database.read(GAMES)) >= 20, seed
        note(database, "a")
        database.close()
        assert rows(database.path, NOTED) == [("a",)], seed
