import random
import shutil

import pytest

from game.play.storage.database import FILE_NAME, Database
from tests.storage.samples import PAGE, add_one, history, page_numbers, put, rows, zero

GAMES = "SELECT id, attempt, deal, begun, win, seconds, score, record FROM results ORDER BY id"
both_formats = pytest.mark.parametrize("version", [1, 2])


@both_formats
def test_two_zeroed_pages_lose_only_their_own_games(home, version):
    path = history(home, 300, version)
    before, leaves = rows(path, GAMES), page_numbers(path, 13)
    pages = leaves[10], leaves[-5]
    data = path.read_bytes()
    lost = sum(data[(page - 1) * PAGE + 4] for page in pages)
    zero(path, *pages)
    damaged = path.read_bytes()
    database = Database(home)
    after = database.read(GAMES)
    assert set(after) < set(before) and len(after) == 300 - lost >= 284
    assert database.notices[1:] == [f"{lost} games were lost from your history."]
    (kept,) = home.glob("*kept*.sqlite")
    assert kept.name in database.notices[0] and kept.read_bytes() == damaged
    assert rows(path, "PRAGMA integrity_check") == [("ok",)]


@both_formats
@pytest.mark.parametrize("header_too", [False, True])
def test_zeroed_branches_lose_nothing(home, version, header_too):
    path = history(home, 300, version)
    before = rows(path, GAMES)
    zero(path, *page_numbers(path, 5), *[1] * header_too)
    database = Database(home)
    assert database.read(GAMES) == before
    assert "was damaged" in database.notices[0]


def test_long_records_and_every_table_survive_a_lost_header(home):
    path = history(home, 4, record="russian 1\n" + "8C-5 " * 3000)
    others = {
        "settings": ("volume", "3"),
        "saved": ("game", "yukon", "current", None, "{}"),
        "seen": ("abc", "help"),
        "dealt": ("yukon", "easy", 2**40),
        "puzzles": ("p1", 2, 0, 3, "2026-01-02"),
        "runs": ("r1", "7", "2026-01-02 03:04:05", None, 1, None, 9, "+-", 1.5),
    }
    for table, row in others.items():
        rows(path, f"INSERT INTO {table} VALUES {str(row).replace('None', 'NULL')}")
    before = rows(path, GAMES)
    zero(path, 1)
    database = Database(home)
    assert database.read(GAMES) == before
    assert {table: database.read(f"SELECT * FROM {table}") for table in others} == {
        table: [row] for table, row in others.items()
    }


def test_deleted_games_stay_deleted(home):
    path = history(home, 300)
    database = Database(home)
    database.change(lambda sql: sql.execute("DELETE FROM results WHERE id > 100").rowcount)
    database.close()
    zero(path, 1)
    assert len(Database(home).read(GAMES)) == 100


def test_writes_still_in_the_log_are_rescued(home, tmp_path):
    history(home, 300)
    window = Database(home)
    window.change(put("late"))
    killed = shutil.copytree(home, tmp_path / "killed")
    zero(killed / FILE_NAME, page_numbers(killed / FILE_NAME, 13)[-1])
    (killed / f"{FILE_NAME}-shm").unlink()
    database = Database.for_reading(killed)
    assert 290 < len(database.read(GAMES)) < 300
    assert database.read("SELECT name FROM settings") == [("late",)]


def test_another_window_follows_the_repaired_file(home):
    path = history(home, 300)
    zero(path, page_numbers(path, 13)[-1])
    one, other = Database(home), Database(home)
    other.change(add_one)
    assert len(one.read(GAMES)) < 300
    assert [window.change(add_one) for window in (one, other, one)] == [2, 3, 4]
    one.close()
    other.close()
    assert rows(path, "SELECT value FROM settings") == [("4",)]
    assert len(list(home.glob("*kept*.sqlite"))) == 1


@pytest.mark.parametrize("data", [b"", b"not a database" * 999])
def test_a_file_with_nothing_in_it_is_kept_and_replaced(home, data):
    home.mkdir()
    (home / FILE_NAME).write_bytes(data)
    database = Database(home)
    assert database.change(add_one) == 1
    assert database.notices[1:] == ["Nothing could be read from it."]
    assert [file.read_bytes() for file in home.glob("*kept*")] == [data]


@both_formats
def test_random_damage_never_stops_play(tmp_path, version):
    whole = history(tmp_path / "whole", 60, version).read_bytes()
    for seed in range(40):
        chance, data = random.Random(seed), bytearray(whole)
        for _ in range(3):
            at = chance.randrange(100, len(data))
            at -= at % PAGE * (seed % 2 and at > PAGE)
            size = min(chance.choice([1, 20, 600]), len(data) - at)
            data[at : at + size] = chance.randbytes(size)
        folder = tmp_path / str(seed)
        folder.mkdir()
        (folder / FILE_NAME).write_bytes(data[: -5000 if seed % 7 == 0 else None])
        database = Database(folder)
        assert len(database.read(GAMES)) >= 20, seed
        database.change(put("a"))
        database.close()
        assert rows(database.path, "SELECT value FROM settings WHERE name = 'a'") == [("1",)], seed
