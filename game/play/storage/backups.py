"""A few rolling copies of the player's file, one for each day on which it changed."""

import sqlite3
import time
from pathlib import Path

from . import files
from .troubles import DamageError

_KEPT = 3


def backups_of(path: Path) -> list[Path]:
    """The latest first."""
    return sorted(path.parent.glob(f"{path.stem}-backup-*{path.suffix}"), reverse=True)


def todays_backup(path: Path) -> Path:
    return path.with_name(f"{path.stem}-backup-{time.strftime('%Y%m%d')}{path.suffix}")


def back_up(path: Path, connection: sqlite3.Connection) -> None:
    """A damaged file never takes the place of a good copy."""
    if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise DamageError
    files.write(today := todays_backup(path), connection)
    for old in [backup for backup in backups_of(path) if backup != today][_KEPT - 1 :]:
        old.unlink()
