"""Imports pygame without the slow parts that the first screen does not need."""

import sys
from importlib import import_module

# pygame takes each as optional, and without the last it opens its own files by their paths.
_SLOW = ("pygame._debug", "pygame.system", "pygame.typing", "importlib.resources")


def import_pygame() -> None:
    """Whoever needs one of those parts later must import it by name."""
    held_back = [name for name in _SLOW if name not in sys.modules]
    sys.modules.update(dict.fromkeys(held_back))  # type: ignore[arg-type]  # None bars an import
    try:
        import_module("pygame")
    finally:
        for name in held_back:
            del sys.modules[name]
