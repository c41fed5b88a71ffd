"""Files to test with, and ways to look into them that do not go through the game."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from game.play.storage.database import Database
from game.play.storage.folder import EARLIER_NAME, FILE_NAME
from game.play.storage.schema import COLUMNS

FORMATS = Path(__file__).parent / "formats"
PAGE = 4096
RECORD = "russian 1\n" + "8C-5 " * 80
_SHARED = "attempt, variant, deal, begun, win, seconds, moves, score, open_cards, record"
_OWN = {
    1: ("head_start", "0"),
    2: ("mode, counts, scoring", "'game', 1, 1"),
    3: ("stamp, listed, tallied, counts, in_streak, scoring", "1, 1, 1, 1, 1, 1"),
}


def released(folder, sample="1.sqlite", name=EARLIER_NAME):
    """A file that an earlier release wrote."""
    folder.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(FORMATS / sample, folder / name))


def history(folder, count, version=3, record=RECORD):
    """A file with this many games, and no backup."""
    if version == 3:
        Database(folder).close()
    path = folder / FILE_NAME if version == 3 else released(folder, f"{version}.sqlite")
    own, values = _OWN[version]
    insert = (
        f"INSERT INTO results ({_SHARED}, {own}) "
        f"VALUES (?, 'russian', ?, '2026-01-02 03:04:05', ?, ?, 80, ?, 0, ?, {values})"
    )
    wins = ("clean", None, "undo", None, "assisted")
    games = [(f"{n:024x}", str(n), wins[n % 5], n / 4, -n, record) for n in range(1, count + 1)]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM results")
        connection.executemany(insert, games)
    return path


def rows(path, query):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(query).fetchall()


def progress(database):
    return {table: sorted(database.read(f"SELECT * FROM {table}"), key=repr) for table in COLUMNS}


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def page_numbers(path, kind):
    """13 is a table's leaf, and 5 a branch."""
    return [n for n, first in enumerate(path.read_bytes()[::PAGE], 1) if first == kind]


def zero(path, *pages):
    with open(path, "r+b") as file:
        for page in pages:
            file.seek((page - 1) * PAGE)
            file.write(bytes(PAGE))


def note(database, *names):
    for name in names:
        database.execute("INSERT OR IGNORE INTO seen VALUES (?, 'noted')", name)


NOTED = (
    "SELECT group_concat(cards, '') FROM (SELECT cards FROM seen WHERE what = 'noted' ORDER BY 1)"
)


@contextmanager
def full(home=None):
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
