"""The schema of the first release, word for word, by which its files are known and rescued."""

from .schema import statements_of

_SCHEMA = """
CREATE TABLE settings (
    name TEXT NOT NULL PRIMARY KEY CHECK (typeof(name) = 'text'),
    value TEXT NOT NULL CHECK (typeof(value) = 'text')
);
CREATE TABLE saved (
    variant TEXT NOT NULL,
    slot TEXT NOT NULL CHECK (slot IN ('current', 'previous')),
    attempt TEXT,
    game TEXT NOT NULL CHECK (typeof(game) = 'text'),
    PRIMARY KEY (variant, slot)
);
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    attempt TEXT NOT NULL UNIQUE CHECK (typeof(attempt) = 'text'),
    variant TEXT NOT NULL,
    deal TEXT CHECK (deal IS NULL OR typeof(deal) = 'text' AND deal NOT GLOB '*[^0-9]*'),
    begun TEXT NOT NULL CHECK (begun IS datetime(begun, '+0 days') AND begun >= '1'),
    win TEXT CHECK (win IN ('clean', 'undo', 'assisted')),
    winnable INTEGER CHECK (winnable IN (0, 1)),
    seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e9),
    moves INTEGER NOT NULL CHECK (typeof(moves) = 'integer'),
    score INTEGER NOT NULL CHECK (typeof(score) = 'integer'),
    open_cards INTEGER NOT NULL CHECK (open_cards IN (0, 1)),
    head_start INTEGER NOT NULL CHECK (head_start IN (0, 1)),
    daily TEXT CHECK (daily IS NULL OR daily IS date(daily, '+0 days') AND daily >= '1'),
    record TEXT NOT NULL CHECK (typeof(record) = 'text')
);
CREATE INDEX in_order ON results (variant, id, win, winnable, open_cards);
CREATE INDEX by_score ON results (variant, score) WHERE win IS NOT NULL AND head_start = 0;
CREATE INDEX by_time ON results (variant, seconds) WHERE win IS NOT NULL AND head_start = 0;
CREATE INDEX by_moves ON results (variant, moves) WHERE win IS NOT NULL AND head_start = 0;
CREATE INDEX by_day ON results (daily) WHERE win IS NOT NULL AND daily IS NOT NULL;
"""
STATEMENTS = statements_of(_SCHEMA)
