"""What earlier releases have stored. It is merged into our file, and otherwise left alone."""

import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from ...text import tr
from . import files
from .folder import EARLIER_NAME, earlier_folders
from .merge import merge
from .salvage import salvage
from .troubles import NewerFormatError

_KEPT = re.compile(r"player-kept-(\d+)-(\d+)\.sqlite")
_LAST_FORMAT = 2
_ATTEMPTS = "SELECT attempt FROM results UNION SELECT attempt FROM runs"
_ATTEMPTS += " UNION SELECT attempt FROM saved WHERE moved"


def adopt(connection: sqlite3.Connection, home: Path, notices: list[str]) -> None:
    """Whatever has changed since it was last read. Call inside a transaction."""
    known = dict(connection.execute("SELECT file, state FROM adopted"))
    for folder in earlier_folders(home):
        states = {file: _state(file) for file in _files_in(folder)}
        changed = {file for file, state in states.items() if known.get(_name(file)) != state}
        later: set[str] = set()
        for file in states if changed else ():
            try:
                later |= _adopt(connection if file in changed else None, file, later, notices)
            except NewerFormatError as error:
                notices.append(str(error))
            except OSError:
                notices.append(tr("{file} cannot be read.", file=str(file)))
                continue
            connection.execute("REPLACE INTO adopted VALUES (?, ?)", (_name(file), states[file]))


def _adopt(
    ours: sqlite3.Connection | None, file: Path, later: set[str], notices: list[str]
) -> set[str]:
    """Gives the attempts that the file holds. `later` has those of the files that came after it."""
    found = salvage(file, _LAST_FORMAT)
    with closing(found.contents) as theirs:
        attempts = {attempt for (attempt,) in theirs.execute(_ATTEMPTS)}
        if ours and file.name == EARLIER_NAME:
            merge(ours, theirs)
            if found.broken:
                notices += [tr("{file} is damaged.", file=str(file)), *found.losses(theirs)]
        # The first release set a newer file aside, and began again with nothing. Any other kept
        # file is a copy that a later one goes on from, and would bring back what was reset since.
        elif ours and found.version == _LAST_FORMAT and not found.broken and not attempts & later:
            merge(ours, theirs)
            notices.append(tr("Progress that an older version had set aside is back."))
    return attempts


def _files_in(folder: Path) -> list[Path]:
    """The latest first."""
    kept = filter(None, (_KEPT.fullmatch(file.name) for file in folder.glob("player-kept-*")))
    names = [name[0] for name in sorted(kept, key=lambda name: (name[1], int(name[2])))]
    return [folder / name for name in (EARLIER_NAME, *names[::-1]) if os.path.isfile(folder / name)]


def _name(file: Path) -> str:
    return ascii(str(file))


def _state(file: Path) -> str:
    written = (each.stat() for each in (file, files.log_of(file)) if each.exists())
    return " ".join(f"{each.st_size}@{each.st_mtime_ns}" for each in written if each.st_size)
