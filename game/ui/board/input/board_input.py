"""The mouse and the keyboard together, and the marks that follow from where they point."""

from functools import lru_cache

from ....rules import Card, Move, Position
from ...context import Context
from ...platform.events import NOWHERE, Blur, Hover, Input, Key, Press, Release
from ..frame import place_of
from ..layout import Layout
from ..marks import Marks
from ..tabletop import Tabletop
from .intents import Intent
from .keyboard import Keyboard
from .mouse import Mouse


class BoardInput:
    def __init__(self, context: Context, board: Tabletop) -> None:
        self.mouse = Mouse(context, board)
        self.keyboard = Keyboard(context, board)
        self._context = context
        self._board = board

    @property
    def held(self) -> Card | None:
        """A card that stays in the hand while no button is down."""
        return self.keyboard.held or self.mouse.picked

    def takes(self, key: Key) -> bool:
        return self.keyboard.takes(key) or (key.name == "escape" and self.held is not None)

    def let_go(self) -> None:
        self.mouse.let_go()
        self.keyboard.let_go()

    def handle(self, event: Input) -> Intent | None:
        if isinstance(event, Key):
            self.mouse.let_go()
            return self.keyboard.handle(event)
        if isinstance(event, Press):
            self.keyboard.let_go()
            self.keyboard.shown = False
        if isinstance(event, Hover | Press | Release):
            return self.mouse.handle(event)
        if isinstance(event, Blur):
            self.let_go()
            self.mouse.pointer = NOWHERE
        return None

    def marks(self) -> Marks:
        mouse, keyboard, layout = self.mouse, self.keyboard, self._board.layout
        position = self._board.position
        settings = self._context.settings
        safe, risky = _homeward(position) if settings.show_glow else (frozenset(), frozenset())
        movable = _movable(layout) if settings.show_movable else frozenset()
        marks = Marks(glowing=safe, risky=risky, movable=movable)
        if held := mouse.dragged or self.held:
            legal = [move for move in layout.moves if move.card == held]
            aimed = keyboard.cursor[0] if keyboard.held else mouse.target()
            if aimed is not None and (move := Move(held, place_of(position, aimed))) in legal:
                aimed = layout.pile_for(move)
            return marks._replace(
                destinations=frozenset(map(layout.pile_for, legal)), aimed_at=aimed
            )
        if mouse.peeking:
            marks = marks._replace(peek=mouse.pointed_at)
        elif keyboard.shown:
            marks = marks._replace(cursor=keyboard.cursor)
        card = marks.cursor[1] if marks.cursor else mouse.pointed_at
        if card and settings.show_arrows and not position.is_home(card):
            variant = position.variant
            landings, riders = map(self._in_view, (variant.landings(card), variant.riders(card)))
            marks = marks._replace(landings=landings, riders=riders)
        return marks

    def _in_view(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        board = self._board
        shown = (card for card in cards if board.layout.spots[card].face_up or board.open_cards)
        return tuple(card for card in shown if not board.position.is_home(card))


@lru_cache(maxsize=1)
def _homeward(position: Position) -> tuple[frozenset[Card], frozenset[Card]]:
    """The cards that can go home safely, and those that can at a risk."""
    safe = frozenset(position.can_go_home_safely())
    return safe, frozenset(position.can_go_home()) - safe


@lru_cache(maxsize=1)
def _movable(layout: Layout) -> frozenset[Card]:
    position = layout.position
    heads = {column[0] for column in position.columns if column}
    spaces = {place for place, column in enumerate(position.columns) if not column}
    moves = (move for move in layout.moves if move.card not in heads or move.to not in spaces)
    return frozenset(move.card for move in moves)
