"""Games that are not offered, with rules bent in every way that a variant allows."""

from game.rules import Building, Variant
from game.rules.variants import RUSSIAN, Dealing
from game.text import Phrase


def bent(name, **rules):
    return Variant(name.lower(), Phrase(name), **rules)


_QUEENSLAND = Dealing.of((0, 5), (1, 5), (2, 5), (3, 4), (4, 4), (5, 4), (6, 4))
RELATIVES = (
    bent("Odessa", dealing=Dealing.of((3, 3), *[(3, 5)] * 5, (3, 3))),
    bent("Queensland", kings_only=False, dealing=_QUEENSLAND),
    bent("Brisbane", building=Building.ANY_SUIT, kings_only=False, dealing=_QUEENSLAND),
    bent("Moosehide", building=Building.OTHER_SUIT),
    bent("Roslin", building=Building.OTHER_COLOUR, steps=(1, -1)),
)
SHORT = {
    4: Dealing.of((0, 3), (1, 3), (2, 4), (3, 4)),
    5: Dealing.of((0, 4), (1, 4), (2, 4), (2, 4), (3, 4)),
    6: Dealing.of((0, 4), (1, 4), (2, 4), (2, 4), (3, 4), (4, 4)),
    7: Dealing.of((0, 4), (1, 4), (2, 4), (2, 4), (3, 4), (4, 4), (4, 4)),
}
"""20, 28, 36 and 44 cards."""


def short(columns, **rules):
    return Variant("short", RUSSIAN.title, dealing=SHORT[columns], **rules)
