"""The charts of the statistics screen."""

from collections.abc import Sequence

from ...text.figures import number_text
from ..art.theme import Colour
from .page import Box, Page, row


def shares(page: Page, box: Box, values: Sequence[tuple[str, float, str, Colour]]) -> None:
    """A named bar for each share, lying down, with its figure."""
    left, top, width, height = box
    pitch, named, figured = height / len(values), width * 0.46, 58
    for line, (name, share, figure, colour) in enumerate(values):
        y, length = top + pitch * (line + 0.5), width - named - figured
        page.text(name, (left, y), 15, fit=named - 6)
        page.plate((left + named, y - 6, length, 12), page.theme.button, radius=4)
        if share:
            page.plate((left + named, y - 6, max(8, length * share), 12), colour, radius=4)
        page.text(
            figure, (left + width, y), 15, weight="Semibold", anchor="midright", fit=figured - 6
        )


def scores(page: Page, box: Box, values: Sequence[tuple[int, bool]]) -> None:
    """A bar for each score, the latest last, and lit for a win. A few games get wide bars."""
    left, top, width, height = box
    theme, most = page.theme, max(1, *(value for value, _ in values))
    page.plate((left, top + height, width, 1.3), (*theme.muted, 110), radius=0)
    places = row((left + 2, 0, width - 4, 0), max(6, len(values)), 5)
    highest = max(range(len(values)), key=lambda index: values[index][0])
    for index, ((x, _, wide, _), (value, lit)) in enumerate(zip(places, values, strict=False)):
        high = max(3, (height - 20) * value / most)
        page.plate(
            (x, top + height - high, wide, high),
            theme.accent if lit else theme.button_hover,
            radius=3,
        )
        if len(values) <= 8 or index == highest:
            page.text(
                number_text(value), (x + wide / 2, top + height - high - 10), 14.5, anchor="center"
            )
