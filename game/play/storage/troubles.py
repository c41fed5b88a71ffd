"""What can be wrong with the file or the disk. Any other error is a bug, and is never caught."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...text import Phrase, tr
from .schema import VERSION

GARBLED = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
"""What reading a stored value can raise where it makes no sense, though SQLite has no complaint."""

_FULL = Phrase("Cannot save in {folder}: the disk is full.")
_READ_ONLY = Phrase("Cannot save in {folder}: it is read-only.")
_SHUT = Phrase("Cannot save in {folder}: it cannot be written to.")
_FAILING = Phrase("Cannot save in {folder}: the disk is full or failing.")
_LOCKED = Phrase("Cannot save in {folder}: another program has locked the file.")

# Python 3.10 tells SQLite's errors apart only by their words.
_DAMAGE = (
    "database disk image is malformed",
    "file is not a database",
    "malformed database schema",
    "unsupported file format",
)
_BY_WORDS = {
    "database or disk is full": _FULL,
    "attempt to write a readonly database": _READ_ONLY,
    "unable to open database file": _SHUT,
    "access permission denied": _SHUT,
    "disk I/O error": _FAILING,
    "database is locked": _LOCKED,
    "locking protocol": _LOCKED,
}
_BY_NUMBER = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EROFS: _READ_ONLY,
    errno.EIO: _FAILING,
}


class NewerFormatError(Exception):
    def __init__(self, path: Path, version: int) -> None:
        super().__init__(
            tr(
                "{file} comes from a newer version of the game: it has format {found}, "
                "and this version reads up to format {known}.",
                file=str(path),
                found=version,
                known=VERSION,
            )
        )


class DamageError(Exception):
    """SQLite has no complaint, but the file is empty, or not laid out as this game's."""


class DiskError(Exception):
    """An OSError from our own handling of files, as opposed to one from a caller's work."""

    def __init__(self, error: OSError) -> None:
        super().__init__(error.strerror or error)
        self.sentence = _BY_NUMBER.get(error.errno or 0, _SHUT)


@contextmanager
def on_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DiskError(error) from error


def is_damage(error: Exception) -> bool:
    if isinstance(error, UnicodeDecodeError):  # SQLite's complaint quotes the damaged bytes
        return error.object.decode(errors="replace").startswith(_DAMAGE)
    if isinstance(error, sqlite3.DatabaseError):  # for such bytes, Python 3.10 gives no words
        return not str(error) or str(error).startswith(_DAMAGE)
    return isinstance(error, DamageError)


def disk_cause(error: Exception) -> str:
    """In the system's own words."""
    return getattr(error, "strerror", None) or str(error)


def disk_trouble(error: Exception) -> Phrase | None:
    """What to tell the player, where the fault is not in the file's contents and may pass."""
    if isinstance(error, DiskError):
        return error.sentence
    return _BY_WORDS.get(str(error)) if isinstance(error, sqlite3.OperationalError) else None


def is_full(error: Exception) -> bool:
    return disk_trouble(error) in (_FULL, _FAILING)


def is_trouble(error: Exception) -> bool:
    return is_damage(error) or bool(disk_trouble(error)) or isinstance(error, NewerFormatError)
