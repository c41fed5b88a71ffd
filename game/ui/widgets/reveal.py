"""A result that arrives bit by bit: figures that count up in turn, and then its stars."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import pygame

from ...text import tr_n
from ...text.figures import number_text
from ..art import text
from ..art.theme import Colour
from .page import Page, Spot

_COUNTING, _BETWEEN_STARS, _POP, _TICK = 0.42, 0.3, 0.22, 0.07


class Count(NamedTuple):
    value: int
    at: Spot
    size: float
    colour: Colour
    anchor: str = "midright"


class Reveal:
    def __init__(self, play: Callable[[str], None], lively: bool) -> None:
        self._play = play
        self._time = 0.0 if lively else math.inf
        self._page: Page
        self._star: pygame.Surface
        self._counts: Sequence[Count] = ()
        self._stars, self._stars_at, self._star_size = 0, (0.0, 0.0), 0.0

    @property
    def moving(self) -> bool:
        return self._time < self._star_time(self._stars) + _POP

    def arrange(
        self,
        page: Page,
        counts: Sequence[Count],
        stars: int = 0,
        at: Spot = (0, 0),
        size: float = 0,
    ) -> None:
        self._page, self._counts = page, counts
        self._stars, self._stars_at, self._star_size = stars, at, size
        if stars:
            page.stars(0, at, size)
            self._star = page.drawing("star", size)
            earned = tr_n("{count} of 3 stars", "{count} of 3 stars", stars)
            page.describe((at[0], at[1] - 8, 1, 16), earned)
        for count in counts:
            page.describe((count.at[0], count.at[1] - 8, 1, 16), number_text(count.value))

    def skip(self) -> None:
        self._time = math.inf

    def step(self, step: float) -> None:
        before, self._time = self._time, self._time + step
        if self._time < len(self._counts) * _COUNTING and before // _TICK != self._time // _TICK:
            self._play("tally")
        for star in range(self._stars):
            if before < self._star_time(star) <= self._time:
                self._play(f"star{star + 1}")

    def draw(self, surface: pygame.Surface) -> None:
        surface.fblits(list(self.pieces()))

    def pieces(self) -> Iterator[tuple[pygame.Surface, tuple[int, int]]]:
        page = self._page
        for index, count in enumerate(self._counts):
            if (share := min(1.0, self._time / _COUNTING - index)) > 0:
                figure = number_text(round(count.value * share))
                image = text.line(figure, count.size * page.scale, count.colour, "Bold")
                yield image, image.get_rect(**{count.anchor: page.point(count.at)}).topleft
        for star in range(self._stars):
            if (age := (self._time - self._star_time(star)) / _POP) > 0:
                image = self._star
                if age < 1:
                    image = pygame.transform.smoothscale_by(image, 1 + 0.5 * (1 - age) ** 2)
                x = self._stars_at[0] + (star - 1) * self._star_size * 1.08
                yield image, image.get_rect(center=page.point((x, self._stars_at[1]))).topleft

    def _star_time(self, star: int) -> float:
        return len(self._counts) * _COUNTING + 0.15 + star * _BETWEEN_STARS
