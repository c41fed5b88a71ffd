"""From format 1 to format 2. No move is replayed, so a long history takes moments."""

import json
import sqlite3
from contextlib import suppress
from datetime import date
from typing import Any

from ...rules import VARIANTS, deal, parse_card
from ...rules.deals import opening
from ...rules.moves import COLUMNS
from . import files
from .keys import cards_key
from .schema import STATEMENTS
from .troubles import DamageError

_RESULTS = """
INSERT OR IGNORE INTO results (
    id, attempt, mode, variant, deal, begun, daily, open_cards, counts, win, won_on,
    winnable, seconds, moves, score, scoring, record
)
SELECT
    id, attempt, 'game', variant, deal, begun, daily, open_cards,
    deal IS NOT NULL AND id <= coalesce(first_win, id),
    CASE WHEN head_start AND win IS NOT NULL THEN 'assisted' ELSE win END,
    CASE WHEN win IS NOT NULL THEN date(begun) END,
    winnable, seconds, moves, score, 1,
    CASE WHEN deal IS NULL AND typeof(record) = 'text'
        THEN marked(CAST(record AS BLOB)) ELSE record END
FROM old_results LEFT JOIN (
    SELECT variant, deal, min(id) AS first_win FROM old_results
    WHERE win IS NOT NULL GROUP BY variant, deal
) USING (variant, deal)
ORDER BY id
"""
_SEEN = """
SELECT variant, deal, CASE WHEN deal IS NULL THEN record END,
    win = 'assisted' OR head_start, open_cards
FROM old_results WHERE win = 'assisted' OR head_start OR open_cards
"""


def migrate(connection: sqlite3.Connection) -> None:
    """Call inside a transaction."""
    run = connection.execute
    if run("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise DamageError
    # As bytes, for sqlite3 refuses to hand a function text that damage has garbled.
    connection.create_function("marked", 1, lambda data: _marked(data.decode(errors="replace")))
    for index in ("in_order", "by_score", "by_time", "by_moves", "by_day"):
        run(f"DROP INDEX IF EXISTS {index}")
    for table in ("settings", "saved", "results"):
        run(f"ALTER TABLE {table} RENAME TO old_{table}")
    indexes = [statement for statement in STATEMENTS if statement.startswith("CREATE INDEX")]
    for statement in STATEMENTS:
        if statement not in indexes:
            run(statement)
    run("INSERT OR IGNORE INTO settings SELECT name, value FROM old_settings")
    if run(_RESULTS).rowcount < run("SELECT count(*) FROM old_results").fetchone()[0]:
        raise DamageError  # format 1's own checks let in no result that format 2's refuse
    for variant, number, record, helped, shown in run(_SEEN).fetchall():
        _note_seen(connection, f"{variant} {number}" if number else record, helped, shown)
    for row in run("SELECT variant, slot, attempt, game FROM old_saved ORDER BY slot").fetchall():
        _carry_saved(connection, *row)
    _fill_current_slots(connection)
    for table in ("settings", "saved", "results"):
        run(f"DROP TABLE old_{table}")
    for statement in indexes:  # quicker once the rows are in
        run(statement)
    files.stamp(connection)


def _carry_saved(
    connection: sqlite3.Connection, variant: str, slot: str, attempt: str | None, text: str
) -> None:
    """A game that makes no sense goes over as it is, for whoever loads it to report."""
    run = connection.execute
    fields: dict[str, Any] = {}
    places = [("game", variant, slot)]
    with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
        stored = json.loads(text)
        fields = stored | {"deal": _marked(stored["deal"])}
        text = json.dumps(fields)
        day = date.fromisoformat(fields["daily"]).isoformat()
        places[:0] = [("daily", day, "current"), ("daily", day, "previous")]
    insert = "INSERT OR IGNORE INTO saved (mode, key, slot, attempt, game) VALUES (?, ?, ?, ?, ?)"
    for place in places:
        if run(insert, (*place, attempt, text)).rowcount:
            update = "UPDATE results SET mode = ? WHERE attempt = ? AND win IS NULL"
            run(update, (place[0], attempt))
            break
    if fields.get("grade") in ("easy", "medium", "hard"):
        run("UPDATE results SET grade = ? WHERE attempt = ?", (fields["grade"], attempt))
    _note_seen(connection, fields.get("deal"), fields.get("assisted"), fields.get("open_cards"))


def _fill_current_slots(connection: sqlite3.Connection) -> None:
    """A daily deal that has moved to its own shelf gives the place back to the game it replaced."""
    connection.execute("UPDATE OR IGNORE saved SET slot = 'current' WHERE slot = 'previous'")


def _marked(record: str) -> str:
    """In format 1 a layout without angle brackets had every card face up. Now it must say so."""
    heading, _, rest = record.partition("\n")
    return record if " " in heading or "<" in rest else f"{heading}\nface-up\n{rest}"


def _note_seen(
    connection: sqlite3.Connection, record: object, helped: object, shown: object
) -> None:
    if isinstance(record, str) and (key := _key(record)):
        for what, seen in (("help", helped), ("open", shown)):
            if seen:
                connection.execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", (key, what))


def _key(record: str) -> str | None:
    """Reads the start just as format 1 wrote it, whatever records may come to look like."""
    heading, *lines = record.replace("\nface-up", "").split("\n", COLUMNS + 1)
    name, _, number = heading.partition(" ")
    try:
        if number:
            return cards_key(deal(VARIANTS[name], int(number)))
        columns = [
            [parse_card(word.strip("<>")) for word in line.split()] for line in lines[:COLUMNS]
        ]
        return cards_key(opening(VARIANTS[name], columns))
    except (KeyError, ValueError):
        return None
