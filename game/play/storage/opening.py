"""From whatever is on the disk to a connection in the present format."""

import errno
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from ...text import tr
from . import files
from .backups import backups_of
from .earlier import adopt
from .merge import merge
from .salvage import salvage
from .troubles import NewerFormatError


def open_file(path: Path, patience: float) -> sqlite3.Connection:
    """A file that is missing begins from its backups, if it has any."""
    if not path.exists():
        with closing(_backed_up(path)) as contents:
            files.create(path, contents)
    # SQLite would open it all the same, and leave a read-only log that outlasts the trouble.
    if not os.access(path, os.W_OK):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))
    connection = files.connect(path, patience)
    try:
        files.check(connection, path)
        connection.execute("PRAGMA synchronous = NORMAL")  # a move never waits for the disk
        connection.execute("PRAGMA checkpoint_fullfsync = ON")  # macOS stops at the drive's cache
        connection.execute("PRAGMA secure_delete = ON")  # or a salvage might revive deleted rows
    except BaseException:
        connection.close()
        raise
    return connection


def repair_file(path: Path, damaged: files.Identity | None, notices: list[str]) -> None:
    """Puts what can be found in the place of a damaged file, unless another window has."""
    if damaged is None or files.identity(path) != damaged:
        return
    found = salvage(path)
    with closing(found.contents), closing(_backed_up(path, found.contents)) as contents:
        with files.transaction(contents):
            adopt(contents, path.parent, [])
        if spare := files.replace(path, damaged, contents):
            words = tr("Your saved data was damaged. The file is kept as {name}.", name=spare.name)
            notices += [words, *found.losses(contents)]


def snapshot(path: Path, notices: list[str]) -> sqlite3.Connection:
    """All that there is, in memory. Nothing on the disk changes, and no lock is waited for."""
    found = None
    try:
        found = salvage(path)
    except OSError:
        if os.path.exists(path):
            notices.append(tr("{file} cannot be read.", file=str(path)))
        contents = _backed_up(path)
    else:
        contents = found.contents
        if found.broken:
            with closing(found.contents):
                contents = _backed_up(path, found.contents)
    damaged = found and found.broken
    with files.transaction(contents):
        adopt(contents, path.parent, [] if damaged else notices)
    if found and damaged:
        notices += [tr("{file} is damaged.", file=str(path)), *found.losses(contents)]
    return contents


def _backed_up(path: Path, since: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """The latest whole backup, with any rows from `since`."""
    contents = files.blank()
    with files.transaction(contents):
        for backup in backups_of(path):
            with suppress(OSError, NewerFormatError):
                found = salvage(backup)
                with closing(found.contents):
                    merge(contents, found.contents)
                if not found.broken:
                    break
        if since:
            merge(contents, since)
    return contents
