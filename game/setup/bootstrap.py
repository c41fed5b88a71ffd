"""Lets a clone run on a bare Python, by keeping its dependencies in a private environment."""

import os
import re
import sys
from collections.abc import Iterable
from importlib.machinery import PathFinder
from pathlib import Path

from .alerts import announcing
from .installing import install
from .places import (
    ROOT,
    Needs,
    SetupError,
    Version,
    Versions,
    interpreter,
    packages,
    private_places,
)

__all__ = [
    "ROOT",
    "SetupError",
    "Versions",
    "environment",
    "extra_ready",
    "interpreter",
    "provide",
    "provide_extra",
    "requirements",
]

_TEST_HEADING = "# To test"


def provide(module: str | None = None) -> None:
    """Makes what the game needs importable, unless the one `module` wanted already is.

    An installed or packaged game has it all.
    """
    if module and (module in sys.modules or PathFinder.find_spec(module)):
        return
    if (ROOT / "requirements.txt").is_file() and (private := environment(requirements())):
        # It was made by this very Python, so there is no need to start another.
        sys.path.insert(0, str(packages(private)))


def provide_extra(name: str, least: Version) -> None:
    """Makes an optional package importable, installing it if need be. That can take a minute."""
    if _extra_found(name, least):
        return
    if getattr(sys, "frozen", False):
        raise SetupError(f"This app was built without {name}, and cannot install it.")
    sys.path.append(str(packages(install({name: Versions(least)}, private_places(name)))))
    PathFinder.invalidate_caches()


def extra_ready(name: str) -> bool:
    """Whether an optional package is installed, in which case it is now importable."""
    return _extra_found(name, (0,))


def requirements(for_tests: bool = False) -> Needs:
    text = (ROOT / "requirements.txt").read_text(encoding="utf-8")
    text = text if for_tests else text.partition(_TEST_HEADING)[0]
    lines = re.findall(r"(?m)^([\w-]+)>=([\d.]+)(?:,<([\d.]+))?", text)
    return {
        name: Versions(_version(least), _version(below) or None) for name, least, below in lines
    }


def environment(needs: Needs) -> Path | None:
    """A private environment that meets the needs, made if need be; None if this Python does."""
    if _satisfied(needs, sys.path):
        return None
    places = private_places()
    for place in places:
        if _satisfied(needs, [str(packages(place))]):
            return place
    with announcing(
        f"Setting up: installing {', '.join(needs)} in a private folder.\n"
        "This happens once, needs the internet, and changes nothing else on this computer."
    ):
        return install(needs, places)


def _extra_found(name: str, least: Version) -> bool:
    if _installed(sys.path).get(name, ()) >= least:
        return True
    for folder in (str(packages(place)) for place in private_places(name)):
        if _installed([folder]).get(name, ()) >= least:
            sys.path.append(folder)
            return True
    return False


def _satisfied(needs: Needs, folders: Iterable[str]) -> bool:
    found = _installed(folders)
    return all(versions.allows(found.get(name, ())) for name, versions in needs.items())


def _installed(folders: Iterable[str]) -> dict[str, Version]:
    # Folder names give the versions in a fiftieth of the time that importlib.metadata takes.
    found: dict[str, Version] = {}
    for folder in filter(os.path.isdir, folders):
        here: dict[str, Version] = {}
        for entry in os.listdir(folder) if os.access(folder, os.R_OK) else ():
            if match := re.fullmatch(r"([\w.]+)-(\d.*)\.(?:dist|egg)-info", entry):
                here[match[1].lower().replace("_", "-")] = _version(match[2])
        if "pygame" in here:
            here["pygame-ce"] = ()  # the old pygame has the same import name, and hides it
        found = here | found
    return found


def _version(text: str) -> Version:
    return tuple(map(int, re.findall(r"\d+", text)[:3]))
