"""The rows of each released format, turned into those of the next. No move is replayed."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from hashlib import blake2b
from typing import Any

from ...rules import VARIANTS, deal, parse_card
from ...rules.deals import opening
from .keys import cards_key
from .schema import COLUMNS, VERSION
from .troubles import GARBLED

Row = dict[str, Any]
Tables = dict[str, list[Row]]
_Carried = Iterator[tuple[str, Row]]

_RELEASED = {
    1: {
        "settings": "name value",
        "saved": "variant slot attempt game",
        "results": "id attempt variant deal begun win winnable seconds moves score open_cards "
        "head_start daily record",
    },
    2: {
        "settings": "name value",
        "saved": "mode key slot attempt game",
        "results": "id attempt mode variant deal begun daily grade open_cards counts win won_on "
        "winnable seconds moves score scoring record",
        "seen": "cards what",
        "dealt": "variant grade deal",
        "puzzles": "id tries helped stars solved_on",
        "runs": "attempt seed begun daily counts ended_on score outcomes seconds_left",
    },
}
FORMATS = {
    number: {table: tuple(names.split()) for table, names in tables.items()}
    for number, tables in _RELEASED.items()
} | {VERSION: COLUMNS}
"""The columns of each format's tables, in their stored order."""


def migrated(tables: Tables, version: int) -> Tables:
    for step in (_FromFormat1, _FromFormat2)[version - 1 :]:
        carrier, following = step(tables), defaultdict(list)
        for table, rows in tables.items():
            carry: Callable[[Row], _Carried] = getattr(carrier, table)
            for row in rows:
                with suppress(*GARBLED):  # a row that damage has garbled costs only itself
                    for to, carried in carry(row):
                        following[to].append(carried)
        tables = following
    return tables


class _FromFormat1:
    def __init__(self, tables: Tables) -> None:
        self._games = {row["attempt"]: _fields(row["game"]) for row in tables["saved"]}
        self._won: set[tuple[str, str]] = set()

    def settings(self, row: Row) -> _Carried:
        yield "settings", row

    def results(self, row: Row) -> _Carried:
        game, won = self._games.get(row["attempt"], {}), row["win"] is not None
        which, grade = (row["variant"], row["deal"]), game.get("grade")
        new = {
            "mode": "daily" if game.get("daily") and not won else "game",
            "grade": grade if grade in ("easy", "medium", "hard") else None,
            "counts": row["deal"] is not None and which not in self._won,
            "win": "assisted" if won and row["head_start"] else row["win"],
            "won_on": row["begun"][:10] if won else None,
            "scoring": 1,
            "record": row["record"] if row["deal"] else _marked(row["record"]),
        }
        if won:
            self._won.add(which)
        yield "results", row | new
        start = " ".join(which) if row["deal"] else row["record"]
        yield from _seen(start, row["win"] == "assisted" or row["head_start"], row["open_cards"])

    def saved(self, row: Row) -> _Carried:
        """A game that makes no sense goes over as it is, for whoever loads it to report."""
        game, new = _fields(row["game"]), {"mode": "game", "key": row["variant"]}
        with suppress(*GARBLED):
            game |= {"deal": _marked(game["deal"])}
            new["game"] = json.dumps(game)
            new |= {"mode": "daily", "key": date.fromisoformat(game["daily"]).isoformat()}
        yield "saved", row | new
        yield from _seen(game["deal"], game["assisted"], game["open_cards"])


