"""The games that the hints are tried on: those we offer, and some that nobody has fitted."""

import random

import pytest

from game.rules import VARIANTS, Variant, deal
from game.rules.variants import UKRAINIAN

UNFITTED = {
    "moosehide": Variant("moosehide", "Moosehide", 0.9, in_suit=False, any_other_suit=True),
    "roomy": UKRAINIAN._replace(name="roomy", in_suit=False, cells=3),
}
ALL = VARIANTS | UNFITTED
each_game = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
any_game = pytest.mark.parametrize("variant", ALL.values(), ids=ALL)


def wanderings(variant, deals=10):
    source = random.Random(1)
    for number in range(100_000, 100_000 + deals):
        position = deal(variant, number)
        for _ in range(50):
            yield position
            if not (moves := position.legal_moves()):
                break
            position = position.play(source.choice(moves))
