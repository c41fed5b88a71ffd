"""Facts about the player that, once true, stay true through any merge."""

from .database import Database


def note(database: Database, subject: str, fact: str) -> None:
    database.execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", subject, fact)


def holds(database: Database, subject: str, fact: str) -> bool:
    return bool(database.value("SELECT 1 FROM seen WHERE cards = ? AND what = ?", subject, fact))
