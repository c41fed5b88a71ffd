"""Asks the player for one of some cards."""

from ....play.haste import DOUBLE_CLICK
from ....rules import Card, Suit
from ....text import tr
from ....text.cards import card_name
from ...context import Context
from ...platform.events import Input, Press
from ...widgets.page import WIDTH, Page
from ..routes import ToWhichCard, Transition
from .card_form import CardForm

_TOP, _ROW, _WIDEST = 132, 122, 76


class WhichCard(CardForm):
    def __init__(self, context: Context, route: ToWhichCard) -> None:
        super().__init__(context)
        self._route = route
        self._likely = route.likely
        self._opened = context.now

    def build(self, page: Page) -> None:
        route = self._route
        page.heading(route.question)
        # First, so that a stray Enter names no card.
        self.back_button(page)
        page.panel((24, 78, 912, 546))
        page.text(route.about, (WIDTH / 2, 104), 17, anchor="center", fit=880)
        suits = [sorted(card for card in route.cards if card.suit == suit) for suit in Suit]
        longest = max(map(len, suits))
        pitch = min(_WIDEST + 10, 892 / longest)
        deck, left = page.deck(pitch - 10), (WIDTH - pitch * longest + 10) / 2
        size = deck.width / page.scale, deck.height / page.scale
        for line, cards in enumerate(filter(None, suits)):
            for n, card in enumerate(cards):
                box = left + n * pitch, _TOP + line * _ROW, *size
                self.card_button(page, box, card, deck.face(card))

    def arrange(self) -> None:
        super().arrange()
        if self._likely:
            self.focus_on(card_name(self._likely))
            self._likely = None

    def handle(self, event: Input) -> Transition | None:
        if isinstance(event, Press) and self.context.now - self._opened < DOUBLE_CLICK:
            return None  # the second half of a double-click on the screen before
        return super().handle(event)

    def point(self, card: Card) -> Transition | bool:
        if card in self._route.cards:
            return self._route.answer(card)
        self.context.toast.say(tr("The {card} is not among these cards", card=card))
        self.context.audio.play("refuse")
        return False
