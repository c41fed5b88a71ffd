"""Lets a clone run on a bare Python, by keeping its dependencies in a private environment."""

import os
import re
import sys
from collections.abc import Iterable
from importlib.machinery import PathFinder
from pathlib import Path

ROOT = Path(__file__).parents[2]
_TEST_HEADING = "# To test"
Needs = dict[str, tuple[int, ...]]


class SetupError(Exception):
    """The dependencies could not be installed. The message says what to do."""


def provide(module: str | None = None) -> None:
    """Makes what the game needs importable, unless the one `module` wanted already is.

    An installed or packaged game has it all.
    """
    if module and (module in sys.modules or PathFinder.find_spec(module)):
        return
    if (ROOT / "requirements.txt").is_file() and (private := environment(requirements())):
        # It was made by this very Python, so there is no need to start another.
        sys.path.insert(0, str(_packages(private)))


def requirements(for_tests: bool = False) -> Needs:
    text = (ROOT / "requirements.txt").read_text(encoding="utf-8")
    text = text if for_tests else text.partition(_TEST_HEADING)[0]
    return {name: _version(least) for name, least in re.findall(r"(?m)^([\w-]+)>=(\S+)", text)}


def environment(needs: Needs) -> Path | None:
    """A private environment that meets the needs, made if need be; None if this Python does."""
    if _satisfied(needs, sys.path):
        return None
    name = f"{sys.implementation.cache_tag}-{sys.platform}-{sys.maxsize.bit_length() + 1}"
    places = [ROOT / ".runtime" / name, _cache_folder() / "russian-solitaire" / name]
    for place in places:
        if _satisfied(needs, [str(_packages(place))]):
            return place
    from .installing import install

    return install(needs, places)


def interpreter(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _packages(environment: Path) -> Path:
    if os.name == "nt":
        return environment / "Lib" / "site-packages"
    return next(environment.glob("lib/*/site-packages"), environment)


def _cache_folder() -> Path:
    chosen = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME")
    return Path(chosen or os.path.expanduser("~/.cache"))


def _satisfied(needs: Needs, folders: Iterable[str]) -> bool:
    # Folder names give the versions in a fiftieth of the time that importlib.metadata takes.
    found: Needs = {}
    for folder in filter(os.path.isdir, folders):
        here: Needs = {}
        for entry in os.listdir(folder) if os.access(folder, os.R_OK) else ():
            if match := re.fullmatch(r"([\w.]+)-(\d.*)\.(?:dist|egg)-info", entry):
                here[match[1].lower().replace("_", "-")] = _version(match[2])
        if "pygame" in here and "pygame-ce" not in found:
            return False  # the old pygame has the same import name, and would be found first
        found = here | found
    return all(found.get(name, ()) >= least for name, least in needs.items())


def _version(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)[:3]))
