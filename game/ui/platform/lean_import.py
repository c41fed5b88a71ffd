"""Imports pygame without the slow parts that the game never uses."""

import sys
from importlib import import_module

# pygame takes each as optional, and without the last it opens its own files by their paths.
_UNUSED = ("pygame._debug", "pygame.system", "pygame.typing", "importlib.resources")


def import_pygame() -> None:
    """This halves its time. Afterwards, anything that was held back can be imported as usual."""
    held_back = [name for name in _UNUSED if name not in sys.modules]
    sys.modules.update(dict.fromkeys(held_back))  # type: ignore[arg-type]  # None bars an import
    try:
        import_module("pygame")
    finally:
        for name in held_back:
            del sys.modules[name]
