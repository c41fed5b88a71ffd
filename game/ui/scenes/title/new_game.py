"""Choosing the game, and the kind of deal."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ....play.settings import ANY_SHUFFLE, ANY_WINNABLE
from ....play.wording import building_words, deal_kinds, game_names, odds_words
from ....rules import VARIANTS, Variant, parse_card
from ....solver.grading import Grade
from ....solver.luck.catalogue import no_guess_deals
from ....text import Phrase, tr
from ...actions import Action
from ...widgets.page import Box, Page, row
from ..form import Form
from ..opening import chosen_deal
from ..routes import ToDealNumber, ToEntering, Transition

_FAIR = {
    "easy": Phrase("Winnable, and careful play nearly always wins it. A little thought is enough."),
    "medium": Phrase("Winnable, and careful play nearly always wins it. It has a trap or two."),
    "hard": Phrase("Winnable, and careful play nearly always wins it. It takes real planning."),
}
_NO_GUESS = {
    "easy": Phrase("Winnable, and sifted to need no guess. A little thought is enough."),
    "medium": Phrase("Winnable, and sifted to need no guess. It has a trap or two."),
    "hard": Phrase("Winnable, and sifted to need no guess. It takes real planning."),
}


class NewGame(Form):
    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        others = {Action.BY_NUMBER: ToDealNumber, Action.ENTER: ToEntering}
        return {**super().actions(), Action.NEW: self._deal, **others}

    def build(self, page: Page) -> None:
        settings, theme = self.context.settings, page.theme
        variant = VARIANTS[settings.variant]
        page.heading(tr("New game"))
        page.panel((24, 78, 912, 546))
        page.button(
            (330, 544, 300, 60), tr("Deal the cards"), self._deal, 22, icon="new", primary=True
        )
        area = (40, 226, 880, 68)
        games = page.choice(area, game_names(), variant.name, self._choose_game, 18)
        for button, box, each in zip(games, row(area, len(games)), VARIANTS.values(), strict=True):
            button.caption = building_words(each)
            _sample(page, each, box)
        page.picture("flourish", 30, (480, 346))
        page.choice((100, 398, 760, 46), deal_kinds(), settings.deals, self._choose_deals, 17)
        page.text(
            _about(variant, settings.deals), (480, 470), 16, theme.muted, anchor="center", fit=860
        )
        flip = partial(self.change, open_cards=not settings.open_cards)
        tip = tr("Face-down cards show, dimmed: a game of pure planning")
        page.switch((56, 554, 250, 40), tr("Open cards"), settings.open_cards, flip, tip)
        page.action((670, 520, 234, 40), Action.BY_NUMBER, ToDealNumber)
        tip = tr("For hints in a game from another site, or from real cards")
        page.action((670, 568, 234, 40), Action.ENTER, ToEntering).tip = tip
        self.back_button(page)

    def _choose_game(self, name: str) -> bool:
        return self.change(variant=name)

    def _choose_deals(self, deals: str) -> bool:
        return self.change(deals=deals)

    def _deal(self) -> Transition:
        self.change(newcomer=False)
        return chosen_deal(self.context, VARIANTS[self.context.settings.variant])


def _about(variant: Variant, deals: str) -> str:
    if deals == ANY_SHUFFLE:
        return " ".join((tr("Unchecked: it may be impossible to win."), odds_words(variant)))
    if deals == ANY_WINNABLE:
        return tr("Proved winnable, of any difficulty. It may come down to a guess.")
    return (_NO_GUESS if no_guess_deals(variant, Grade(deals)) else _FAIR)[deals]()


def _sample(page: Page, variant: Variant, box: Box) -> None:
    """Three cards that build as the game does, and any cell."""
    cards = [parse_card("2S" if variant.whole_suits else "KH" if variant.in_suit else "KC")]
    cards[0] = (
        parse_card("9D") if -1 in variant.steps else parse_card("KS") if variant.cells else cards[0]
    )
    while len(cards) < 3:
        cards.append(variant.riders(cards[-1])[-1])
    deck, x = page.deck(58), box[0] + box[2] / 2 - 29 - 33 * bool(variant.cells)
    for depth, card in enumerate(cards):
        page.image(deck.face(card), (x, 96 + depth * 19))
    if variant.cells:
        page.image(deck.slot(None, "cell"), (x + 66, 134))
