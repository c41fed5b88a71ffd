"""Sends only the changed parts of a frame to the screen, which pygame's Window cannot do.

On X11 a whole flip copies every pixel, and is the largest cost of a frame.
"""

import ctypes
from functools import cache

import pygame


def flip_parts(window: pygame.Window, parts: list[pygame.Rect]) -> bool:
    """Returns whether it worked. If not, flip the whole window."""
    if not (sdl := _sdl()):
        return False
    whole = window.get_surface().get_rect()
    sides = [side for part in parts if (seen := part.clip(whole)) for side in seen]
    rects = (ctypes.c_int * len(sides))(*sides)
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    return not sdl.SDL_UpdateWindowSurfaceRects(handle, rects, len(sides) // 4)


@cache
def _sdl() -> ctypes.CDLL | None:
    """Looked up through pygame's own module, so it is the very SDL that owns the window."""
    try:
        sdl = ctypes.CDLL(pygame.display.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl
