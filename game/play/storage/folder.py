"""Where the player's data lives."""

import os
import sys
from pathlib import Path

_NAME = "russian-solitaire"
_STORE_PYTHON = "PythonSoftwareFoundation.Python."


def player_folder() -> Path:
    """The real path, which a file manager can open. Nothing is created."""
    if chosen := os.environ.get("RUSSIAN_SOLITAIRE_HOME"):
        return Path(os.path.realpath(os.path.expanduser(chosen)))
    # The Microsoft Store gives each minor version of its Python an AppData of its own.
    if _on_windows() and (_STORE_PYTHON in sys.base_prefix or _outside_app_data().exists()):
        return _outside_app_data()
    from platformdirs import user_data_path

    return Path(os.path.realpath(user_data_path(_NAME, appauthor=False)))


def former_file(path: Path) -> Path | None:
    """The latest file left in any AppData, if `path` is the one that takes their place."""
    local = os.environ.get("LOCALAPPDATA")
    if not (_on_windows() and local and path.parent == _outside_app_data()):
        return None
    homes = [Path(local), *Path(local).glob(f"Packages/{_STORE_PYTHON}*/LocalCache/Local")]
    found = [file for home in homes if (file := home / _NAME / path.name).exists()]
    return max(found, key=_last_written, default=None)


def _last_written(file: Path) -> float:
    return max(each.stat().st_mtime for each in (file, Path(f"{file}-wal")) if each.exists())


def _on_windows() -> bool:
    return sys.platform == "win32"


def _outside_app_data() -> Path:
    return Path(os.path.realpath(Path.home() / f".{_NAME}"))
