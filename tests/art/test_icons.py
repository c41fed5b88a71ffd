"""Icons, pictures and the application's icon files."""

import io
import struct
from itertools import combinations

import pygame
import pytest

from game.ui.art.icons import icon, picture
from game.ui.art.svg import ASSETS

PICTURES = {path.stem for path in (ASSETS / "art/pictures").glob("*.svg")}


def test_icons_are_distinct_and_wholly_in_the_colour_asked() -> None:
    colour = (250, 120, 30)
    icons = {path.stem: icon(path.stem, 24, colour) for path in (ASSETS / "icons").glob("*.svg")}
    assert len({pygame.image.tobytes(drawn, "RGBA") for drawn in icons.values()}) == len(icons) > 30
    for name, drawn in icons.items():
        solid = pygame.mask.from_surface(drawn)
        coloured = pygame.mask.from_threshold(drawn, colour, (8, 8, 8, 255))
        assert solid.overlap_area(coloured, (0, 0)) == solid.count() > 0, name


@pytest.mark.parametrize("name", sorted(PICTURES - {"map"}))  # The map fills its frame.
def test_a_picture_has_the_height_asked_and_is_not_cut_off(name: str) -> None:
    drawn = picture(name, 240)
    assert drawn.get_height() == 240
    assert drawn.get_rect().inflate(-2, -2).contains(drawn.get_bounding_rect(200))


def test_the_tales_dolls_differ_in_colour_when_small() -> None:
    """Any two are far apart in colour over a third of a doll, at the size that the table shows."""
    dolls = {name: picture(name, 50) for name in PICTURES if name.startswith("tale-doll-")}
    assert len(dolls) >= 16
    for one, other in combinations(dolls, 2):
        shared = pygame.mask.from_surface(dolls[one]).overlap_mask(
            pygame.mask.from_surface(dolls[other]), (0, 0)
        )
        alike = pygame.mask.from_threshold(dolls[one], "black", (64, 64, 64, 255), dolls[other])
        assert shared.overlap_area(alike, (0, 0)) < shared.count() * 2 / 3, (one, other)


def test_the_icon_files_hold_the_sizes_that_they_declare() -> None:
    assert pygame.image.load(ASSETS / "icon/app.png").get_size() == (256, 256)
    data = (ASSETS / "icon/app.ico").read_bytes()
    sides = []
    for entry in range(struct.unpack_from("<3H", data)[2]):
        side, length, offset = struct.unpack_from("<B7x2I", data, 6 + 16 * entry)
        image = pygame.image.load(io.BytesIO(data[offset : offset + length]))
        assert image.get_size() == (side or 256,) * 2
        sides.append(image.get_width())
    assert {16, 32, 48, 256} <= set(sides)
