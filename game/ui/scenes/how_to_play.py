"""Each game's rules in pictures, its honest odds, and advice that holds."""

from functools import partial

from ...play.wording import GAME_TITLES, odds_words
from ...rules import VARIANTS, Card, Suit, Variant, parse_card
from ..context import Context
from ..widgets.page import Page, row
from .form import Form
from .scene import Open

_CARD = 62
_ADVICE = (
    "Turn cards over before you tidy, deepest columns first.",
    "When a group is in the way, find a place for its bottom card.",
    "Know which King will fill a column before you empty it.",
    "Avoid burying a card under a higher one of its own suit.",
)


class HowToPlay(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._name = context.settings.variant

    def build(self, page: Page) -> None:
        variant, theme = VARIANTS[self._name], page.theme
        page.heading("How to play")
        page.choice((210, 76, 540, 40), GAME_TITLES, self._name, self._choose, 17)
        rules = _rules(variant)
        for box, (title, words, cards, onto) in zip(
            row((24, 130, 912, 290), len(rules), 10), rules, strict=True
        ):
            page.panel(box)
            middle = box[0] + box[2] / 2
            page.text(title, (middle, 152), 18, theme.accent, "Bold", "center", box[2] - 16)
            self._pile(page, cards, middle - _CARD - 16)
            self._pile(page, onto, middle + 16)
            page.icon("right", 22, (middle, 222), theme.accent)
            page.paragraph(words, (box[0] + 13, 314), box[2] - 24, 14.5)
        page.panel((24, 430, 912, 186))
        page.text("Advice", (42, 454), 18, theme.accent, "Bold")
        home = (
            "Send cards home at once: in suit, it never hurts."
            if variant.in_suit
            else "Keep a card until both that could land on it are home."
        )
        for line, advice in enumerate((*_ADVICE, home)):
            page.picture("berry", 15, (50, 484 + line * 26))
            page.text(advice, (66, 484 + line * 26), 16)
        page.text("The odds", (560, 454), 18, theme.accent, "Bold")
        odds = (
            f"With every card known, {odds_words(variant)}. "
            "Unless you choose Any shuffle, you are dealt one of those."
        )
        page.paragraph(odds, (560, 473), 356)
        tutorial, keys = row((560, 560, 358, 42), 2)
        page.button(tutorial, "Tutorial", partial(Open, "tutorial"), icon="learn")
        page.button(keys, "Keys", partial(Open, "keys", over=True), icon="help")
        self.back_button(page)

    def _choose(self, name: str) -> bool:
        self._name = name
        return True

    def _pile(self, page: Page, pile: str, x: float) -> None:
        deck, y = page.deck(_CARD), 174
        for word in pile.split():
            if word in ("K", "cell", "home"):
                image = deck.slot(Suit.SPADES) if word == "home" else deck.slot(None, word)
            else:
                image = deck.back() if word == "down" else deck.face(parse_card(word))
            page.image(image, (x, y))
            y += 8 if word == "down" else 21


def _rules(variant: Variant) -> list[tuple[str, str, str, str]]:
    """A title, its words, the cards that move, and where they go."""

    def landing(name: str) -> Card:
        return variant.landings(parse_card(name))[0]

    fits = "of its suit" if variant.in_suit else "of the other colour"
    build = f"A card goes on the next higher card {fits}. Uncovered cards turn over."
    group = "Any face-up card can move. The cards on it come along, in whatever order."
    kings = "Only a King, alone or leading a group, goes into an empty column."
    home = "Each rises from Ace to King in suit. Get all 52 cards home to win."
    cells = "Each holds one uncovered card. A foundation's top card may come back, too."
    return [
        ("Build down", build, "down down 9H", str(landing("9H"))),
        ("Move any card", group, "6C JD 2S", str(landing("6C"))),
        ("Kings", kings, "KD 4H", "K"),
        ("Foundations", home, "AS", "home"),
        *[("Cells", cells, "8D QC", "cell")] * bool(variant.cells),
    ]
