import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath

import pytest

from game.play.storage import database as module
from game.play.storage import files, folder
from game.play.storage.database import FILE_NAME, Database, NewerFormatError
from tests.storage.samples import add_one, contents, history, put, released, rows, zero

ROOT = Path(__file__).parents[2]
SETTINGS = "SELECT name, value FROM settings ORDER BY name"


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(module, "_PAUSE_FOR_EACH_SECOND", 0)
    monkeypatch.setattr(module, "_PATIENCE_WITH_NO_FRAME", 0.01)


@contextmanager
def full(home):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def locked_to_readers(home):
    with closing(sqlite3.connect(home / FILE_NAME)) as other:
        other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def read_only(home):
    paths = [home, *home.iterdir()]
    for path in paths:
        path.chmod(0o500)
    try:
        with pytest.MonkeyPatch.context() as patch:
            if os.access(home / FILE_NAME, os.W_OK):  # nothing is read-only to root
                patch.setattr(os, "access", lambda *_: False)
            yield
    finally:
        for path in paths:
            path.chmod(0o700)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("trouble", [full, locked, locked_to_readers, read_only])
def test_trouble_at_the_start_loses_nothing(home, trouble, version):
    path = history(home, 5, version)
    with trouble(home):
        database = Database(home)
        assert [database.change(add_one) for _ in range(3)] == [1, 2, 3]
        assert database.value("SELECT count(*) FROM results WHERE mode = 'game'") == 5
        database.rest()
    assert len(database.notices) == 1 and database.notices[0].startswith(f"Cannot save in {home}")
    rows(path, "INSERT INTO settings VALUES ('n', '10')")
    assert database.change(add_one) == 14
    assert database.notices[1:] == ["Saving works again."]
    assert rows(path, "SELECT value FROM settings WHERE name = 'n'") == [("14",)]
    assert len(list(home.glob("*kept*"))) == (version == 1)
    database.close()


@pytest.mark.parametrize("ending", [Database.rest, Database.close])
@pytest.mark.parametrize("trouble", [full, locked])
def test_trouble_in_play_loses_nothing(home, trouble, ending):
    database = Database(home)
    database.change(add_one)
    with trouble(home):
        assert [database.change(add_one) for _ in range(2)] == [2, 3]
    ending(database)
    assert rows(database.path, SETTINGS) == [("n", "3")]
    assert len(database.notices) == 2


def test_a_folder_that_cannot_be_made_at_first(home):
    home.write_text("in the way")
    database = Database(home)
    database.change(add_one)
    home.unlink()
    database.close()
    assert rows(database.path, SETTINGS) == [("n", "1")]


def test_only_the_first_change_waits_for_a_lock(home, monkeypatch):
    database, waits, connect = Database(home), [], files.connect
    with locked(home):
        database.change(add_one)
        monkeypatch.setattr(files, "connect", lambda to, wait=0: waits.append(wait) or connect(to))
        database.change(add_one)
        database.rest()
    assert waits == [0, 0]


def test_a_key_replaces_only_the_work_just_before(home):
    database = Database(home)
    with locked(home):
        for work, key in [(put("a"), 1), (put("b"), 1), (put("c"), None), (put("d"), 1)]:
            database.change(work, key)
    database.close()
    assert [name for name, _ in rows(database.path, SETTINGS)] == ["b", "c", "d"]


def test_a_clash_does_not_hold_up_other_changes(home):
    database, insert = Database(home), "INSERT INTO settings VALUES ('a', '2')"
    with locked(home):
        database.change(lambda sql: sql.execute(insert).rowcount)
        database.change(add_one)
    rows(database.path, insert)
    database.close()
    assert rows(database.path, SETTINGS) == [("a", "2"), ("n", "1")]
    assert "1 change clashed" in database.notices[1]


@pytest.mark.parametrize(
    ("bug", "error"),
    [
        (lambda sql: sql.execute("SELECT clock FROM results"), sqlite3.OperationalError),
        (put("a", None), sqlite3.IntegrityError),
        (lambda sql: int("x"), ValueError),
        (lambda sql: os.stat(""), OSError),
    ],
)
def test_a_bug_is_not_damage(home, bug, error):
    database = Database(home)
    with pytest.raises(error):
        database.change(lambda sql: (add_one(sql), bug(sql)))
    with pytest.raises(sqlite3.OperationalError):
        database.read("SELECT locked FROM settings")
    assert database.read(SETTINGS) == database.notices == []
    database.close()
    assert os.listdir(home) == [FILE_NAME]