class _FromFormat2:
    def __init__(self, tables: Tables) -> None:
        current = [row for row in tables["saved"] if row["slot"] == "current"]
        # A daily deal of format 1 has moved to its own shelf, and left the top to the game below.
        self._current = {(row["mode"], row["key"]): row for row in [*tables["saved"], *current]}
        self._last_runs = {row["daily"]: row["attempt"] for row in tables["runs"]}
        solved = (str(row["id"]) for row in tables["puzzles"] if row["stars"])
        self._solved = Counter(level.partition("-")[0] for level in solved)

    def settings(self, row: Row) -> _Carried:
        if not row["name"].startswith("next deal"):
            yield "settings", row | {"stamp": 0}

    def results(self, row: Row) -> _Carried:
        listed, in_streak = row["mode"] != "calendar", row["mode"] == "game"
        yield "results", row | {"stamp": 0, "listed": listed, "tallied": 1, "in_streak": in_streak}
        if not listed:
            yield "erased", {"attempt": row["attempt"], "stamp": 0}

    def saved(self, row: Row) -> _Carried:
        if row["mode"] == "rush":  # it goes with its run
            return
        current = self._current.get((row["mode"], row["key"]), row)
        placed = min(_stamp(row) + 2, _stamp(current) + 1 + (current is row))
        # A game that had no move had no name. Its own is the same each time that it is read.
        name = blake2b(f"{row['key']} {row['slot']} {row['game']}".encode(), digest_size=12)
        attempt, game = row["attempt"] or name.hexdigest(), _fields(row["game"])
        new = {
            "attempt": attempt,
            "moved": _stamp(row) + 1 if row["attempt"] else 0,
            "placed": placed,
            "standing": 0 if current is row else 2 if current["attempt"] else 1,
            "game": json.dumps(_renewed(game, attempt)) if game else row["game"],
        }
        yield "saved", row | new

    def runs(self, row: Row) -> _Carried:
        state = {"outcomes": row["outcomes"], "seconds_left": row["seconds_left"], "game": None}
        saved = self._current.get(("rush", row["daily"] or ""))
        if saved and self._last_runs[row["daily"]] == row["attempt"] and not row["ended_on"]:
            state["game"] = json.dumps(_renewed(_fields(saved["game"]), row["attempt"]))
        # Less than any time of day, and greater the further the run has gone.
        stamp = (len(row["outcomes"]) + 1) * 10**9 - round(
            min(abs(row["seconds_left"]), 1e6) * 1000
        )
        new = {"mode": "rush", "stamp": stamp, "state": json.dumps(state)}
        with suppress(ValueError):  # a day's run that a friend's tag had opened as an ordinary one
            day = datetime.strptime(row["seed"], "%Y%m%d").date()
            begun = date.fromisoformat(row["begun"][:10])
            if len(row["seed"]) == 8 and date(2000, 1, 1) <= day <= begun + timedelta(1):
                new["daily"] = day.isoformat()
        yield "runs", row | new

    def seen(self, row: Row) -> _Carried:
        yield "seen", row

    def dealt(self, row: Row) -> _Carried:
        yield "dealt", row | {"times": 1}

    def puzzles(self, row: Row) -> _Carried:
        """Ten levels finished a chapter of the Journey, which then had no finale."""
        yield "puzzles", row
        chapter = row["id"].partition("-")[0]
        if chapter.isdigit() and self._solved[chapter] >= 10:
            yield "seen", {"cards": f"chapter {chapter}", "what": "finished"}


def _fields(text: Any) -> Row:
    with suppress(*GARBLED):
        return {**json.loads(text)}
    return {}


def _stamp(saved: Row) -> int:
    """Format 1 had none. Its games get one that grows with play, and is early in any time zone."""
    game = _fields(saved["game"])
    if not (stamp := game.get("stamp")):
        with suppress(*GARBLED):
            begun = datetime.fromisoformat(game["begun"]) - datetime(1970, 1, 2)
            stamp = round((begun.total_seconds() + game["seconds"]) * 1000) * 10**6
    return stamp if type(stamp) is int and 0 <= stamp < 2**62 else 0


def _renewed(game: Row, attempt: str) -> Row:
    """Format 2 left the games of format 1 as they were, so either kind may come."""
    absent = {
        "rating": None,
        "bookmark": None,
        "rival": None,
        "undos": int(bool(game.get("undone"))),
    }
    kept = {name: value for name, value in game.items() if name not in ("undone", "stamp")}
    return absent | kept | {"attempt": attempt}


def _marked(record: str) -> str:
    """In format 1 a layout without angle brackets had every card face up. Now it must say so."""
    heading, _, rest = record.partition("\n")
    return record if " " in heading or "<" in rest else f"{heading}\nface-up\n{rest}"


def _seen(record: str, helped: object, shown: object) -> _Carried:
    for what, seen in (("help", helped), ("open", shown)):
        if seen:
            yield "seen", {"cards": _key(record), "what": what}


def _key(record: str) -> str:
    """Reads the start just as format 1 wrote it, whatever records may come to look like."""
    heading, *lines = record.replace("\nface-up", "").split("\n")
    name, _, number = heading.partition(" ")
    if number:
        return cards_key(deal(VARIANTS[name], int(number)))
    columns = [[parse_card(word.strip("<>")) for word in line.split()] for line in lines[:7]]
    return cards_key(opening(VARIANTS[name], columns))
