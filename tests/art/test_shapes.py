import pygame
import pytest

from game.ui.art.shapes import draw_plate, plate_bands


@pytest.mark.parametrize("height", [1, 12, 36, 37, 38, 39, 55, 300])
def test_a_plate_in_bands_is_the_same_plate(height):
    looks = (90, height), 10.5, (10, 40, 30, 200), (250, 200, 90), 1.7
    whole, banded = (pygame.Surface((90, height), pygame.SRCALPHA) for _ in range(2))
    whole.blit(draw_plate(*looks))
    banded.fblits([(band, (0, top)) for band, top in plate_bands(*looks)])
    assert pygame.image.tobytes(banded, "RGBA") == pygame.image.tobytes(whole, "RGBA")
