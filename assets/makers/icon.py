"""Renders the application's icon into assets/icon: python -m assets.makers.icon"""

import io
import struct

import pygame

from . import ASSETS

SIZES = (16, 24, 32, 48, 64, 128, 256)


def png(size: int) -> bytes:
    # Scaling down from a large drawing keeps lines that are thinner than a pixel.
    large = pygame.image.load_sized_svg(ASSETS / "art/pictures/app.svg", (1024, 1024))
    file = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(large, (size, size)), file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    """A header, an entry for each size, and then the images, each as a PNG."""
    images = [png(size) for size in SIZES]
    header = struct.pack("<3H", 0, 1, len(SIZES))
    offset = len(header) + 16 * len(SIZES)
    for size, image in zip(SIZES, images, strict=True):
        # A side is one byte, in which 0 means 256.
        header += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return header + b"".join(images)


if __name__ == "__main__":
    (ASSETS / "icon/app.png").write_bytes(png(256))
    (ASSETS / "icon/app.ico").write_bytes(ico())
