"""From whatever is on the disk to a connection in the present format."""

import errno
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from ...text import tr
from . import files
from .folder import former_file
from .schema import VERSION
from .troubles import DiskError, disk_trouble, is_damage


def open_file(path: Path, patience: float, notices: list[str]) -> sqlite3.Connection:
    """Creates or migrates the file as needed."""
    try:
        if not path.exists():
            with closing(snapshot(path, notices)) as contents:
                files.create(path, contents, durable=bool(former_file(path)))
        # SQLite would open it all the same, and leave a read-only log that outlasts the trouble.
        if not os.access(path, os.W_OK):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        connection = files.connect(path, patience)
        try:
            found = files.checked_version(connection, path)
            files.configure(connection)
            if found < VERSION:
                _migrate_file(connection, path)
        except BaseException:
            connection.close()
            raise
    except OSError as error:
        raise DiskError(error) from error
    return connection


def repair_file(path: Path, damaged: files.Identity | None, notices: list[str]) -> None:
    """Puts what can be read in the place of a damaged file, unless another window has."""
    from .rescue import rescue

    if damaged is None or files.identity(path) != damaged:
        return
    try:
        contents, losses = rescue(path)
        with closing(contents):
            spare = files.replace(path, damaged, contents)
    except OSError as error:
        raise DiskError(error) from error
    if spare:
        notices.append(
            tr("Your saved data was damaged. The file is kept as {name}.", name=spare.name)
        )
        notices += losses


def snapshot(path: Path, notices: list[str], damaged: bool = False) -> sqlite3.Connection:
    """A copy in memory. Nothing on the disk changes, and no lock is waited for."""
    if not os.path.exists(path):
        former = former_file(path)
        return snapshot(former, notices, damaged) if former else files.blank()
    try:
        if not damaged and (memory := _copy_in_memory(path)):
            return memory
    except Exception as error:
        damaged = is_damage(error)
        if not damaged and not disk_trouble(error):
            raise
    from .rescue import rescue

    try:
        contents, losses = rescue(path)
    except OSError:
        notices.append(tr("{file} cannot be read.", file=str(path)))
        return files.blank()
    if damaged:
        notices += [tr("{file} is damaged.", file=str(path)), *losses]
    return contents


def _copy_in_memory(path: Path) -> sqlite3.Connection | None:
    """None where SQLite could not read the latest writes without making a file."""
    logged = os.path.exists(f"{path}-wal")
    if logged and not os.path.exists(f"{path}-shm"):
        return None
    options = "mode=ro&readonly_shm=1" if logged else "mode=ro&immutable=1"
    memory = files.connect(":memory:")
    try:
        with closing(files.connect(files.address(path, options))) as source:
            files.copy(source, memory)
        if files.checked_version(memory, path) < VERSION:
            from .migration import migrate

            with files.transaction(memory):
                migrate(memory)
    except BaseException:
        memory.close()
        raise
    return memory


def _migrate_file(connection: sqlite3.Connection, path: Path) -> None:
    from .migration import migrate

    spare = None
    try:
        with files.transaction(connection):
            if files.version(connection, path) == VERSION:  # another window was quicker
                return
            with closing(files.connect(path)) as source:
                spare = files.keep_copy(path, source)
            migrate(connection)
    except Exception:
        if spare:  # the file is as it was, and each new try would leave another copy
            spare.unlink()
        raise
