"""Each game's rules in pictures, its honest odds, and advice that holds."""

from typing import NamedTuple

from ....play.wording import game_names, odds_words
from ....rules import VARIANTS, Building, Card, Suit, Variant, parse_card
from ....solver.grading import Grade
from ....solver.luck.catalogue import no_guess_deals
from ....text import tr
from ...actions import Action
from ...context import Context
from ...widgets.page import Box, Page, row
from ..form import Form
from ..routes import ToKeys, ToScoring, ToTutorial

_CARD = 58


class Rule(NamedTuple):
    title: str
    words: str
    cards: str
    onto: str


class HowToPlay(Form):
    def __init__(self, context: Context, variant: Variant | None = None) -> None:
        """A `variant` that is not one of the games is shown alone, and has no odds."""
        super().__init__(context)
        self._variant = variant or VARIANTS[context.settings.variant]

    def build(self, page: Page) -> None:
        variant, theme = self._variant, page.theme
        offered = variant in VARIANTS.values()
        page.heading(tr("How to play"))
        if offered:
            page.choice((24, 72, 912, 38), game_names(), variant.name, self._choose)
        else:
            page.text(variant.title(), (480, 91), 20, theme.text, "Bold", "center", 900)
        rules = rules_of(variant)
        for box, rule in zip(row((24, 120, 912, 296), len(rules), 8), rules, strict=True):
            rule_panel(page, box, rule)
        page.panel((24, 424, 912, 200))
        page.title(tr("Advice"), (42, 446))
        y = 462.0
        for advice in _advice(variant):
            page.picture("berry", 15, (50, y + 11))
            y += page.paragraph(advice, (66, y), 490, 15.5) + 3
        if offered:
            page.title(tr("The odds"), (580, 446))
            page.paragraph(_odds(variant), (580, 462), 340, 15.5)
        tutorial, scoring, keys = row((574, 572, 348, 40), 3, 6)
        page.button(tutorial, tr("Tutorial"), ToTutorial, 16)
        page.button(scoring, tr("Scoring"), ToScoring, 16)
        page.button(keys, Action.KEYS.label, ToKeys, 16)
        self.back_button(page)

    def _choose(self, name: str) -> bool:
        self._variant = VARIANTS[name]
        return True


def rule_panel(page: Page, box: Box, rule: Rule) -> None:
    left, top, width, _ = box
    middle, accent = left + width / 2, page.theme.accent
    page.panel(box)
    page.text(rule.title, (middle, top + 20), 18, accent, "Bold", "center", width - 16)
    _pile(page, rule.cards, middle - _CARD - 15, top + 40)
    _pile(page, rule.onto, middle + 15, top + 40)
    page.icon("right", 22, (middle, top + 84), accent)
    page.paragraph(rule.words, (left + 12, top + 170), width - 22, 15)


def _odds(variant: Variant) -> str:
    if no_guess_deals(variant, Grade.EASY):
        dealt = tr("Easy, Medium and Hard deal only those, sifted to need no guess.")
    else:
        dealt = tr("Unless you choose Any shuffle, you are dealt one of those.")
    return f"{odds_words(variant)} {dealt}"


def _pile(page: Page, pile: str, x: float, y: float) -> None:
    deck = page.deck(_CARD)
    for word in pile.split():
        if word in ("K", "cell", "space"):
            image = deck.slot(None, "" if word == "space" else word)
        elif word == "home":
            image = deck.slot(Suit.SPADES)
        else:
            image = deck.back() if word == "down" else deck.face(parse_card(word))
        page.image(image, (x, y))
        y += 8 if word == "down" else deck.strip / page.scale


def rules_of(variant: Variant) -> list[Rule]:
    def landing(name: str) -> str:
        return str(variant.landings(parse_card(name))[-1])

    group = tr("Any face-up card can move. The cards on it come along, in whatever order.")
    rules = [
        Rule(tr("Building"), _building(variant), "down down 9H", landing("9H")),
        Rule(tr("Move any card"), group, "6C JD 2S", landing("6C")),
    ]
    if variant.kings_only:
        words = tr("Only a King, alone or leading a group, goes into an empty column.")
        rules.append(Rule(tr("Empty columns"), words, "KD 4H", "K"))
    else:
        words = tr("Any card or group goes into an empty column.")
        rules.append(Rule(tr("Empty columns"), words, "7D 4H", "space"))
    rules.append(_foundations(variant))
    if variant.cells:
        words = tr("Each holds one uncovered card.")
        back = tr("A foundation's top card may come back, too.") if variant.take_back else ""
        rules.append(Rule(tr("Cells"), f"{words} {back}", "8D QC", "cell"))
    return rules


def _foundations(variant: Variant) -> Rule:
    home = variant.dealing.ranks_home
    if variant.whole_suits and home:
        words = tr(
            "The rest of a suit goes home only whole, built from the King down. Get all four "
            "home to win."
        )
    elif variant.whole_suits:
        words = tr(
            "A suit goes home only whole, built from King down to Ace. Get all four home to win."
        )
    elif home:
        words = tr("The low cards are home already. Send the rest after them, in suit, to win.")
    else:
        words = tr("Each rises from Ace to King in suit. Get all 52 cards home to win.")
    going = Suit.SPADES.above(home)[-3 if variant.whole_suits else -1 :]
    onto = str(Card.of(home, Suit.SPADES)) if home else "home"
    return Rule(tr("Foundations"), words, " ".join(map(str, going)), onto)


def _building(variant: Variant) -> str:
    upward, round_the_corner = -1 in variant.steps, -12 in variant.steps
    if variant.in_suit and upward and not round_the_corner:
        return tr(
            "A card goes on the next higher or the next lower card of its suit. Ace and King do "
            "not meet."
        )
    if variant.in_suit and round_the_corner and not upward:
        return tr("A card goes on the next higher card of its suit, and a King on its own Ace.")
    downward = {
        Building.SUIT: tr("A card goes on the next higher card of its suit."),
        Building.OTHER_COLOUR: tr("A card goes on a next higher card of the other colour."),
        Building.OTHER_SUIT: tr("A card goes on a next higher card of any other suit."),
        Building.ANY_SUIT: tr("A card goes on any next higher card."),
    }
    sentences = [downward[variant.building]]
    sentences += [tr("A next lower one will do too.")] * upward
    sentences += [tr("A King goes on an Ace likewise.")] * round_the_corner
    return " ".join(sentences)


def _advice(variant: Variant) -> list[str]:
    if variant.whole_suits and variant.in_suit:
        home = tr("A finished suit can always go home: that never hurts.")
    elif not variant.in_suit:
        home = tr("Keep a card until all that could land on it are home.")
    elif len(variant.steps) > 1:
        home = tr("Keep a card while the next higher one may need to land on it.")
    else:
        home = tr("Send cards home at once: in this game it never hurts.")
    return [
        tr("Turn cards over before you tidy, deepest columns first."),
        tr("When a group is in the way, find a place for its bottom card."),
        tr("Know which King will fill a column before you empty it.")
        if variant.kings_only
        else tr("An empty column is precious: pass groups through it, and win it back."),
        tr("Avoid burying a card under a higher one of its own suit."),
        home,
    ]