def test_windows_that_start_together_lose_no_change(home):
    script = (
        "import sys, pathlib; from tests.storage.samples import *\n"
        "database = Database(pathlib.Path(sys.argv[1]))\n"
        "for _ in range(100): database.change(add_one)\n"
        "database.close()"
    )
    windows = [subprocess.Popen([sys.executable, "-c", script, home], cwd=ROOT) for _ in range(3)]
    assert [window.wait() for window in windows] == [0, 0, 0]
    assert rows(home / FILE_NAME, SETTINGS) == [("n", "300")]


def test_a_newer_file_is_left_alone(home):
    rows(history(home, 5), "PRAGMA user_version = 3")
    before = contents(home)
    with pytest.raises(NewerFormatError, match=r"newer version.*format 3"):
        Database.for_reading(home)
    database = Database(home)
    assert [database.change(add_one) for _ in range(2)] == [1, 2]
    assert database.keep_copy() is None
    database.close()
    assert "newer version" in database.notices[0]
    assert contents(home) == before


def test_a_file_that_becomes_newer_is_left_alone(home):
    database = Database(home)
    rows(database.path, "PRAGMA user_version = 3")
    database.change(add_one)
    database.close()
    assert "newer version" in database.notices[0]
    assert rows(database.path, SETTINGS) == []


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("damage", [(), (1,), (40,)])
def test_reading_touches_nothing(home, version, damage):
    zero(history(home, 300, version), *damage)
    before = contents(home)
    database = Database.for_reading(home)
    assert len(database.read("SELECT mode, record FROM results")) >= (285 if damage else 300)
    assert bool(database.notices) == bool(damage)
    database.close()
    assert contents(home) == before


def test_reading_makes_no_folder_and_sees_an_open_window(home):
    assert Database.for_reading(home).read(SETTINGS) == []
    assert not home.exists()
    window = Database(home)
    window.change(add_one)
    assert Database.for_reading(home).read(SETTINGS) == [("n", "1")]


def test_a_copy_is_kept_once(home):
    database = Database(home)
    database.change(add_one)
    with full(home):
        assert database.keep_copy() is None
    name = database.keep_copy()
    database.change(add_one)
    assert database.keep_copy() == name
    assert rows(home / name, SETTINGS) == [("n", "1")]


def test_a_checkpoint_reaches_the_disk_on_macos(home):
    assert Database(home).value("PRAGMA checkpoint_fullfsync") == 1


def test_addresses(home):
    assert files.address(PureWindowsPath(r"\\nas\me\p.db"), "x") == "file:////nas/me/p.db?x"
    assert files.address(PureWindowsPath(r"C:\me\p.db"), "x") == "file:///C:/me/p.db?x"
    odd = home / "Игры #1 %41"
    path = history(odd, 5)
    if os.name == "posix":  # where two slashes, as in a network path, mean one
        path = Path(f"/{path}")
    with closing(files.connect(files.address(path, "mode=ro"))) as connection:
        assert connection.execute("SELECT count(*) FROM results").fetchone() == (5,)


def test_store_python_brings_its_latest_file_out_of_app_data(tmp_path, monkeypatch):
    monkeypatch.delenv("RUSSIAN_SOLITAIRE_HOME")
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "Local"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(folder, "_on_windows", lambda: True)
    package = "Local/Packages/PythonSoftwareFoundation.Python.3.{}_x/LocalCache/Local"
    os.utime(history(tmp_path / package.format(12) / "russian-solitaire", 2, 1), (0, 0))
    latest = released(tmp_path / package.format(11) / "russian-solitaire")
    before = contents(latest.parent)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "base_prefix", "C:/WindowsApps/PythonSoftwareFoundation.Python.3.13_x")
        chosen = folder.player_folder()
    assert chosen == tmp_path / ".russian-solitaire"
    assert Database.for_reading(chosen).value("SELECT count(*) FROM results") == 7
    assert not chosen.exists()
    Database(chosen).close()
    assert rows(chosen / FILE_NAME, "SELECT count(*) FROM results") == [(7,)]
    assert contents(latest.parent) == before
    assert folder.player_folder() == chosen
