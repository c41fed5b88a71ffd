"""Seeded random variants and small positions of them, for the tests that hold code to the rules."""

from game.rules import DECK, VARIANTS, Building, Position, Power
from game.rules.variants import Dealing

CHOICES = {
    "building": list(Building),
    "cells": [0, 1, 2, 3],
    "take_back": [True, False],
    "steps": [(1,), (-1,), (1, -1), (1, -12), (2,), (1, 2), (0, 1), (1, -1, 12, -12)],
    "kings_only": [True, False],
    "whole_suits": [True, False],
    "dealing": [
        Dealing.of((0, 2), (1, 4), (2, 4), (3, 4)),
        Dealing.of((0, 4), (1, 4), (2, 4), (2, 4), (3, 4)),
        Dealing.of((0, 4), (1, 4), (2, 4), (3, 4), (3, 4), (3, 4)),
        Dealing(),
    ],
}


def random_variant(source):
    """A known game with a few rules changed, since mistakes hide at the edge of a scope."""
    fields = source.sample(list(CHOICES), source.choice([0, 0, 0, 1, 1, 2, 3, len(CHOICES)]))
    changes = {field: source.choice(CHOICES[field]) for field in (*fields, "dealing")}
    return source.choice(list(VARIANTS.values()))._replace(name="random", **changes)


def random_position(source, powers=True):
    """Three or four cards a column, some moves into a game. One in three began with powers."""
    variant = random_variant(source)
    sizes = 3 * variant.columns, 4 * variant.columns
    position = endgame(variant, source, sizes, shown=source.choice([1, 2, 3]))
    if powers and source.random() < 1 / 3:
        position = position._replace(
            powers=tuple(source.choices(list(Power), k=source.randint(1, 3)))
        )
    return wander(position, source.randrange(8), source)


def endgame(variant, source, sizes, shown=5):
    """Few cards, dealt so that columns and cells are scarce. A column shows up to `shown`."""
    home = [13] * 4
    count = source.randint(*sizes)
    at_once = source.choice([13, 13, 7, 5]) if variant.whole_suits else 1
    for _ in range(max(1, round(count / at_once))):
        suit = source.choice([suit for suit in range(4) if home[suit]] or [0])
        home[suit] = max(0, home[suit] - at_once)
    cards = [card for card in DECK if card.rank > home[card.suit]]
    # High cards tend to lie on top, or nearly every position would be an easy win.
    spread = source.choice([5, 15, 60])
    cards.sort(key=lambda card: card.rank + spread * source.random())
    cells = tuple(cards.pop() if source.random() < 0.6 else None for _ in range(variant.cells))
    width = variant.columns - source.choice([2, 1, 0, 0, 0, 0])
    columns = [[] for _ in range(variant.columns)]
    for count, card in enumerate(cards):
        columns[count if count < width else source.randrange(width)].append(card)
    hidden = tuple(max(0, len(column) - source.randint(1, shown)) for column in columns)
    return Position(variant, tuple(map(tuple, columns)), hidden, tuple(home), cells)


def wander(position, steps, source):
    for _ in range(steps):
        if moves := position.legal_moves():
            position = position.play(source.choice(moves))
    return position
