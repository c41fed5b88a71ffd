"""Mangles records and stored data. A long run: python -m tests.support.fuzzing ROUNDS [SEED]"""

import json
import random
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

from game.play.modes.ordinary import Ordinary
from game.play.player import Player
from game.play.progress import history, runs
from game.play.progress.days import Days
from game.play.progress.journey import Journey
from game.play.progress.statistics import Records, Statistics
from game.play.storage.database import Database
from game.play.storage.folder import EARLIER_NAME
from game.play.wording import deal_labels, result_words
from game.rules import VARIANTS, IllegalMoveError, NotationError, parse_record

from .positions import fill_arcade, wandered
from .sessions import Sitting, resumed

SAMPLE = Path(__file__).parents[1] / "storage" / "formats" / "1.sqlite"
_SCRAPS = [
    *(b"\0", b"\xff", b"\n", b"\r", b"<", b">", b"-", b"#", b"ms", b" ", b",", b"10", b"9" * 5000),
    *("♥".encode(), "٣".encode(), "²".encode(), b"\xff\xfe", b"\xef\xbb\xbf", b"\xed\xa0\x80"),
]
_WRONG_VALUES = [
    None,
    True,
    -1,
    10**30,
    1.5,
    float("nan"),
    "",
    "x",
    "\ud800",
    [],
    [1],
    {},
    "9" * 30,
]


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        scrap = chance.choice(
            [b"", chance.randbytes(1), chance.choice(_SCRAPS), data[at // 2 : at]]
        )
        data[at : at + chance.choice([0, 1, 1, 4, 30])] = scrap
    return bytes(data)


def fuzz_records(rounds, chance):
    """Returns how many were read, and how many refused."""
    records = [wandered(name, 47, 12).record() for name in VARIANTS]
    texts = [str(each._replace(number=number)) for each in records for number in (47, None)]
    refused = 0
    for _ in range(rounds):
        data = mangled(
            chance.choice(texts).encode(chance.choice(["utf-8"] * 5 + ["utf-16"])), chance
        )
        try:
            record = parse_record(data)
        except (NotationError, IllegalMoveError) as error:
            assert str(error).isprintable() and len(str(error)) < 400, data
            refused += 1
        else:
            assert parse_record(str(record)) == record, data
    return rounds - refused, refused


def fuzz_stored_data(rounds, chance):
    """Returns how many of the damaged files the game had something to say about."""
    noticed = 0
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as name:
            path = Path(name) / EARLIER_NAME
            path.write_bytes(SAMPLE.read_bytes())
            if chance.random() < 0.6:  # in today's format
                with closing(Database(path.parent)) as database:
                    fill_arcade(database, 30, date(2026, 3, 14))
                path = database.path
            chance.choice([_truncate, _scramble, _scramble, _mistype])(path, chance)
            noticed += bool(_use_everything(path.parent))
    return noticed


def _truncate(path, chance):
    path.write_bytes(path.read_bytes()[: chance.randrange(path.stat().st_size)])


def _scramble(path, chance):
    data = bytearray(path.read_bytes())
    used = [at for at, byte in enumerate(data) if byte]
    for at in chance.sample(used, chance.choice([1, 3, 20])):
        data[at] = chance.randrange(256)
    path.write_bytes(data)


def _mistype(path, chance):
    with closing(sqlite3.connect(path)) as connection, connection:
        table, column = chance.choice([("saved", "game"), ("settings", "value")])
        rowid, text = chance.choice(
            connection.execute(f"SELECT rowid, {column} FROM {table}").fetchall()
        )
        value, wrong = json.loads(text), chance.choice(_WRONG_VALUES)
        value = {**value, chance.choice(list(value)): wrong} if table == "saved" else wrong
        connection.execute(
            f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (json.dumps(value), rowid)
        )


def _use_everything(folder):
    with closing(Database(folder)) as database:
        player, days = Player(database), Days(database)
        assert days.streak(date(2026, 3, 14)) <= days.best_streak and Journey(database).solved >= 0
        assert all(run.best_combo <= run.solves for run in runs.best(database))
        for variant in VARIANTS.values():
            figures = Statistics.of(database, variant)
            assert 0 <= max(figures.streaks) <= figures.won <= figures.played
            assert len(Records.of(database, variant, False).high_scores) <= figures.won
            assert all(map(result_words, history.latest(database, variant, 20)))
            Ordinary(variant).previous(player)
            if session := resumed(player, variant.name):
                game = session.game
                assert game.record().end() == game.position and deal_labels(game)
                session.redo()
            Sitting(player, wandered(variant.name, 47, 2))
    with closing(Database(folder)) as reopened:
        game = Ordinary(variant).stored(Player(reopened))
        # A damaged header can pass for a newer or a read-only file, which the game leaves alone.
        if not any("newer version" in each or "read-only" in each for each in reopened.notices):
            assert game and game.cursor == 2, "the game no longer saves"
    return database.notices


if __name__ == "__main__":
    count, seed = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    print("records read and refused:", fuzz_records(count * 50, random.Random(seed)))
    print("damaged files reported:", fuzz_stored_data(count, random.Random(seed)), "of", count)
