"""Asks Linux for a new surface's memory all at once, on two cores.

On X11 each size of window gets fresh shared memory. Left to arrive a page at a time as it is drawn
on, it takes twice as long as all the drawing.
"""

import ctypes
from mmap import PAGESIZE
from threading import Thread

import pygame

_POPULATE_WRITE = 23
"""It changes no byte. A kernel before 5.14 refuses it, and the pages then arrive as usual."""
_madvise = ctypes.CDLL(None).madvise
_madvise.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int


def claim(surface: pygame.Surface) -> None:
    """Returns with the upper part ready, which is drawn on first."""
    start, size = surface._pixels_address, surface.get_pitch() * surface.height
    first, split = (at - at % PAGESIZE for at in (start, start + size * 2 // 5))
    Thread(target=_madvise, args=(split, start + size - split, _POPULATE_WRITE)).start()
    _madvise(first, split - first, _POPULATE_WRITE)
