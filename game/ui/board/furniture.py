"""What lies on the table besides the cards: the sidebar, the cells' tray, empty places, counts."""

from collections.abc import Collection, Iterator
from functools import lru_cache

import pygame

from ...rules import Suit
from ...text import tr
from ..art import text
from ..art.deck import Deck
from ..art.shapes import draw_plate
from ..art.theme import Theme
from .frame import Frame
from .layout import Layout
from .marks import Piece


def places(layout: Layout, deck: Deck, theme: Theme, filled: Collection[int]) -> Iterator[Piece]:
    frame = layout.frame
    yield from tray(frame.sidebar, frame, theme)
    if cells := layout.slots[frame.cells.start :]:
        area = cells[0].unionall(cells).inflate(2 * frame.margin, 2 * frame.margin)
        area.union_ip(area.move_to(top=frame.sidebar.top))
        yield from tray(area, frame, theme)
        name = text.line(tr("Cells"), frame.type_size, theme.accent, "Bold", frame.unit)
        middle = area.centerx, (area.top + cells[0].top) // 2
        yield name, name.get_rect(center=middle).topleft
    space = "K" if layout.position.variant.kings_only else ""
    for pile, slot in enumerate(layout.slots):
        if pile in filled:
            continue
        if pile in frame.foundations:
            yield deck.slot(Suit(pile - frame.foundations.start)), slot.topleft
        else:
            yield deck.slot(None, space if layout.is_column(pile) else "cell"), slot.topleft


def counts(layout: Layout, theme: Theme, filled: Collection[int]) -> Iterator[Piece]:
    """A number on face-down cards that lie too close to count. It hides no index."""
    for pile, count in layout.packed.items():
        if pile in filled:
            label = _count(count, max(15, round(layout.frame.unit * 0.19)), theme)
            first_up = layout.rect(layout.piles[pile][count])
            middle = (layout.frame.slots[pile].top + first_up.top) // 2
            rect = label.get_rect(center=(first_up.centerx, middle))
            yield label, (rect.left, max(0, min(rect.top, first_up.top - rect.height)))


def tray(rect: pygame.Rect, frame: Frame, theme: Theme) -> Iterator[Piece]:
    """A dark plate, made of one short band that is repeated down its length."""
    top, band, foot = _bands(rect.width, round(frame.unit * 0.12), theme)
    yield top, rect.topleft
    end = rect.bottom - foot.height
    for y in range(rect.top + top.height, end, band.height):
        yield band if y + band.height <= end else _cut(band, end - y), (rect.left, y)
    yield foot, (rect.left, end)


@lru_cache(maxsize=2)
def _bands(width: int, radius: int, theme: Theme) -> list[pygame.Surface]:
    high = radius + 2
    whole = draw_plate(
        (width, 4 * high), radius, (*theme.panel, 225), theme.panel_edge, max(2, radius / 6)
    )
    return [whole.subsurface(0, y * high, width, n * high) for y, n in ((0, 1), (1, 2), (3, 1))]


@lru_cache(maxsize=2)
def _cut(band: pygame.Surface, height: int) -> pygame.Surface:
    return band.subsurface(0, 0, band.width, height)


@lru_cache(maxsize=8)
def _count(count: int, height: int, theme: Theme) -> pygame.Surface:
    label = draw_plate((height * 8 // 5, height), height / 2, theme.panel, theme.accent)
    digits = text.line(str(count), height * 0.9, theme.text, "Bold")
    ink = digits.get_bounding_rect()
    label.blit(digits, ink.move_to(center=label.get_rect().center), ink)
    return label
