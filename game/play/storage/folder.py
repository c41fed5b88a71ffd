"""Where the player's data lives, and where earlier releases may have left some."""

import os
import sys
from pathlib import Path

FILE_NAME = "progress.sqlite"
"""A name that no earlier release knows, so none can disturb it."""
EARLIER_NAME = "player.sqlite"
_NAME = "russian-solitaire"
_STORE_PYTHON = "PythonSoftwareFoundation.Python."


def player_folder() -> Path:
    """The real path, which a file manager can open. Nothing is created."""
    chosen = os.environ.get("RUSSIAN_SOLITAIRE_HOME")
    return _real(os.path.expanduser(chosen) if chosen else _usual_folder())


def earlier_folders(folder: Path) -> list[Path]:
    """This folder, and those whose place it takes."""
    others: list[Path] = []
    if not os.environ.get("RUSSIAN_SOLITAIRE_HOME") and folder == player_folder():
        if _system() == "darwin" and (share := os.environ.get("XDG_DATA_HOME")):
            others = [Path(share)]
        elif _system() == "win32" and (local := os.environ.get("LOCALAPPDATA")):
            others = [Path(local), *Path(local).glob(f"Packages/{_STORE_PYTHON}*/LocalCache/Local")]
    return list(dict.fromkeys([folder, *(_real(other / _NAME) for other in others)]))


def _usual_folder() -> Path:
    # XDG_DATA_HOME is passed over here, since Terminal may have it and the shortcut does not.
    if _system() == "darwin":
        return Path.home() / "Library" / "Application Support" / _NAME
    # The Microsoft Store gives each minor version of its Python an AppData of its own.
    outside = Path.home() / f".{_NAME}"
    if _system() == "win32" and (_STORE_PYTHON in sys.base_prefix or outside.exists()):
        return outside
    from platformdirs import user_data_path  # a bare clone may have yet to install it

    return user_data_path(_NAME, appauthor=False)


def _system() -> str:
    return sys.platform


def _real(path: Path | str) -> Path:
    return Path(os.path.realpath(path))
