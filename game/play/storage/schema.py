"""The stored format. A change to its text needs a new VERSION, and a migration from the last."""

VERSION = 3
APPLICATION_ID = 0x52534F4C  # "RSOL"

RANKED = "win IN ('clean', 'undo') AND counts = 1"
"""The results that can hold a record."""


def _text(name: str) -> str:
    return f"{name} TEXT NOT NULL CHECK (typeof({name}) = 'text')"


def _whole(name: str) -> str:
    return f"{name} INTEGER NOT NULL CHECK (typeof({name}) = 'integer')"


def _count(name: str) -> str:
    return f"{name} INTEGER NOT NULL CHECK (typeof({name}) = 'integer' AND {name} >= 0)"


def _stamp(name: str) -> str:
    return f"{name} INTEGER NOT NULL CHECK ({name} BETWEEN 0 AND 9e18)"


def _flag(name: str) -> str:
    return f"{name} INTEGER NOT NULL CHECK ({name} IN (0, 1))"


def _day(name: str) -> str:
    real = f"{name} IS date({name}, '+0 days') AND {name} BETWEEN '1' AND '9999'"
    return f"{name} TEXT CHECK ({name} IS NULL OR {real})"


_BEGUN = "begun TEXT NOT NULL CHECK (begun IS datetime(begun, '+0 days') AND begun >= '1')"

# The checks keep out the rows of another file that damage has garbled.
_TABLES = {
    "settings": ("name", (_text("name"), _text("value"), _stamp("stamp"))),
    "saved": (
        "attempt",
        (
            *(_text("attempt"), _text("mode"), _text("key"), _stamp("moved"), _stamp("placed")),
            "standing INTEGER NOT NULL CHECK (standing IN (0, 1, 2))",
            _text("game"),
        ),
    ),
    "results": (
        "attempt",
        (
            "id INTEGER PRIMARY KEY",
            *(_text("attempt"), _stamp("stamp"), _text("variant")),
            "deal TEXT CHECK (deal IS NULL OR typeof(deal) = 'text' AND deal NOT GLOB '*[^0-9]*')",
            *(_BEGUN, _day("daily"), "grade TEXT CHECK (grade IN ('easy', 'medium', 'hard'))"),
            *map(_flag, ("open_cards", "listed", "tallied", "counts", "in_streak")),
            *("win TEXT CHECK (win IN ('clean', 'undo', 'assisted'))", _day("won_on")),
            "winnable INTEGER CHECK (winnable IN (0, 1))",
            "seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e9)",
            *(_count("moves"), _whole("score"), _whole("scoring"), _text("record")),
        ),
    ),
    "erased": ("attempt", (_text("attempt"), _stamp("stamp"))),
    "seen": ("cards, what", (_text("cards"), _text("what"))),
    "dealt": (
        "variant, grade, deal",
        (_text("variant"), _text("grade"), _whole("deal"), _count("times")),
    ),
    "puzzles": (
        "id",
        (
            *(_text("id"), _count("tries"), _flag("helped")),
            *("stars INTEGER NOT NULL CHECK (stars IN (0, 1, 2, 3))", _day("solved_on")),
        ),
    ),
    "runs": (
        "attempt",
        (
            *(_text("attempt"), _text("mode"), _stamp("stamp")),
            "seed TEXT NOT NULL CHECK (seed GLOB '[0-9]*' AND seed NOT GLOB '*[^0-9]*')",
            *(_BEGUN, _day("daily"), _flag("counts"), _day("ended_on")),
            *(_whole("score"), _text("state")),
        ),
    ),
}
KEYS = {table: key for table, (key, _) in _TABLES.items()}
"""What makes a row the same one in any file."""
COLUMNS = {
    table: tuple(column.split()[0] for column in columns) for table, (_, columns) in _TABLES.items()
}
"""The player's progress. The other tables are about this file alone, and are never merged."""
STATEMENTS = [
    *(
        f"CREATE TABLE {table} ({', '.join(columns)}, UNIQUE ({key}))"
        for table, (key, columns) in _TABLES.items()
    ),
    "CREATE TABLE turn (holder TEXT)",
    "CREATE TABLE adopted (file TEXT PRIMARY KEY, state TEXT)",
    "CREATE INDEX on_shelf ON saved (mode, key, placed)",
    "CREATE INDEX in_play ON saved (attempt, standing) WHERE standing < 2",
    "CREATE INDEX in_order ON results "
    "(variant, id, listed, tallied, counts, in_streak, win, winnable, open_cards, grade)",
    f"CREATE INDEX by_score ON results (variant, open_cards, scoring, score) WHERE {RANKED}",
    f"CREATE INDEX by_time ON results (variant, open_cards, seconds) WHERE {RANKED}",
    f"CREATE INDEX by_moves ON results (variant, open_cards, moves) WHERE {RANKED}",
    "CREATE INDEX by_day ON results (daily) WHERE daily IS NOT NULL",
    "CREATE INDEX by_deal ON results (variant, deal) WHERE win IS NOT NULL",
]
