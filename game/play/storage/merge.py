"""The one way in which rows of another file join ours. Doing it twice changes nothing."""

import heapq
import sqlite3

from .schema import COLUMNS, KEYS
from .shelves import tidy_shelves

_NOT_WON = """instr({0}.game, '"win": null')"""
# Of two rows with one key, the one that is greater by this has gone further, and stays.
_FURTHER = {
    "settings": "{0}.stamp",
    "saved": f"(NOT {_NOT_WON}, {{0}}.moved, {{0}}.placed, {{0}}.standing)",
    "results": "({0}.win IS NOT NULL, {0}.stamp, {0}.seconds, {0}.moves)",
    "erased": "{0}.stamp",
    "dealt": "{0}.times",
    "runs": "({0}.ended_on IS NOT NULL, {0}.stamp)",
}
_ALSO = {"results": "AND results.win IS NULL", "runs": "AND runs.ended_on IS NULL"}
"""What has ended is final."""
_BEST_OF_BOTH = {
    "seen": "NOTHING",
    "puzzles": "UPDATE SET tries = max(tries, excluded.tries), "
    "helped = max(helped, excluded.helped), stars = max(stars, excluded.stars), "
    "solved_on = coalesce(min(solved_on, excluded.solved_on), solved_on, excluded.solved_on)",
}
_ERASED = "stamp <= (SELECT stamp FROM erased WHERE erased.attempt = results.attempt)"
_WON_SINCE = (
    f"DELETE FROM saved WHERE {_NOT_WON.format('saved')} "
    "AND EXISTS (SELECT 1 FROM results WHERE attempt = saved.attempt AND win IS NOT NULL)"
)
_ONLY_THE_FIRST_COUNTS = (
    "UPDATE results SET counts = 0 WHERE counts AND win IS NOT NULL AND EXISTS ("
    "SELECT 1 FROM results AS one WHERE one.variant = results.variant AND one.deal = results.deal "
    "AND one.win IS NOT NULL AND one.counts AND one.id < results.id)",
    "UPDATE runs SET counts = 0 WHERE counts AND rowid NOT IN (SELECT rowid FROM ("
    "SELECT rowid, min(begun || attempt) FROM runs WHERE counts GROUP BY mode, seed))",
)


def merge(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> None:
    """Both are in the present format. Call inside a transaction."""
    (last,) = ours.execute("SELECT coalesce(max(id), 0) FROM results").fetchone()
    for table, columns in COLUMNS.items():
        names = ", ".join(columns[table == "results" :])  # a result's id is only its place
        blanks = ", ".join("?" for _ in names.split())
        ours.executemany(
            f"INSERT INTO {table} ({names}) VALUES ({blanks}) "
            f"ON CONFLICT ({KEYS[table]}) DO {_BEST_OF_BOTH.get(table) or _update(table, names)}",
            theirs.execute(f"SELECT {names} FROM {table} ORDER BY rowid"),
        )
    ours.execute(_WON_SINCE)
    apply_resets(ours)
    _interleave(ours, last)
    for statement in _ONLY_THE_FIRST_COUNTS:
        ours.execute(statement)


def apply_resets(connection: sqlite3.Connection) -> None:
    """A daily deal's row stays, for the calendar alone."""
    connection.execute(f"DELETE FROM results WHERE daily IS NULL AND {_ERASED}")
    connection.execute(f"UPDATE results SET listed = 0 WHERE listed AND {_ERASED}")
    tidy_shelves(connection)


def _update(table: str, names: str) -> str:
    theirs, ours = (_FURTHER[table].format(side) for side in ("excluded", table))
    changes = ", ".join(f"{name} = excluded.{name}" for name in names.split(", "))
    return f"UPDATE SET {changes} WHERE {theirs} > {ours} {_ALSO.get(table, '')}"


def _interleave(connection: sqlite3.Connection, last: int) -> None:
    """Puts the results after `last` among the others by date. Each side keeps its own order."""
    rows = connection.execute("SELECT begun, id FROM results ORDER BY id").fetchall()
    sides = [row for row in rows if row[1] <= last], [row for row in rows if row[1] > last]
    order = list(heapq.merge(*sides))
    moved = [(place[1], row[1]) for place, row in zip(rows, order, strict=True) if place != row]
    connection.executemany("UPDATE results SET id = -? WHERE id = ?", moved)
    connection.execute("UPDATE results SET id = -id WHERE id < 0")
