"""A form on which cards are pointed at, or typed as at the table: a rank, then a suit."""

from abc import abstractmethod
from functools import partial

import pygame

from ....rules import Card, Suit
from ....rules.cards import RANK_LETTERS
from ....text.cards import Rank, card_name, rank_name
from ....text.letters import rank_keys, suit_keys
from ...context import Context
from ...platform.events import Input, Key
from ...widgets.cards import CardButton
from ...widgets.page import Box, Page
from ..form import Form
from ..routes import Transition

_RANKS = {letter: n for n, letter in enumerate(RANK_LETTERS.lower(), 1)} | {"1": 1, "0": 10}


class CardForm(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rank = 0

    @abstractmethod
    def point(self, card: Card) -> Transition | bool:
        """True if the page must be built again."""

    def card_button(
        self, page: Page, box: Box, card: Card, image: pygame.Surface, chosen: bool = False
    ) -> None:
        press = partial(self.point, card)
        page.add(CardButton(page.rect(box), card_name(card), image, press, chosen))

    def focus_on(self, label: str) -> None:
        labels = [widget.label for widget in self.group.widgets]
        if label in labels:
            self.group.focus = labels.index(label)

    def claims(self, key: Key) -> bool:
        return self._types(key) or super().claims(key)

    def handle(self, event: Input) -> Transition | None:
        if not isinstance(event, Key):
            return super().handle(event)
        types, rank, self._rank = self._types(event), self._rank, 0
        if rank:
            self.context.toast.hush()
        if not types:
            return super().handle(event)
        if rank and event.name in suit_keys():
            card = Card.of(rank, Suit(suit_keys()[event.name]))
            self.focus_on(card_name(card))
            if (outcome := self.point(card)) is True:
                self.arrange()
            return outcome if isinstance(outcome, Transition) else None
        self._rank = (_RANKS | rank_keys()).get(event.name, 0)
        if self._rank:
            self.context.toast.say(f"{rank_name(Rank(self._rank))}…")
        return None

    def _types(self, key: Key) -> bool:
        if key.ctrl or key.pad:
            return False
        ends = bool(self._rank) and key.name in (*suit_keys(), "escape", "backspace")
        return ends or key.name in _RANKS | rank_keys()
