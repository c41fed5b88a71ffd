"""Imports pygame without the slow parts that the first screen does not need."""

import os
import sys
from importlib import import_module
from io import BufferedReader
from types import ModuleType

_SLOW = ("pygame._debug", "pygame.system", "pygame.typing")
"""pygame takes each as optional."""


def import_pygame() -> None:
    """Whoever needs one of those parts later must import it by name."""
    # Every window asks this module for pygame's icon, and the real one takes 8 ms to load.
    files = ModuleType("pygame.pkgdata")
    vars(files)["getResource"] = _open_file
    sys.modules.setdefault(files.__name__, files)
    held_back = [name for name in _SLOW if name not in sys.modules]
    sys.modules.update(dict.fromkeys(held_back))  # type: ignore[arg-type]  # None bars an import
    try:
        import_module("pygame")
    finally:
        for name in held_back:
            del sys.modules[name]


def _open_file(name: str, package: str = "pygame") -> BufferedReader:
    return open(os.path.join(sys.modules[package].__path__[0], name), "rb")
