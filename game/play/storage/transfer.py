"""Export and import: all of the player's progress, as one file to take along."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from ...text import tr, tr_n
from .database import Database, State
from .folder import EARLIER_NAME
from .merge import merge
from .salvage import salvage
from .schema import APPLICATION_ID
from .troubles import NewerFormatError, disk_cause, is_full, is_trouble

LARGEST = 10**9
_SQLITE = b"SQLite format 3\0"
_LOGGED = 2
"""In a header, it marks a file that a game plays in. An export has no log."""


class TransferError(Exception):
    """The message says why, to the player."""


class NoRoomError(TransferError):
    pass


def is_progress(path: Path) -> bool:
    """Whether it is an export, or the stored data of any release."""
    with suppress(OSError):
        return _is_ours(path)
    return False


def export_to(database: Database, path: Path) -> None:
    """Only an earlier export is ever written over."""
    try:
        if path.exists() and (path.is_dir() or path.stat().st_size or not path.is_file()):
            stored = path.name == EARLIER_NAME or path.parent.resolve() == database.path.parent
            if stored or not is_progress(path) or _header(path)[18] == _LOGGED:
                raise TransferError(
                    tr("{file} is already there, and is no export.", file=str(path))
                )
        if not path.parent.is_dir():
            raise TransferError(tr("There is no folder {folder}.", folder=str(path.parent)))
        database.write_copy(path)
    except Exception as error:
        if not isinstance(error, OSError) and not is_trouble(error):
            raise
        words = tr("{file} cannot be written: {cause}.", file=str(path), cause=disk_cause(error))
        raise (NoRoomError if is_full(error) else TransferError)(words) from error


def check_import(path: Path) -> None:
    try:
        if os.stat(path).st_size > LARGEST:
            raise TransferError(tr("{file} is over 1 GB, which is the limit.", file=str(path)))
        if not _is_ours(path):
            raise TransferError(tr("{file} holds no progress of this game.", file=str(path)))
    except OSError as error:
        raise _unreadable(path, error) from error


def import_from(database: Database, path: Path) -> list[str]:
    """Gives sentences that say what came."""
    check_import(path)
    if database.state is State.HANDS_OFF:
        raise TransferError(database.why_not_saving)
    try:
        found = salvage(path.absolute())
    except NewerFormatError as error:
        raise TransferError(str(error)) from None
    except OSError as error:
        raise _unreadable(path, error) from error
    with closing(found.contents) as theirs:
        losses: list[str] = []

        def take_in(ours: sqlite3.Connection) -> None:
            merge(ours, theirs)
            if found.broken:
                losses[:] = tr("{file} is damaged.", file=path.name), *found.losses(ours)

        before = {attempt for (attempt,) in database.read("SELECT attempt FROM results")}
        database.change(take_in)
        if database.state is State.ELSEWHERE:
            raise TransferError(tr("Play has moved to another window"))
        new = sum(row[0] not in before for row in database.read("SELECT attempt FROM results"))
        said = tr_n(
            "Progress imported, with {count} game new to your history.",
            "Progress imported, with {count} games new to your history.",
            new,
        )
    return [said, *losses]


def _is_ours(path: Path) -> bool:
    header = _header(path) if path.is_file() else b""
    return header.startswith(_SQLITE) and header[68:] == APPLICATION_ID.to_bytes(4, "big")


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(72)


def _unreadable(path: Path, error: OSError) -> TransferError:
    cause = disk_cause(error)
    return TransferError(tr("{file} cannot be read: {cause}.", file=str(path), cause=cause))
