"""Shows a position, and acts out the moves that led to it. It never changes the game."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from ...play.game import Game
from ...play.score import Score
from ...rules import DECK, HOME, Card, Move, Position
from ...rules.cards import KING
from ..art.shapes import draw_plate
from ..context import Context
from ..platform.audio import HOME_NOTES
from .effects import PETALS, Effects
from .frame import Frame
from .layout import Layout
from .marks import Marks
from .motion import TRAVEL, Motion
from .painter import Layers, Painter

_DEAL_INTERVAL = 0.014
_SLOWEST_BEAT, _FASTEST_BEAT = 0.25, 0.06


class _Beat(NamedTuple):
    move: Move
    position: Position
    score: Score
    turns_over: bool


class Board:
    def __init__(self, context: Context, position: Position, open_cards: bool = False) -> None:
        self.position = position
        self.open_cards = open_cards
        self._context = context
        self._effects = Effects(context.chance)
        self._beats: deque[_Beat] = deque()
        self._landings: deque[tuple[float, _Beat]] = deque()
        self._time = self._next_beat = self._pace = 0.0
        self._reserve = 0
        self._revealed: tuple[Card, ...] = ()
        self._arranged_for: object = None
        self.arrange()

    @property
    def moving(self) -> bool:
        return bool(self._beats or self._landings or self._effects) or self.motion.moving

    @property
    def acting(self) -> bool:
        """Whether some move has yet to be shown to its end."""
        return bool(self._beats or self._landings)

    def arrange(self) -> None:
        """Fits the window and the settings as they are now."""
        look = self._context.look
        frame = Frame(look.size, self.position.variant, look.left_handed)
        deck, theme = look.deck(frame.unit), look.theme
        state = look.size, deck, theme, look.left_handed, look.lively
        if state == self._arranged_for:
            return
        self._arranged_for, self.frame, self.deck = state, frame, deck
        table = look.felt().copy()
        fill, edge = (*theme.panel, 205), (*theme.panel_edge, 200)
        table.blit(draw_plate(frame.sidebar.size, frame.unit * 0.12, fill, edge), frame.sidebar)
        self._painter = Painter(table, deck, theme, self.open_cards, look.lively)
        self.layout = self._drawn = self._lay_out(self.position)
        self.motion = Motion(self.layout.spots)
        self._beats.clear()

    def leave_room(self, reserve: int) -> None:
        """Keeps the columns clear of this many pixels at the foot of the window."""
        if reserve != self._reserve:
            self._reserve = reserve
            self._respace()

    def reveal(self, cards: tuple[Card, ...]) -> None:
        """Makes room to read these cards, if they are face down."""
        if cards != self._revealed:
            self._revealed = cards
            self._respace()

    def deal(self) -> None:
        columns = [deque(column) for column in self.position.columns]
        order = [columns[n].popleft() for n in self.position.variant.dealing.order if columns[n]]
        order += [card for column in columns for card in column]  # a layout of the player's own
        if self._context.look.lively:
            self.motion.deal(order, pygame.Vector2(self.frame.pack.topleft), _DEAL_INTERVAL)
        self._context.audio.play("deal")

    def show(self, position: Position) -> None:
        self.position, self.layout = position, self._lay_out(position)
        self.settle()

    def settle(self) -> None:
        """Sends every card straight to its place, those in the hand too."""
        self._beats.clear()
        self._drawn = self.layout
        self.motion.send(self.layout.spots)

    def perform(self, game: Game, first: int) -> None:
        """Acts out the game's moves from `first` to its cursor, faster and faster."""
        self.position, self.layout = game.position, self._lay_out(game.position)
        positions = game.positions
        self._beats = deque(
            _Beat(game.moves[n - 1], now, game.scores[n], now.hidden != positions[n - 1].hidden)
            for n, now in enumerate(positions[first + 1 : game.cursor + 1], first + 1)
        )
        self._pace = _SLOWEST_BEAT
        self._play_beat()

    def hold(self, cards: Sequence[Card], corner: pygame.Vector2) -> None:
        if cards != self.motion.held:
            self.settle()
            self._context.audio.play("pick")
        lift = self.frame.unit * 0.03 * self._context.look.lively
        self.motion.hold(cards, corner - (0, lift))

    def step(self, step: float) -> None:
        look = self._context.look
        self._time += step * look.speed
        while self._beats and self._time >= self._next_beat:
            self._play_beat()
        while self._landings and self._time >= self._landings[0][0]:
            self._land(self._landings.popleft()[1])
        self.motion.step(step, look.speed, look.lively, self.frame.unit)
        self._effects.step(step)

    def paint(self, marks: Marks, blend: float) -> Layers:
        # Marks are about the real position, which the cards may not have reached.
        marks = Marks() if self._beats else marks
        layers = self._painter.paint(self._drawn, self.motion, marks, blend)
        layers.high.extend(self._effects.pieces())
        return layers

    def _lay_out(self, position: Position) -> Layout:
        revealed = DECK if self.open_cards else self._revealed
        return Layout(self.frame, position, self.deck.strip, revealed, self._reserve)

    def _respace(self) -> None:
        self.layout = self._lay_out(self.position)
        if not self._beats and not self.motion.held:
            self.settle()

    def _play_beat(self) -> None:
        beat = self._beats.popleft()
        self._drawn = self._lay_out(beat.position) if self._beats else self.layout
        self.motion.send(self._drawn.spots)
        self._landings.append((self._time + TRAVEL * 0.6, beat))
        self._next_beat = self._time + self._pace
        self._pace = max(_FASTEST_BEAT, self._pace * 0.8)
        if beat.turns_over:
            self._context.audio.play("flip")

    def _land(self, beat: _Beat) -> None:
        context, unit, (card, to) = self._context, self.frame.unit, beat.move
        finished_suit = to == HOME and card.rank == KING
        note = f"home{max(1, min(beat.score.chain, HOME_NOTES))}"
        context.audio.play("suit" if finished_suit else note if to == HOME else "place")
        if not context.look.lively:
            return
        rect = self._drawn.rect(card)
        if finished_suit:
            self._effects.burst(rect.center, unit, 30, PETALS, reach=1.5)
        elif to == HOME:
            self._effects.burst(rect.center, unit, 9, ("sparkle",), reach=0.5)
        if beat.score.gained and context.settings.show_score and len(self._landings) < 2:
            chain = f"  ×{beat.score.multiplier}" if beat.score.multiplier > 1 else ""
            at = rect.centerx, rect.centery + unit * 0.2
            self._effects.float_up(f"+{beat.score.gained}{chain}", at, unit, context.look.theme)
