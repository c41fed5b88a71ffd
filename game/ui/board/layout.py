"""Where a position puts each card."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

import pygame

from ...rules import CELL, HOME, Card, Move, Position, Power, Suit
from ..art.deck import WIDEST_FAN
from ..platform.events import Point
from .frame import Frame

_FACE_DOWN_STEP, _TIGHTEST_FACE_DOWN_STEP = 0.17, 0.025
_COUNTABLE = 0.1
"""Face-down cards that lie closer than this, in card widths, blur into one stripe."""


class Placement(NamedTuple):
    x: int
    y: int
    pile: int
    depth: int
    face_up: bool
    showing: int | None = None
    """How many pixels of it show above the next card; None if it is uncovered."""


class Layout:
    def __init__(
        self,
        frame: Frame,
        position: Position,
        strip: int,
        revealed: Collection[Card] = (),
        reserve: int = 0,
    ) -> None:
        """An index needs `strip` pixels, as do the face-down cards that are `revealed`.

        The columns leave `reserve` pixels free at the foot.
        """
        self.frame = frame
        self.position = position
        waiting = Power.PARK in position.powers and None not in position.cells
        self.cells = position.cells + (None,) * waiting
        """With an empty one for a power to fill."""
        self.piles = [
            *position.columns,
            *(tuple(Card.of(n + 1, suit) for n in range(position.home[suit])) for suit in Suit),
            *((card,) if card else () for card in self.cells),
        ]
        self.slots = frame.slots[: len(self.piles)]
        self.spots: dict[Card, Placement] = {}
        self.packed: dict[int, int] = {}
        """How many cards lie face down, in each column where they are too close to count."""
        room = frame.columns.bottom - reserve - frame.slots[0].bottom
        for pile, cards in enumerate(self.piles):
            fans = self.is_column(pile)
            hidden = position.hidden[pile] if fans else 0
            steps = [0.0] * len(cards)
            if fans:
                backs = [n < hidden and card not in revealed for n, card in enumerate(cards)]
                steps = _steps(backs, room, strip, frame.unit)
                if hidden and all(backs[:hidden]) and steps[0] < frame.unit * _COUNTABLE:
                    self.packed[pile] = hidden
            x, y = frame.slots[pile].left, float(frame.slots[pile].top)
            for depth, card in enumerate(cards):
                showing = int(steps[depth]) if fans and depth + 1 < len(cards) else None
                self.spots[card] = Placement(x, round(y), pile, depth, depth >= hidden, showing)
                y += steps[depth]

    @cached_property
    def moves(self) -> list[Move]:
        """Those that can be played, which the marks and a drag need on every frame."""
        return self.position.legal_moves()

    def is_column(self, pile: int) -> bool:
        return pile < len(self.position.columns)

    def rect(self, card: Card) -> pygame.Rect:
        return pygame.Rect(self.spots[card][:2], self.frame.card_size)

    def showing(self, card: Card) -> pygame.Rect:
        """The part of the card that is not covered."""
        rect = self.rect(card)
        rect.height = self.spots[card].showing or rect.height
        return rect

    def top(self, pile: int) -> pygame.Rect:
        """The pile's uncovered card, or its empty place."""
        cards = self.piles[pile]
        return self.rect(cards[-1]) if cards else self.slots[pile].copy()

    def card_at(self, point: Point) -> Card | None:
        for slot, cards in zip(self.slots, self.piles, strict=True):
            if slot.left <= point[0] < slot.right:
                for card in reversed(cards):
                    if self.rect(card).collidepoint(point):
                        return card
        return None

    def overlap(self, pile: int, rect: pygame.Rect) -> int:
        area = self.slots[pile].union(self.top(pile))
        if self.is_column(pile):  # a card is often let go just below a column's end
            area.height += self.frame.card_size[1] * 2 // 3
        shared = area.clip(rect)
        return shared.width * shared.height

    def overlap_below(self, pile: int, rect: pygame.Rect) -> int:
        """With a column's whole lane, down to the foot. Grazing its edge does not count."""
        lane = self.slots[pile].copy()
        lane.height = max(0, rect.bottom - lane.top)
        shared = lane.clip(rect)
        return shared.width * shared.height if self.is_column(pile) and shared.w * 3 > rect.w else 0

    def pile_for(self, move: Move) -> int:
        if move.to == HOME:
            return self.frame.foundations[move.card.suit]
        return self.frame.cells[self.cells.index(None)] if move.to == CELL else move.to


def _steps(backs: list[bool], room: float, strip: int, unit: int) -> list[float]:
    """From each card of a column to the next. Face-down cards give way first."""
    hidden = sum(backs)
    covered = max(len(backs) - hidden - 1, 0)
    up, down = strip * WIDEST_FAN, unit * _FACE_DOWN_STEP
    if hidden:
        down = min(down, max(unit * _TIGHTEST_FACE_DOWN_STEP, (room - covered * strip) / hidden))
    if covered:
        up = max(0.0, min(up, (room - hidden * down) / covered))
    return [down if back else up for back in backs]
