"""The villains. Each twists one rule, and can show it with a few cards."""

from typing import NamedTuple

from ...rules import Building, Variant
from ...rules.variants import ALASKA, RUSSIAN, YUKON, Dealing
from ...text import Phrase


class Example(NamedTuple):
    cards: str
    onto: str
    """Cards, or `space`, `cell` or `home`."""
    allowed: bool


class Villain(NamedTuple):
    id: str
    name: Phrase
    taunt: Phrase
    twist: Phrase
    rules: Variant
    dealings: dict[int, Dealing]
    """For each act in which the villain may be met."""
    examples: tuple[Example, Example]

    def variant(self, act: int) -> Variant:
        return self.rules._replace(title=self.name, dealing=self.dealings[act], odds=None)


_BENT = RUSSIAN._replace(name="tale")
"""For rules that are none of the games'."""
_FOUR_COLUMNS = Dealing.of((1, 5), (2, 5), (2, 5), (3, 5))
_FIVE_COLUMNS = Dealing.of((1, 5), (2, 5), (2, 5), (3, 5), (4, 4))

_ALL = (
    Villain(
        "leshy",
        Phrase("Leshy"),
        Phrase("In my forest every path leads the other way."),
        Phrase("A card goes on a next higher card of the other colour."),
        YUKON,
        {0: _FOUR_COLUMNS, 1: _FIVE_COLUMNS},
        (Example("9H", "TS", True), Example("9H", "TH", False)),
    ),
    Villain(
        "kikimora",
        Phrase("Kikimora"),
        Phrase("I have tangled your yarn. Which end is which?"),
        Phrase("A card goes on the next higher or the next lower card of its suit."),
        ALASKA,
        {
            0: Dealing.of((0, 2), (1, 4), (2, 4), (2, 5), (3, 5)),
            1: Dealing.of((0, 2), (1, 4), (2, 4), (2, 5), (3, 5), (4, 4)),
        },
        (Example("9H", "TH", True), Example("9H", "8H", True)),
    ),
    Villain(
        "vodyanoy",
        Phrase("Vodyanoy"),
        Phrase("Half of your cards lie at the bottom of my pond."),
        Phrase("More cards lie face down, but any card goes into an empty column."),
        _BENT._replace(kings_only=False),
        {
            0: Dealing.of((2, 4), (3, 4), (3, 4), (5, 3)),
            1: Dealing.of((2, 4), (3, 4), (3, 4), (4, 4), (5, 3)),
        },
        (Example("9H", "space", True), Example("8C QD", "space", True)),
    ),
    Villain(
        "solovei",
        Phrase("Nightingale the Robber"),
        Phrase("One whistle, and a whole column is blown away!"),
        Phrase("There is one column fewer, and a cell that holds one card."),
        _BENT._replace(cells=1),
        {0: _FOUR_COLUMNS, 1: _FIVE_COLUMNS},
        (Example("9H", "cell", True), Example("8C QD", "cell", False)),
    ),
    Villain(
        "likho",
        Phrase("One-Eyed Likho"),
        Phrase("Where I look, kin turns against kin."),
        Phrase("A card goes on a next higher card of any suit but its own."),
        _BENT._replace(building=Building.OTHER_SUIT),
        {
            0: Dealing.of((2, 5), (3, 4), (3, 4), (3, 4)),
            1: Dealing.of((2, 6), (3, 6), (3, 6), (4, 6)),
        },
        (Example("9H", "TD", True), Example("9H", "TH", False)),
    ),
    Villain(
        "yaga",
        Phrase("Baba Yaga"),
        Phrase("Little hut, turn your back! Here all is upside down."),
        Phrase("A card goes on the next lower card of its suit, or into any empty column."),
        _BENT._replace(steps=(-1,), kings_only=False),
        {2: Dealing.of((0, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4), (3, 4))},
        (Example("9H", "8H", True), Example("9H", "TH", False)),
    ),
    Villain(
        "koschei",
        Phrase("Koschei the Deathless"),
        Phrase("Not one coin leaves my hoard. Take all of it, or nothing."),
        Phrase("Only a whole suit goes home, built from the King down. Any card fills a space."),
        _BENT._replace(whole_suits=True, kings_only=False),
        {2: Dealing.of((0, 1), (1, 4), (2, 4), (2, 5), (3, 5), (4, 4), (4, 5))},
        (Example("3S", "home", False), Example("9H", "space", True)),
    ),
    Villain(
        "zmey",
        Phrase("Zmey Gorynych"),
        Phrase("Three heads, three hungers. Which will you feed?"),
        Phrase("A card goes on one of its suit that is one, two or three ranks higher."),
        _BENT._replace(steps=(1, 2, 3)),
        {2: Dealing.of((2, 6), (3, 6), (3, 6), (4, 5), (4, 5))},
        (Example("9H", "QH", True), Example("9H", "KH", False)),
    ),
)
VILLAINS = {villain.id: villain for villain in _ALL}
