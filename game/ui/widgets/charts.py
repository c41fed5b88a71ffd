"""The charts of the statistics screen."""

from collections.abc import Sequence

from ..art.theme import Colour
from .page import Box, Page, row


def bars(page: Page, box: Box, values: Sequence[tuple[str, int, Colour]]) -> None:
    """A named bar for each count, lying down."""
    left, top, width, height = box
    most, pitch = max(1, *(count for _, count, _ in values)), height / len(values)
    for line, (name, count, colour) in enumerate(values):
        y, length = top + pitch * (line + 0.5), max(2, (width - 170) * count / most)
        page.text(name, (left, y), 15)
        page.plate((left + 116, y - 7, length, 14), colour, radius=4)
        page.text(f"{count:,}", (left + 124 + length, y), 15, weight="Semibold")


def rates(page: Page, box: Box, shares: Sequence[float], places: int) -> None:
    """Upright bars from 0 to 100%, in the first of so many places."""
    left, top, width, height = box
    theme = page.theme
    for share in (0, 0.5, 1):
        y = top + height * (1 - share)
        page.text(f"{share:.0%}", (left + 32, y), 12.5, theme.muted, anchor="midright")
        page.plate((left + 38, y, width - 38, 1.3), (*theme.muted, 70), radius=0)
    for (x, _, wide, _), share in zip(
        row((left + 42, 0, width - 46, 0), places, 4), shares, strict=False
    ):
        high = max(3, height * share)
        page.plate((x, top + height - high, wide, high), theme.accent, radius=3)
