"""The games that the hints are tried on: those we offer, and some that nobody has fitted."""

import random
from functools import cache
from itertools import accumulate, count

import pytest

from game.rules import VARIANTS, Building, Position, Variant, deal
from game.rules.variants import UKRAINIAN
from game.solver import solve
from game.solver.grading import find_winnable
from game.solver.hints import autoplay
from game.text import Phrase

UNFITTED = {
    "moosehide": Variant("moosehide", Phrase("Moosehide"), Building.OTHER_SUIT),
    "roomy": UKRAINIAN._replace(name="roomy", building=Building.OTHER_COLOUR, cells=3),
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


@cache
def endings(variant):
    """The positions of a well-played game, which random moves never come to."""
    start = deal(variant, find_winnable(variant, count(100_000)) if is_offered(variant) else 47)
    moves = solve(start).moves if is_offered(variant) else autoplay(start)
    return list(accumulate(moves, Position.play, initial=start))


def is_offered(variant):
    return variant.name in VARIANTS
