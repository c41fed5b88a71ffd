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
from .salvage import Salvage, salvage
from .troubles import NewerFormatError

_KEPT = re.compile(r"player-kept-(\d+)-(\d+)\.sqlite")
_LAST_FORMAT = 2
_ATTEMPTS = "SELECT attempt FROM results UNION SELECT attempt FROM runs"
_ATTEMPTS += " UNION SELECT attempt FROM saved WHERE moved"
_PLAYED = f"{_ATTEMPTS} UNION SELECT attempt FROM erased UNION SELECT id FROM puzzles"


class _Later:
    """What is known of the files that came after the one in hand."""

    def __init__(self) -> None:
        self.attempts: set[str] = set()
        self.next_version: int | None = None

    def set_aside(self, found: Salvage, attempts: set[str]) -> bool:
        """The first release sets a newer file aside, and begins again with nothing.

        Any other kept file is a copy that a later one goes on from, and could undo a reset.
        """
        begun_again = self.next_version == 1 or not (found.broken or attempts & self.attempts)
        return found.version == _LAST_FORMAT and begun_again


def adopt(connection: sqlite3.Connection, home: Path, notices: list[str]) -> None:
    """Whatever has changed since it was last read. Call inside a transaction."""
    known = dict(connection.execute("SELECT file, state FROM adopted"))
    for folder in earlier_folders(home):
        states = {file: _state(file) for file in _files_in(folder)}
        changed = {file for file, state in states.items() if known.get(_name(file)) != state}
        later = _Later()
        for file in states if changed else ():
            try:
                told = _adopt(connection if file in changed else None, file, later)
            except NewerFormatError as error:
                told = [str(error)]
            except OSError:
                notices.append(tr("{file} cannot be read.", file=str(file)))
                continue
            notices += [sentence for sentence in told if sentence not in notices]
            connection.execute("REPLACE INTO adopted VALUES (?, ?)", (_name(file), states[file]))


def _adopt(ours: sqlite3.Connection | None, file: Path, later: _Later) -> list[str]:
    """Gives what the player should hear. Without `ours`, only `later` learns of the file."""
    found, told = salvage(file, _LAST_FORMAT), []
    with closing(found.contents) as theirs:
        attempts = {attempt for (attempt,) in theirs.execute(_ATTEMPTS)}
        if ours and (file.name == EARLIER_NAME or later.set_aside(found, attempts)):
            before = set(ours.execute(_PLAYED))
            merge(ours, theirs)
            back = file.name != EARLIER_NAME and not before.issuperset(ours.execute(_PLAYED))
            if back:
                told.append(tr("Progress that an older version had set aside is back."))
            if found.broken and (back or file.name == EARLIER_NAME):
                told += [tr("{file} is damaged.", file=str(file)), *found.losses(ours)]
    later.attempts |= attempts
    later.next_version = found.version
    return told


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
