import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath

import pytest

from game.play.storage import database as module
from game.play.storage import files, folder
from game.play.storage.database import Database, State
from game.play.storage.folder import FILE_NAME
from game.play.storage.transfer import TransferError, import_from
from game.play.storage.troubles import NewerFormatError
from tests.storage.samples import NOTED, contents, full, history, locked, note, released, rows, zero

ROOT = Path(__file__).parents[2]
GAMES = "SELECT count(*) FROM results"


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(module, "_PAUSE_FOR_EACH_SECOND", 0)
    monkeypatch.setattr(module, "_PATIENCE_WITH_NO_FRAME", 0.01)
    monkeypatch.setattr(module, "_PATIENCE_IN_PLAY", 0.01)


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
            if os.access(home, os.W_OK):  # nothing is read-only to root
                patch.setattr(os, "access", lambda *_: False)
            yield
    finally:
        for path in paths:
            path.chmod(0o700)


@pytest.mark.parametrize(
    ("trouble", "version"),
    [(full, 1), (full, 2), (full, 3), (locked, 3), (locked_to_readers, 3), (read_only, 2)],
)
def test_trouble_at_the_start_loses_nothing(home, trouble, version):
    history(home, 5, version)
    with trouble(home):
        database = Database(home)
        note(database, "a", "b")
        seen = database.value(NOTED), database.value(GAMES), database.flush()
    assert seen == ("ab", 5, False)
    assert len(database.notices) == 1 and database.notices[0].startswith(f"Cannot save in {home}")
    note(database, "c")
    assert (database.notices[1:], database.unsaved) == (["Saving works again."], False)
    assert (rows(database.path, NOTED), rows(database.path, GAMES)) == ([("abc",)], [(5,)])
    database.close()


@pytest.mark.parametrize("ending", [Database.rest, Database.close])
@pytest.mark.parametrize("trouble", [full, locked])
def test_trouble_in_play_loses_nothing(home, trouble, ending):
    database = Database(home)
    note(database, "a")
    with trouble(home):
        note(database, "b", "c")
        seen = database.value(NOTED)
    ending(database)
    assert (seen, rows(database.path, NOTED), len(database.notices)) == ("abc", [("abc",)], 2)


def test_what_waited_in_memory_joins_another_windows_play_and_leaves_it_the_turn(home):
    first = Database(home)
    with locked(home):
        note(first, "a")
    second = Database(home)
    note(second, "b")
    assert first.flush() and second.value(NOTED) == "ab"
    assert (first.has_turn(), second.has_turn()) == (False, True)


def test_an_earlier_file_that_a_full_disk_hid_arrives_once_there_is_room(home, tmp_path):
    path = history(tmp_path / "running", 5, version=2)
    with closing(sqlite3.connect(path, isolation_level=None)) as earlier:
        earlier.execute("PRAGMA journal_mode = WAL")
        earlier.execute("DELETE FROM results WHERE id = 5")
        home.mkdir()
        files.copy_with_log(path, home / path.name)
    with full(home):
        database = Database(home)
    assert database.flush() and database.value(GAMES) == 4


def test_a_folder_that_cannot_be_made_at_first(home):
    home.write_text("in the way")
    database = Database(home)
    note(database, "a")
    home.unlink()
    database.close()
    assert rows(database.path, NOTED) == [("a",)]


def test_only_the_first_change_waits_for_a_lock(home, monkeypatch):
    database, waits, connect = Database(home), [], files.connect
    with locked(home):
        note(database, "a")
        monkeypatch.setattr(files, "connect", lambda to, wait=0: waits.append(wait) or connect(to))
        note(database, "b")
        database.rest()
    assert waits == [0, 0]


@pytest.mark.parametrize(
    ("bug", "error"),
    [
        (lambda sql: sql.execute("SELECT clock FROM results"), sqlite3.OperationalError),
        (lambda sql: sql.execute("INSERT INTO seen VALUES (NULL, 1)"), sqlite3.IntegrityError),
        (lambda sql: int("x"), ValueError),
        (lambda sql: os.stat(""), OSError),
    ],
)
def test_a_bug_is_not_damage(home, bug, error):
    database = Database(home)
    with pytest.raises(error):
        database.change(lambda sql: (sql.execute("INSERT INTO seen VALUES ('a', 'b')"), bug(sql)))
    with pytest.raises(sqlite3.OperationalError):
        database.read("SELECT locked FROM settings")
    assert database.read("SELECT * FROM seen") == database.notices == []
    database.close()
    assert os.listdir(home) == [FILE_NAME]


