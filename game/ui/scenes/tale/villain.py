"""A villain's twist of the rules, shown by example before the first move."""

from functools import partial

from ....play.tale.villains import Example
from ....rules import Suit, parse_card
from ....text import tr
from ...context import Context
from ...widgets.page import Box, Page, row
from ..routes import ToTaleRound, ToVillain
from .wayside import Wayside, shelf, words_within

_CARD = 84


class VillainForm(Wayside):
    def __init__(self, context: Context, route: ToVillain) -> None:
        super().__init__(context, route)
        context.audio.play("villain")

    def build(self, page: Page) -> None:
        villain = self.tale.road.place.villain
        assert villain
        self.surround(page, villain.name(), villain.taunt())
        page.panel((24, 126, 912, 394))
        page.picture(f"villain-{villain.id}", 300, (196, 323))
        words_within(page, villain.twist(), (376, 146, 540, 70), 22)
        for box, example in zip(row((376, 224, 540, 210), 2, 12), villain.examples, strict=True):
            _show(page, box, example)
        begin = partial(ToTaleRound, self.tale)
        page.button((376, 448, 540, 56), tr("Deal the cards"), begin, 21, icon="play", primary=True)
        shelf(page, self.tale)
        self.menu_button(page)


def _show(page: Page, box: Box, example: Example) -> None:
    (x, y, width, height), theme, deck = box, page.theme, page.deck(_CARD)
    middle, colour = x + width / 2, theme.good if example.allowed else theme.bad
    page.plate(box, theme.button, radius=12)
    for place, word in enumerate(example.cards.split()):
        top = y + 16 + place * deck.strip / page.scale
        page.image(deck.face(parse_card(word)), (middle - _CARD - 24, top))
    if example.onto == "home":
        target = deck.slot(Suit.SPADES)
    elif example.onto in ("space", "cell"):
        target = deck.slot(None, "" if example.onto == "space" else example.onto)
    else:
        target = deck.face(parse_card(example.onto))
    page.image(target, (middle + 24, y + 16))
    page.icon("right" if example.allowed else "close", 32, (middle, y + 76), colour)
    verdict = tr("Allowed") if example.allowed else tr("Not allowed")
    page.text(verdict, (middle, y + height - 20), 18, colour, "Bold", "center", width - 16)
    page.describe(box, "")
