"""Where the game and its private environments lie, and how it is started."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
Version = tuple[int, ...]


class Versions(NamedTuple):
    """Those of a package that will do. It prints as pip reads it."""

    least: Version
    below: Version | None = None

    def allows(self, version: Version) -> bool:
        return self.least <= version and (self.below is None or version < self.below)

    def __str__(self) -> str:
        bounds = ((">=", self.least), ("<", self.below))
        return ",".join(sign + ".".join(map(str, bound)) for sign, bound in bounds if bound)


Needs = dict[str, Versions]


class SetupError(Exception):
    """Something could not be installed. The message says what to do."""


def private_places(extra: str = "") -> list[Path]:
    """Where this Python keeps the dependencies, or one optional package, best place first."""
    if sys.platform == "win32":
        processor = "arm" if "ARM" in sys.version else "x86"
        cache = os.environ.get("LOCALAPPDATA")
    else:
        processor, cache = os.uname().machine, os.environ.get("XDG_CACHE_HOME")
    python = f"{sys.implementation.cache_tag}{getattr(sys, 'abiflags', '')}"
    name = f"{python}-{sys.platform}-{processor}-{sys.maxsize.bit_length() + 1}-{extra}".rstrip("-")
    folders = [ROOT / ".runtime"] if _is_clone() else []
    folders.append(Path(cache or os.path.expanduser("~/.cache")) / "russian-solitaire")
    return [folder / name for folder in folders]


def interpreter(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def packages(environment: Path) -> Path:
    if os.name == "nt":
        return environment / "Lib" / "site-packages"
    return next(environment.glob("lib/*/site-packages"), environment)


def window_command() -> list[str]:
    """What opens this copy of the game, with no console."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    program = Path(sys.executable if _is_clone() else os.path.abspath(sys.argv[0]))
    if sys.platform == "win32":
        windowed = program.with_name("pythonw.exe" if _is_clone() else "russian-solitaire-gui.exe")
        program = windowed if os.path.lexists(windowed) else program
    return [str(program), str(ROOT.absolute() / "main.py")] if _is_clone() else [str(program)]


def _is_clone() -> bool:
    return (ROOT / "main.py").is_file()