def test_only_the_window_that_took_over_last_writes(home):
    first, second = Database(home), Database(home)
    note(first, "a")
    note(second, "b")
    assert (first.state, first.unsaved, second.value(NOTED)) == (State.ELSEWHERE, False, "b")
    first.take_over()
    note(first, "c")
    note(second, "d")
    second.close()
    assert first.value(NOTED) == "bc" and first.has_turn()


def test_windows_that_start_together_share_one_whole_file(home):
    history(home, 50, version=2)
    script = (
        "import sys, pathlib; from game.play.storage.database import Database\n"
        "database = Database(pathlib.Path(sys.argv[1])); database.close()"
    )
    windows = [subprocess.Popen([sys.executable, "-c", script, home], cwd=ROOT) for _ in range(3)]
    assert [window.wait() for window in windows] == [0, 0, 0]
    assert Database(home).value(GAMES) == 50 and not list(home.glob("*kept*"))


def test_a_newer_file_is_left_alone(home, tmp_path):
    rows(history(home, 5), "PRAGMA user_version = 4")
    before = contents(home)
    with pytest.raises(NewerFormatError, match=r"newer version.*format 4"):
        Database(home, only_reading=True)
    database = Database(home)
    note(database, "a")
    assert (database.value(NOTED), database.keep_copy(), database.flush()) == ("a", None, False)
    with pytest.raises(TransferError, match="newer version"):
        import_from(database, history(tmp_path / "elsewhere", 5))
    database.close()
    assert "newer version" in database.notices[0]
    assert contents(home) == before


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("damage", [(), (45,)])
def test_reading_touches_nothing(home, version, damage):
    zero(history(home, 400, version), *damage)
    before = contents(home)
    database = Database(home, only_reading=True)
    assert database.value(GAMES) >= (385 if damage else 400)
    assert bool(database.notices) == (database.value(GAMES) < 400)
    database.close()
    assert contents(home) == before


def test_reading_makes_no_folder_and_sees_an_open_window(home):
    assert Database(home, only_reading=True).value(NOTED) is None
    assert not home.exists()
    note(window := Database(home), "a")
    assert Database(home, only_reading=True).value(NOTED) == "a" and window.has_turn()


def test_a_copy_is_kept_once(home):
    note(database := Database(home), "a")
    with full(home):
        failed = database.keep_copy()
    name = database.keep_copy()
    note(database, "b")
    assert (failed, database.keep_copy(), rows(home / name, NOTED)) == (None, name, [("a",)])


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
        assert connection.execute(GAMES).fetchone() == (5,)


def test_store_python_brings_every_file_out_of_app_data(tmp_path, monkeypatch):
    monkeypatch.delenv("RUSSIAN_SOLITAIRE_HOME")
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "Local"))
    monkeypatch.setattr(folder, "_system", lambda: "win32")
    package = "Local/Packages/PythonSoftwareFoundation.Python.3.{}_x/LocalCache/Local"
    history(tmp_path / package.format(12) / "russian-solitaire", 2, 1)
    latest = released(tmp_path / package.format(11) / "russian-solitaire")
    before = contents(latest.parent)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "base_prefix", "C:/WindowsApps/PythonSoftwareFoundation.Python.3.13_x")
        chosen = folder.player_folder()
        assert chosen == tmp_path / ".russian-solitaire"
        assert Database(chosen, only_reading=True).value(GAMES) == 9
        assert not chosen.exists()
        Database(chosen).close()
    assert rows(chosen / FILE_NAME, GAMES) == [(9,)]
    assert contents(latest.parent) == before
    assert folder.player_folder() == chosen


def test_a_mac_has_one_folder_which_takes_in_what_terminal_kept(tmp_path, monkeypatch):
    monkeypatch.delenv("RUSSIAN_SOLITAIRE_HOME")
    monkeypatch.setattr(folder, "_system", lambda: "darwin")
    usual = tmp_path / "Library/Application Support/russian-solitaire"
    released(usual)
    history(Path(os.environ["XDG_DATA_HOME"], "russian-solitaire"), 2, 2)
    assert folder.player_folder() == usual
    assert Database(usual).value(GAMES) == 9
