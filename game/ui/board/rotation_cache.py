"""Smoothly rotated cards. Rotating is slow, so each frame renews only the most outdated."""

from collections.abc import Mapping

import pygame

from ...rules import Card

_UNNOTICED = 0.4


class RotationCache:
    def __init__(self, pixels_a_frame: int) -> None:
        self._pixels_a_frame = pixels_a_frame
        self._made: dict[Card, tuple[pygame.Surface, float, pygame.Surface]] = {}

    def tilt(
        self, wanted: Mapping[Card, tuple[pygame.Surface, float]]
    ) -> dict[Card, pygame.Surface]:
        """Each card's image at about its angle, in degrees."""
        made = {}
        for card, (image, angle) in wanted.items():
            known = self._made.get(card)
            keep = known and known[0] is image and abs(angle) > _UNNOTICED
            made[card] = known if known and keep else (image, 0.0, image)
        budget = self._pixels_a_frame
        for card in sorted(wanted, key=lambda card: -abs(made[card][1] - wanted[card][1])):
            image, angle = wanted[card]
            if budget <= 0 or abs(made[card][1] - angle) <= _UNNOTICED:
                break
            made[card] = image, angle, rotated(image, angle)
            budget -= made[card][2].width * made[card][2].height
        self._made = made
        return {card: result for card, (_, _, result) in made.items()}


def rotated(image: pygame.Surface, angle: float) -> pygame.Surface:
    # A clear border is what lets the filter smooth the edges.
    padded = pygame.Surface((image.width + 4, image.height + 4), pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, angle, 1)
