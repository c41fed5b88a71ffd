"""Clicks, drags and peeks, by mouse or by finger."""

import math
from typing import NamedTuple

import pygame
from pygame import Vector2

from ....play.haste import DOUBLE_CLICK
from ....rules import Card, Move
from ...context import Context
from ...platform.events import LONG_PRESS, NOWHERE, Hover, Point, Press, Release
from ..frame import place_of
from ..tabletop import Tabletop
from .intents import Click, Intent, SendHome, drop

_WOBBLE, _FINGERS_WOBBLE = 5, 12
_QUICK = 0.3


class _Grip(NamedTuple):
    card: Card | None
    at: Point
    time: float
    wobble: float


class Mouse:
    def __init__(self, context: Context, board: Tabletop) -> None:
        self.pointer = NOWHERE
        self.dragged: Card | None = None
        self.picked: Card | None = None
        """Lifted by one click, until another says where it goes."""
        self._right_down = False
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

    @property
    def peeking(self) -> bool:
        return self._right_down or self._pressed_long()

    def let_go(self) -> None:
        if (self.dragged or self.picked) and self._board.motion.held:
            self._board.settle()
        self._grip, self.dragged, self.picked, self._right_down = None, None, None, False

    def pick_up(self, card: Card) -> bool:
        """Returns whether it has anywhere to go, and so was picked up."""
        layout, unit = self._board.layout, self._board.frame.unit
        if all(move.card != card for move in layout.moves):
            return False
        self.picked = card
        corner = Vector2(layout.rect(card).topleft) + Vector2(0.1, 0.1) * unit
        self._board.hold(layout.position.group(card), corner)
        return True

    def handle(self, event: Hover | Press | Release) -> Intent | None:
        self.pointer = event.at
        if isinstance(event, Press):
            return self._press(event)
        self._drag()
        if isinstance(event, Hover):
            return None
        intent = None
        if event.right or not self._grip:
            self._right_down = False
        else:
            intent = self._release(self._grip)
        if event.finger:
            self.pointer = NOWHERE
        return intent

    def target(self) -> int | None:
        """The pile that would take the drop: a legal one before any other, by overlap."""
        if not self.dragged:
            return self._pile_pointed_at() if self.picked else None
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

    def _pile_pointed_at(self) -> int | None:
        """A column reaches down to the foot of the table."""
        layout, foot = self._board.layout, self._board.frame.columns.bottom
        for pile, slot in enumerate(layout.slots):
            lane = slot.move_to(height=foot - slot.top) if layout.is_column(pile) else slot
            if lane.inflate(2 * layout.frame.margin // 3, 0).collidepoint(self.pointer):
                return pile
        return None

    def _press(self, event: Press) -> Intent | None:
        interrupted = self.dragged or self.picked
        if event.right or self.dragged:
            self.let_go()
        card = self._board.layout.card_at(event.at)
        if not event.right:
            wobble = _FINGERS_WOBBLE if event.finger else _WOBBLE
            self._grip, self._right_down = _Grip(card, event.at, self._context.now, wobble), False
        elif not interrupted:
            self._right_down = card is not None
            return None if card else SendHome()
        return None

    def _pressed_long(self) -> bool:
        grip = self._grip
        idle = not (self.dragged or self.picked)
        return bool(grip and idle and self._context.now - grip.time >= LONG_PRESS)

    def _drag(self) -> None:
        grip = self._grip
        if not grip or not grip.card or (not self.dragged and self._near(grip, grip.wobble)):
            return
        if self.picked and self._place_for(self.picked):
            return  # an unsteady hand is putting the card down
        if group := self._board.position.group(grip.card):
            self.dragged, self.picked = grip.card, None
            self._board.hold(group, self._corner())

    def _release(self, grip: _Grip) -> Intent | None:
        layout, dragged, picked = self._board.layout, self.dragged, self.picked
        shaky = self._context.now - grip.time < _QUICK and self._near(grip, 3 * grip.wobble)
        if dragged and not shaky:
            pile = self.target()
            self.let_go()
            return None if pile is None else drop(layout.position, dragged, pile)
        last, self._last_click, long = self._last_click, grip, self._pressed_long()
        if last and grip.time - last.time < DOUBLE_CLICK and self._near(last, 3 * _WOBBLE):
            self._last_click = self._grip = None
            if not picked:
                self.let_go()
            return None  # the first half of this double-click has done the deed
        self.let_go()
        if picked:
            return self._put_down(picked, grip.card)
        if grip.card and long:
            # A covered card was only being looked at. Any other offers all its places.
            if layout.spots[grip.card].showing is None:
                self.pick_up(grip.card)
            return None
        return Click(grip.card) if grip.card else None

    def _place_for(self, card: Card) -> Move | None:
        """Its legal move to the pile under the pointer."""
        layout, pile = self._board.layout, self._pile_pointed_at()
        move = None if pile is None else drop(layout.position, card, pile)
        return move if move in layout.moves else None

    def _put_down(self, picked: Card, clicked: Card | None) -> Move | None:
        """A click elsewhere takes up the card there if that can move, or else hears why not."""
        layout, pile = self._board.layout, self._pile_pointed_at()
        if move := self._place_for(picked):
            return move
        if pile is None or clicked == picked or (clicked and self.pick_up(clicked)):
            return None
        aimed = clicked or layout.slots[pile].collidepoint(self.pointer)
        return drop(layout.position, picked, pile) if aimed else None

    def _corner(self) -> Vector2:
        assert self._grip and self._grip.card
        start: pygame.Rect = self._board.layout.rect(self._grip.card)
        return Vector2(start.topleft) + self.pointer - self._grip.at

    def _near(self, grip: _Grip, pixels: float) -> bool:
        return math.dist(grip.at, self.pointer) <= pixels * self._context.appearance.density
