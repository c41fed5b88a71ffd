"""Clicks, drags and peeks."""

import math
from typing import NamedTuple

import pygame
from pygame import Vector2

from ....rules import Card, Move
from ...context import Context
from ...platform.events import NOWHERE, Hover, Point, Press, Release
from ..frame import place_of
from ..tabletop import Tabletop
from .intents import Click, Intent, SendHome, drop

_WOBBLE = 5
DOUBLE_CLICK = 0.4
_QUICK = 0.3


class _Grip(NamedTuple):
    card: Card
    at: Point
    time: float


class Mouse:
    def __init__(self, context: Context, board: Tabletop) -> None:
        self.pointer = NOWHERE
        self.dragged: Card | None = None
        self.peeking = False
        self._context = context
        self._board = board
        self._grip: _Grip | None = None
        self._last_click: _Grip | None = None

    @property
    def pointed_at(self) -> Card | None:
        """The card under the pointer, if the player can see what it is."""
        layout = self._board.layout
        card = layout.card_at(self.pointer)
        return card if card and (layout.spots[card].face_up or self._board.open_cards) else None

    def let_go(self) -> None:
        if self.dragged and self._board.motion.held:
            self._board.settle()
        self._grip, self.dragged, self.peeking = None, None, False

    def handle(self, event: Hover | Press | Release) -> Intent | None:
        self.pointer = event.at
        if isinstance(event, Press):
            return self._press(event)
        self._drag()
        if isinstance(event, Hover):
            return None
        intent = None if event.right else self._release()
        self.let_go()
        return intent

    def target(self) -> int | None:
        """The pile that would take the drop: a legal one before any other, by overlap."""
        if not self.dragged:
            return None
        layout = self._board.layout
        rect, start = layout.rect(self.dragged), layout.rect(self.dragged)
        x, y = self._corner()
        rect.topleft = round(x), round(y)
        if abs(rect.x - start.x) < rect.width / 4 and abs(rect.y - start.y) < rect.height / 4:
            return None  # put back where it was
        ranked = []
        for pile, slot in enumerate(layout.slots):
            if abs(slot.left - rect.left) >= rect.width:
                continue
            near, below = layout.overlap(pile, rect), layout.overlap_below(pile, rect)
            move = Move(self.dragged, place_of(layout.position, pile))
            legal = (near or below) and move in layout.moves
            if legal or near:  # the bare felt below a column that refuses it is no attempt
                ranked.append((bool(legal), max(near, below) if legal else near, pile))
        return max(ranked)[2] if ranked else None

    def _press(self, event: Press) -> Intent | None:
        interrupted = self.dragged
        self.let_go()
        card = self._board.layout.card_at(event.at)
        if not event.right:
            self._grip = _Grip(card, event.at, self._context.now) if card else None
        elif not interrupted:
            self.peeking = card is not None
            return None if card else SendHome()
        return None

    def _drag(self) -> None:
        if not self._grip or (not self.dragged and self._near(self._grip, _WOBBLE)):
            return
        if group := self._board.position.group(self._grip.card):
            self.dragged = self._grip.card
            self._board.hold(group, self._corner())

    def _release(self) -> Intent | None:
        grip, position, now = self._grip, self._board.position, self._context.now
        if not grip:
            return None
        shaky = now - grip.time < _QUICK and self._near(grip, 3 * _WOBBLE)
        if self.dragged and not shaky:
            pile = self.target()
            return None if pile is None else drop(position, grip.card, pile)
        last, self._last_click = self._last_click, grip
        if last and grip.time - last.time < DOUBLE_CLICK and self._near(last, 3 * _WOBBLE):
            self._last_click = None
            return None  # the first half of this double-click has made the move
        return Click(grip.card)

    def _corner(self) -> Vector2:
        assert self._grip
        start: pygame.Rect = self._board.layout.rect(self._grip.card)
        return Vector2(start.topleft) + self.pointer - self._grip.at

    def _near(self, grip: _Grip, pixels: float) -> bool:
        return math.dist(grip.at, self.pointer) <= pixels * self._context.appearance.density
