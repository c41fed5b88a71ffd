"""Deciding between lines that look about as good, by trying the cards that might turn up.

Each line gets a glance at every card, which is cheap. Then they race: card by card, a short search
corrects the glance, and a line drops out once it is too far behind.
"""

import math
from collections.abc import Callable, Sequence

from ..board import Board
from .judge import CERTAIN, chance
from .lookahead import Line
from .view import turned, unseen_cards

Chance = Callable[[Board], int]

_FIRST_IMPRESSION = 0.2
"""The share of a line's own worth in its chance. The glances have the rest."""
_SEARCH_TRUST, _LUCK_OF_THE_DRAW = 0.75, 4
"""A search errs too. And a few cards say little of the rest, so they count as among four more."""
_OUT_OF_REACH = 0.045 * CERTAIN
"""How far behind a line may be as the race starts. It shrinks to nothing with the last card."""


class _Rival:
    def __init__(self, line: Line, cards: Sequence[int], glance: Chance) -> None:
        self.line = line
        self._glances = {card: glance(turned(line.end, card)) for card in cards}
        mean = sum(self._glances.values()) / len(cards)
        self._shift = _FIRST_IMPRESSION * (chance(line.worth) - mean)
        self.chance = self._at_a_glance = mean + self._shift
        self._surprise = 0.0

    def meet(self, card: int, searched: int, weight: float) -> None:
        self._surprise += searched - self._glances[card] - self._shift
        self.chance = self._at_a_glance + weight * self._surprise


def best_of(
    lines: Sequence[Line], glance: Chance, search: Chance, can_afford: Callable[[int], bool]
) -> Line:
    """`can_afford` tells whether so many more searches fit the budget. A tie goes to the first."""
    # Neighbours in this order differ in suit and rank, so the first few are a fair sample.
    cards = sorted(unseen_cards(lines[0].end), key=lambda card: card * 37 % 61)
    rivals = [_Rival(line, cards, glance) for line in lines]
    for tried, card in enumerate(cards):
        reach = _OUT_OF_REACH * math.sqrt(1 - tried / len(cards))
        lead = max(rival.chance for rival in rivals)
        rivals = [rival for rival in rivals if rival.chance >= lead - reach]
        if len(rivals) < 2:
            break
        searched: list[int] = []
        while len(searched) < len(rivals) and can_afford(len(rivals) - len(searched)):
            searched.append(search(turned(rivals[len(searched)].line.end, card)))
        if len(searched) < len(rivals):  # A card counts for all of them or for none.
            break
        untried = 1 - (tried + 1) / len(cards)
        weight = 1 / ((tried + 1) / _SEARCH_TRUST + _LUCK_OF_THE_DRAW * untried)
        for rival, found in zip(rivals, searched, strict=True):
            rival.meet(card, found, weight)
    return max(rivals, key=lambda rival: rival.chance).line
