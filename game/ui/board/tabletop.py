"""Shows a position, and acts out the moves that led to it. It never changes the game."""

from collections import deque
from collections.abc import Callable, Sequence

import pygame

from ...play.events import Dealt, Event, Exchanged, Jumped, Moved, TurnedOver
from ...play.game import Game
from ...play.score import CARD_HOME
from ...rules import DECK, HOME, Card, Position, Power
from ...rules.cards import KING
from ...text import tr
from ..context import Context
from ..platform.audio import HOME_NOTES
from .effects import PETALS, Effects
from .frame import Frame, extra_cells
from .layers import Layers
from .layout import Layout
from .marks import Marks
from .motion import ARC, STAGGER, TRAVEL, Motion
from .painter import Painter

_DEAL_INTERVAL = 0.014
_SLOWEST_BEAT, _FASTEST_BEAT = 0.25, 0.06


class Tabletop:
    def __init__(self, context: Context, game: Game) -> None:
        self.position, self._start = game.position, game.start
        self.open_cards = game.open_cards
        self.shows_points = False
        self.scenery = ""
        """What lies along the foot of the felt, from the next `arrange`."""
        self.on_landing: Callable[[Moved], None] | None = None
        """Told of each move as it is seen to end."""
        self._context = context
        self.effects = Effects(context.chance)
        self._beats: deque[Moved] = deque()
        self._landings: deque[tuple[float, Moved]] = deque()
        self._time = self._next_beat = self._pace = 0.0
        self._reserve = 0
        self._revealed: tuple[Card, ...] = ()
        self._withheld: frozenset[Power] = frozenset()
        self._arranged_for: object = None
        self._layout: Layout | None = None
        self.arrange()

    @property
    def layout(self) -> Layout:
        """Of the real position. It is made when wanted, since a finish passes dozens at once."""
        self._layout = self._layout or self._lay_out(self.position)
        return self._layout

    @property
    def moving(self) -> bool:
        return bool(self._beats or self._landings or self.effects) or self.motion.moving

    @property
    def acting(self) -> bool:
        """Whether some move has yet to be shown to its end."""
        return bool(self._beats or self._landings)

    def arrange(self) -> bool:
        """Fits the window and the settings as they are now. Returns whether they had changed."""
        appearance = self._context.appearance
        variant, extra = self._start.variant, extra_cells(self._start)
        frame = Frame(appearance.table_size, variant, appearance.left_handed, extra)
        deck, theme = appearance.deck(frame.unit), appearance.theme
        state = (
            appearance.table_size,
            appearance.resizing,
            deck,
            theme,
            self.scenery,
            self.open_cards,
            appearance.left_handed,
            appearance.lively,
            (frame.foundations, frame.cells),
        )
        if state == self._arranged_for:
            return False
        self._arranged_for, self.frame, self.deck = state, frame, deck
        felt = appearance.felt(self.scenery)
        self._painter = Painter(felt, deck, theme, self.open_cards, appearance.lively)
        self._layout = None
        self._drawn = self.layout
        self.motion = Motion(self.layout.spots)
        self._beats.clear()
        return True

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

    def withhold(self, powers: frozenset[Power]) -> None:
        """The mode would refuse these now, so their moves are not marked, aimed at or read out."""
        if powers != self._withheld:
            self._withheld = powers
            self._respace()

    def deal(self) -> None:
        columns = [deque(column) for column in self.position.columns]
        order = [columns[n].popleft() for n in self.position.variant.dealing.order if columns[n]]
        order += [card for column in columns for card in column]  # a layout of the player's own
        if self._context.appearance.lively:
            self.motion.deal(order, pygame.Vector2(self.frame.pack.topleft), _DEAL_INTERVAL)
        self._context.audio.play("deal")

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._perform(event)
        elif isinstance(event, TurnedOver) and not self._beats:
            self._context.audio.play("flip")
        elif isinstance(event, Jumped):
            self._show(event.position)
            self._context.audio.play("place")
        elif isinstance(event, Exchanged):
            self._show(event.position)
            self.motion = Motion(self.layout.spots)
        elif isinstance(event, Dealt):
            self._drop_in(event.position)

    def settle(self) -> None:
        """Sends every card straight to its place, those in the hand too."""
        self._beats.clear()
        self._drawn = self.layout
        self.motion.send(self.layout.spots)

    def hold(self, cards: Sequence[Card], corner: pygame.Vector2) -> None:
        if cards != self.motion.held:
            self.settle()
            self._context.audio.play("pick")
        lift = self.frame.unit * 0.03 * self._context.appearance.lively
        self.motion.hold(cards, corner - (0, lift))

    def step(self, step: float) -> None:
        appearance = self._context.appearance
        self._time += step * appearance.speed
        while self._beats and self._time >= self._next_beat:
            self._play_beat()
        while self._landings and self._time >= self._landings[0][0]:
            self._land(self._landings.popleft()[1])
        self.motion.step(step, appearance.speed, appearance.lively, self.frame.unit)
        self.effects.step(step)

    def paint(self, marks: Marks, blend: float) -> Layers:
        layers = self._painter.paint(self._drawn, self.motion, marks, blend, self.layout)
        homes = (self.frame.slots[pile] for pile in self.frame.foundations)
        layers.high.extend(self.effects.pieces([each.move_to(h=self.deck.strip) for each in homes]))
        return layers

    def paint_bare(self) -> Layers:
        return self._painter.bare(self.layout)

    def _show(self, position: Position) -> None:
        self.position, self._layout = position, None
        self.settle()

    def _drop_in(self, position: Position) -> None:
        """The next puzzle can be read at once: its cards only settle the last few pixels."""
        self.position, self._start, self._layout = position, position, None
        self.arrange()
        fall, layout = round(self.frame.unit * 0.12) * self._context.appearance.lively, self.layout
        self.motion = Motion(
            {
                card: spot._replace(y=spot.y + fall * layout.is_column(spot.pile))
                for card, spot in layout.spots.items()
            }
        )
        self._landings.clear()
        self.settle()
        self.motion.ripple(len(position.columns))

    def _perform(self, beat: Moved) -> None:
        """The moves of one command are acted out in turn, faster and faster."""
        self.position, self._layout = beat.after, None
        if beat.follows:
            self._beats.append(beat)
        else:
            self._beats, self._pace = deque([beat]), _SLOWEST_BEAT
            self._play_beat()

    def _lay_out(self, position: Position) -> Layout:
        revealed = DECK if self.open_cards else self._revealed
        powers = tuple(each for each in position.powers if each not in self._withheld)
        position = position._replace(powers=powers)
        return Layout(self.frame, position, self.deck.strip, revealed, self._reserve)

    def _respace(self) -> None:
        self._layout = None
        if not self._beats and not self.motion.held:
            self.settle()

    def _play_beat(self) -> None:
        beat = self._beats.popleft()
        self._drawn = self._lay_out(beat.after) if self._beats else self.layout
        group = beat.before.group(beat.move.card)
        # A whole suit leaves card by card, the Ace first.
        tossed = (
            group[::-1]
            if beat.move.to == HOME and len(group) > 1 and self._context.appearance.lively
            else ()
        )
        self.motion.send(self._drawn.spots, tossed)
        takes = ARC + STAGGER * (len(tossed) - 1) if tossed else TRAVEL * 0.6
        self._landings.append((self._time + takes, beat))
        self._next_beat = self._time + (takes * 0.7 if tossed else self._pace)
        self._pace = max(_FASTEST_BEAT, self._pace * 0.8)

    def _land(self, beat: Moved) -> None:
        context, unit, (card, to) = self._context, self.frame.unit, beat.move
        finished_suit = to == HOME and card.rank == KING
        note = f"home{1 + (card.rank - 1) * HOME_NOTES // KING}"
        context.audio.play("suit" if finished_suit else note if to == HOME else "place")
        if self.on_landing:
            self.on_landing(beat)
        if not context.appearance.lively:
            return
        rect = self._drawn.rect(card)
        if finished_suit:
            self.effects.burst(rect.center, unit, 30, PETALS, reach=1.5)
        elif to == HOME:
            self.effects.burst(rect.center, unit, 9, ("sparkle",), reach=0.5)
        if beat.score.gained and self.shows_points and len(self._landings) < 2:
            source = beat.before.place_of(card)
            if (
                source is not None
                and source < HOME
                and beat.score.gained > CARD_HOME * len(beat.before.group(card))
            ):
                rect = self._drawn.top(source)  # the card that turned, or the column that emptied
            words = tr("+{points}", points=beat.score.gained)
            at = rect.centerx, rect.bottom - unit * 0.2  # it rises, and stops short of the index
            self.effects.float_up(words, at, unit, context.appearance.theme)
