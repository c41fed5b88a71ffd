import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.play.storage.database import Database
from game.play.storage.folder import EARLIER_NAME, FILE_NAME
from game.play.storage.transfer import import_from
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


@pytest.mark.parametrize("only_reading", [False, True])
@pytest.mark.parametrize("name", [FILE_NAME, EARLIER_NAME])
def test_a_game_that_the_other_file_still_holds_is_not_called_lost(home, name, only_reading):
    history(home, 60, version=2)
    Database(home).close()
    zero(home / name, pages_with_games(home / name)[3])
    database = Database(home, only_reading)
    assert len(database.read(GAMES)) == 60
    assert database.notices[1:] == ["No game was lost from your history."]
    database.close()
    assert name == FILE_NAME or only_reading or not Database(home, only_reading=True).notices


def test_a_damaged_import_counts_only_the_games_that_we_lack(home, tmp_path):
    history(home, 30)
    theirs = history(tmp_path / "stick", 60)
    first, *_, last = pages_with_games(theirs)
    lost = theirs.read_bytes()[(last - 1) * PAGE + 4]
    zero(theirs, first, last)
    assert import_from(Database(home), theirs)[-1].startswith(f"{lost} game")


def test_games_that_the_first_release_has_reset_do_not_rise_from_its_free_pages(home):
    path = history(home, 100, version=1)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA secure_delete = OFF")
        connection.execute("DELETE FROM results WHERE id > 30")
    zero(path, pages_with_games(path)[1])
    assert 20 < len(Database(home).read(GAMES)) <= 30


def test_a_branch_that_leads_to_the_same_rows_again_is_given_up(home):
    path = history(home, 30)
    data = bytearray(path.read_bytes())
    (branch,) = ((page - 1) * PAGE for page in page_numbers(path, 5))
    first, second, third = pages_with_games(path)[:3]
    for cell in (12, 14):  # its first two cells move, and get keys that draw every search
        at = PAGE // 2 + cell * 12
        leaf = first if cell == 12 else second
        data[branch + cell : branch + cell + 2] = at.to_bytes(2, "big")
        data[branch + at : branch + at + 12] = leaf.to_bytes(4, "big") + b"\xbf" * 7 + b"\x7f"
    data[branch + 3 : branch + 5] = (2).to_bytes(2, "big")
    data[branch + 8 : branch + 12] = third.to_bytes(4, "big")
    path.write_bytes(data)
    zero(path, third)
    assert len(Database(home, only_reading=True).read(GAMES)) > 20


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


def test_a_garbled_turn_shuts_no_window_out(home):
    rows(history(home, 5), "UPDATE turn SET rowid = -7")
    note(database := Database(home), "a")
    assert (database.has_turn(), database.value(NOTED), len(database.read(GAMES))) == (True, "a", 5)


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
