"""The stored format. A change to its text needs a new VERSION, and a migration from the last."""

VERSION = 2
APPLICATION_ID = 0x52534F4C  # "RSOL"

RANKED = "win IN ('clean', 'undo') AND counts = 1"
"""The results that can hold a record."""

# The checks let a rescue leave out exactly the rows that are mistyped.
SCHEMA = f"""
CREATE TABLE settings (
    name TEXT NOT NULL PRIMARY KEY CHECK (typeof(name) = 'text'),
    value TEXT NOT NULL CHECK (typeof(value) = 'text')
);
CREATE TABLE saved (
    mode TEXT NOT NULL CHECK (typeof(mode) = 'text'),
    key TEXT NOT NULL CHECK (typeof(key) = 'text'),
    slot TEXT NOT NULL CHECK (slot IN ('current', 'previous')),
    attempt TEXT,
    game TEXT NOT NULL CHECK (typeof(game) = 'text'),
    PRIMARY KEY (mode, key, slot)
);
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    attempt TEXT NOT NULL UNIQUE CHECK (typeof(attempt) = 'text'),
    mode TEXT NOT NULL CHECK (typeof(mode) = 'text'),
    variant TEXT NOT NULL CHECK (typeof(variant) = 'text'),
    deal TEXT CHECK (deal IS NULL OR typeof(deal) = 'text' AND deal NOT GLOB '*[^0-9]*'),
    begun TEXT NOT NULL CHECK (begun IS datetime(begun, '+0 days') AND begun >= '1'),
    daily TEXT CHECK (daily IS NULL OR daily IS date(daily, '+0 days') AND daily >= '1'),
    grade TEXT CHECK (grade IN ('easy', 'medium', 'hard')),
    open_cards INTEGER NOT NULL CHECK (open_cards IN (0, 1)),
    counts INTEGER NOT NULL CHECK (counts IN (0, 1)),
    win TEXT CHECK (win IN ('clean', 'undo', 'assisted')),
    won_on TEXT CHECK (won_on IS NULL OR won_on IS date(won_on, '+0 days') AND won_on >= '1'),
    winnable INTEGER CHECK (winnable IN (0, 1)),
    seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e9),
    moves INTEGER NOT NULL CHECK (typeof(moves) = 'integer'),
    score INTEGER NOT NULL CHECK (typeof(score) = 'integer'),
    scoring INTEGER NOT NULL CHECK (typeof(scoring) = 'integer'),
    record TEXT NOT NULL CHECK (typeof(record) = 'text')
);
CREATE TABLE seen (
    cards TEXT NOT NULL CHECK (typeof(cards) = 'text'),
    what TEXT NOT NULL CHECK (what IN ('help', 'open', 'lost')),
    PRIMARY KEY (cards, what)
);
CREATE TABLE dealt (
    variant TEXT NOT NULL CHECK (typeof(variant) = 'text'),
    grade TEXT NOT NULL CHECK (typeof(grade) = 'text'),
    deal INTEGER NOT NULL CHECK (typeof(deal) = 'integer'),
    PRIMARY KEY (variant, grade, deal)
);
CREATE TABLE puzzles (
    id TEXT NOT NULL PRIMARY KEY CHECK (typeof(id) = 'text'),
    tries INTEGER NOT NULL CHECK (typeof(tries) = 'integer' AND tries >= 0),
    helped INTEGER NOT NULL CHECK (helped IN (0, 1)),
    stars INTEGER NOT NULL CHECK (stars IN (0, 1, 2, 3)),
    solved_on TEXT
        CHECK (solved_on IS NULL OR solved_on IS date(solved_on, '+0 days') AND solved_on >= '1')
);
CREATE TABLE runs (
    attempt TEXT NOT NULL PRIMARY KEY CHECK (typeof(attempt) = 'text'),
    seed TEXT NOT NULL
        CHECK (typeof(seed) = 'text' AND seed GLOB '[0-9]*' AND seed NOT GLOB '*[^0-9]*'),
    begun TEXT NOT NULL CHECK (begun IS datetime(begun, '+0 days') AND begun >= '1'),
    daily TEXT CHECK (daily IS NULL OR daily IS date(daily, '+0 days') AND daily >= '1'),
    counts INTEGER NOT NULL CHECK (counts IN (0, 1)),
    ended_on TEXT
        CHECK (ended_on IS NULL OR ended_on IS date(ended_on, '+0 days') AND ended_on >= '1'),
    score INTEGER NOT NULL CHECK (typeof(score) = 'integer'),
    outcomes TEXT NOT NULL CHECK (typeof(outcomes) = 'text' AND outcomes NOT GLOB '*[^+-]*'),
    seconds_left REAL NOT NULL CHECK (seconds_left BETWEEN 0 AND 1e9)
);
CREATE INDEX in_order ON results (variant, id, mode, counts, win, winnable, open_cards, grade);
CREATE INDEX by_score ON results (variant, open_cards, scoring, score) WHERE {RANKED};
CREATE INDEX by_time ON results (variant, open_cards, seconds) WHERE {RANKED};
CREATE INDEX by_moves ON results (variant, open_cards, moves) WHERE {RANKED};
CREATE INDEX by_day ON results (daily) WHERE daily IS NOT NULL;
CREATE INDEX by_deal ON results (variant, deal) WHERE win IS NOT NULL;
"""


def statements_of(schema: str) -> list[str]:
    """Each as SQLite stores it."""
    return [statement.strip() for statement in schema.split(";")[:-1]]


def tables_of(statements: list[str]) -> dict[str, tuple[str, ...]]:
    """The columns of each table, in their stored order."""
    return {
        statement.split()[2]: tuple(
            line.split()[0] for line in statement.splitlines()[1:] if line[4:5].islower()
        )
        for statement in statements
        if statement.startswith("CREATE TABLE")
    }


STATEMENTS = statements_of(SCHEMA)
TABLES = tables_of(STATEMENTS)
