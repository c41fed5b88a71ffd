"""Files to test with, and ways to look into them that do not go through the game."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from game.play.storage.database import FILE_NAME, Database

FORMATS = Path(__file__).parent / "formats"
PAGE = 4096
RECORD = "russian 1\n" + "8C-5 " * 80
_SHARED = "attempt, variant, deal, begun, win, seconds, moves, score, open_cards, record"


def released(folder, name="1.sqlite"):
    """A file that the first release wrote."""
    folder.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(FORMATS / name, folder / FILE_NAME))


def history(folder, count, version=2, record=RECORD):
    if version == 1:
        released(folder)
    else:
        Database(folder).close()
    own, values = ("head_start", "0") if version == 1 else ("mode, counts, scoring", "'game', 1, 1")
    insert = (
        f"INSERT INTO results ({_SHARED}, {own}) "
        f"VALUES (?, 'russian', ?, '2026-01-02 03:04:05', ?, ?, 80, ?, 0, ?, {values})"
    )
    wins = ("clean", None, "undo", None, "assisted")
    games = [(f"{n:024x}", str(n), wins[n % 5], n / 4, -n, record) for n in range(1, count + 1)]
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute("DELETE FROM results")
        connection.executemany(insert, games)
    return folder / FILE_NAME


def rows(path, query):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(query).fetchall()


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


def put(name, value="1"):
    return lambda sql: sql.execute("REPLACE INTO settings VALUES (?, ?)", (name, value)).rowcount


def add_one(sql):
    (count,) = sql.execute("SELECT value FROM settings WHERE name = 'n'").fetchone() or ("0",)
    put("n", str(int(count) + 1))(sql)
    return int(count) + 1
