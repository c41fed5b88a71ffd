"""Playing by keys or gamepad: a cursor over the cards, and finding a card by typing its name."""

from pygame import Vector2

from ....rules import Card, Suit
from ....rules.cards import ACE, RANK_LETTERS
from ....rules.shortcuts import natural_move, why_no_move
from ....text import tr
from ....text.cards import Rank
from ....text.letters import letters, rank_keys, suit_keys
from ...context import Context
from ...platform.devices import Device, device
from ...platform.events import ARROWS, Key
from ..tabletop import Tabletop
from .intents import Click, Intent, Refusal, drop

# A also sends cards home, so the scene sees it first and calls `expect_ace`.
_RANKS = {letter: n for n, letter in enumerate(RANK_LETTERS.lower()[1:], 2)} | {"1": 1, "0": 10}


class Keyboard:
    def __init__(self, context: Context, board: Tabletop) -> None:
        self.shown = device() is Device.GAMEPAD
        self.held: Card | None = None
        self._context = context
        self._board = board
        self._pile = 0
        self._card: Card | None = None
        self._rank, self._quietly = 0, False

    @property
    def typing(self) -> bool:
        """A rank waits for its suit for as long as it takes, since S and H are also help."""
        return bool(self._rank)

    @property
    def awaited(self) -> int:
        """The rank whose suit the player is being asked for, or 0."""
        return 0 if self._quietly else self._rank

    @property
    def prompt(self) -> str | None:
        if not self.awaited:
            return None
        keys = {suit.name.lower(): letters().suits[suit] for suit in Suit}
        return tr(
            "{rank} of…  Type the suit: {clubs}, {diamonds}, {hearts} or {spades}.",
            rank=Rank(self._rank),
            **keys,
        )

    def expect_ace(self, sent_home: bool) -> None:
        """An A that sent cards home was probably meant to, so it asks for no suit."""
        self._rank, self._quietly = ACE, sent_home

    @property
    def cursor(self) -> tuple[int, Card | None]:
        """A pile, and the card in it. The cursor stays with its pile when its card leaves."""
        self._pile = min(self._pile, len(self._board.layout.piles) - 1)  # its pile may be gone
        cards = self._reachable(self._pile)
        on_card = self._card in cards and not self.held
        return self._pile, self._card if on_card else cards[-1] if cards else None

    def takes(self, key: Key) -> bool:
        if key.ctrl or key.chord == "?":
            return False
        if self.typing and key.name in suit_keys():
            return True
        if self.prompt and (len(key.name) == 1 or key.name in ("escape", "backspace")):
            return True
        if key.name == "escape":
            return self.held is not None
        if key.name == "enter":
            return self.shown
        if key.name == "down" and self._at_the_foot():
            return False  # it leads to the buttons
        return key.name in ARROWS or key.name == "space" or key.name in _ranks()

    def let_go(self) -> None:
        if self.held and self._board.motion.held:
            self._board.settle()
        self.held, self._rank = None, 0

    def point_at(self, card: Card) -> None:
        self.shown, self._pile, self._card = True, self._board.layout.spots[card].pile, card
        self._carry()

    def handle(self, key: Key) -> Intent | None:
        ranks = _ranks()
        goes_on = key.name in (*ARROWS, "space", "enter", *ranks) and key.name not in suit_keys()
        if self.typing and not goes_on:
            return self._finish_typing(key)
        self._rank = 0
        if key.name in ranks:
            self._rank, self._quietly = ranks[key.name], False
        elif key.name == "escape":
            held = self.held
            self.let_go()
            if held and key.pad:
                self.point_at(held)
        elif not self.shown:
            self.shown = True
        elif key.name in ARROWS and key.pad and self.held:
            self._next_place(self.held, sum(ARROWS[key.name]))
        elif key.name in ARROWS:
            self._move(*ARROWS[key.name])
        elif not key.repeat:
            return self._use(key)
        return None

    def _at_the_foot(self) -> bool:
        if not self.shown or self.held or self.typing:
            return False
        (pile, card), layout = self.cursor, self._board.layout
        if layout.is_column(pile):
            return card is None or card == layout.piles[pile][-1]
        return pile in layout.frame.foundations[2:]

    def _use(self, key: Key) -> Intent | None:
        position, held, card = self._board.position, self.held, self.cursor[1]
        if held:
            self.let_go()
            self._card = None
            return drop(position, held, self._pile)
        if not card:
            return None
        if key.name == "enter":
            return Click(card, by_key=True)
        if not (self._places(card) if key.pad else position.group(card)):
            return Refusal(why_no_move(position, card))
        self.held = card
        if key.pad:  # a direction pad is slow, so the card goes straight to where it can lie
            move = natural_move(position, card)
            self._pile = self._board.layout.pile_for(move) if move else self._places(card)[0]
        self._carry()
        return None

    def _places(self, card: Card) -> list[int]:
        """From left to right."""
        layout = self._board.layout
        piles = {layout.pile_for(move) for move in layout.moves if move.card == card}
        return sorted(piles, key=lambda pile: layout.slots[pile].left)

    def _next_place(self, card: Card, step: int) -> None:
        if places := self._places(card):
            after = places.index(self._pile) + step if self._pile in places else 0
            self._pile = places[after % len(places)]
            self._carry()

    def _move(self, across: int, down: int) -> None:
        count, card = len(self._board.layout.piles), self.cursor[1]
        homes, first_cell = self._board.frame.foundations, self._board.frame.cells.start
        if across:
            self._pile, self._card = (self._pile + across) % count, None
        elif self._pile >= first_cell:
            self._pile = first_cell + (self._pile - first_cell + down) % (count - first_cell)
        elif self._pile in homes:  # the foundations lie two by two
            self._pile = homes[homes.index(self._pile) - 2]
        elif card:
            cards = self._reachable(self._pile)
            self._card = cards[(cards.index(card) + down) % len(cards)]
        self._carry()

    def _finish_typing(self, key: Key) -> Intent | None:
        rank, self._rank = self._rank, 0
        self._context.toast.hush()
        if key.name not in suit_keys():
            return None
        card, layout = Card.of(rank, Suit(suit_keys()[key.name])), self._board.layout
        spot = layout.spots[card]
        if not spot.face_up and not self._board.open_cards:
            return Refusal(tr("The {card} is face down", card=card))
        self.point_at(card)
        return None

    def _carry(self) -> None:
        if self.held:
            layout, unit = self._board.layout, self._board.frame.unit
            corner = Vector2(layout.top(self.cursor[0]).topleft) + Vector2(0.1, 0.45) * unit
            if layout.spots[self.held].pile == self._pile:
                corner = Vector2(layout.rect(self.held).topleft) + Vector2(0.14, 0.1) * unit
            self._board.hold(layout.position.group(self.held), corner)

    def _reachable(self, pile: int) -> tuple[Card, ...]:
        cards, position = self._board.layout.piles[pile], self._board.position
        if not self._board.layout.is_column(pile):
            return cards[-1:]
        return cards if self._board.open_cards else cards[position.hidden[pile] :]


def _ranks() -> dict[str, int]:
    return _RANKS | rank_keys()
