"""Keeps drawings that are slow to trace, for later starts. Losing any of it costs only time."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame
from platformdirs import user_cache_path

MOST_BYTES = 48 * 2**20
_SUFFIX = ".pixels"


def folder() -> Path:
    if chosen := os.environ.get("RUSSIAN_SOLITAIRE_HOME"):
        return Path(chosen).expanduser() / "cache"
    return user_cache_path("russian-solitaire", appauthor=False)


def cached(
    source: bytes, size: tuple[int, int], draw: Callable[[], pygame.Surface]
) -> pygame.Surface:
    """What `draw` makes of `source`: a surface of this size, with transparency."""
    source += pygame.version.ver.encode()
    name = f"{zlib.crc32(source):08x}{zlib.adler32(source):08x}-{size[0]}x{size[1]}"
    path = folder() / (name + _SUFFIX)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    with suppress(OSError), path.open("rb") as file, _pixels(surface) as pixels:
        if file.readinto(pixels) == len(pixels) and file.read(5) == _seal(name, pixels):
            with suppress(OSError):
                path.touch()  # what is in use is the last to be thrown out
            return surface
    surface = draw()
    with suppress(OSError), _pixels(surface) as pixels:
        if len(pixels) <= MOST_BYTES // 4:
            path.parent.mkdir(parents=True, exist_ok=True)
            _make_room(path.parent, len(pixels) + 4)
            # A file that is cut short, or read while it is written, fails its seal.
            with path.open("wb") as new:
                new.writelines((pixels, _seal(name, pixels)))
    return surface


def _pixels(surface: pygame.Surface) -> memoryview:
    return memoryview(surface.get_view("0"))  # type: ignore[arg-type]  # a buffer in all but name


def _seal(name: str, pixels: memoryview) -> bytes:
    return zlib.crc32(pixels, zlib.crc32(name.encode())).to_bytes(4, "big")


def _make_room(place: Path, wanted: int) -> None:
    with os.scandir(place) as entries:
        kept = [entry for entry in entries if entry.name.endswith(_SUFFIX)]
    excess = sum(entry.stat().st_size for entry in kept) + wanted - MOST_BYTES
    for entry in sorted(kept, key=lambda entry: entry.stat().st_mtime):
        if excess <= 0:
            break
        excess -= entry.stat().st_size
        Path(entry).unlink(missing_ok=True)
