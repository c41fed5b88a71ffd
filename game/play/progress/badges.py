"""The ranks of Rush and of rated puzzles. In the code a rank is a card's, so these are badges."""

from bisect import bisect_right
from typing import NamedTuple

from ...text import Phrase

NAMES = (
    Phrase("Mouse", "the animal"),
    Phrase("Frog"),
    Phrase("Hare"),
    Phrase("Fox"),
    Phrase("Wolf"),
    Phrase("Bear"),
    Phrase("Firebird", "a rank"),
)


class Ladder(NamedTuple):
    needs: tuple[int, ...]
    """What each badge takes. Everyone has the first."""

    def badge(self, figure: int) -> int:
        return bisect_right(self.needs, figure) - 1


RUSH = Ladder((0, 500, 1200, 2500, 4500, 7500, 11_500))
"""By score. From the Hare on, a run without a miss climbs one for each three or four solves."""
RATED = Ladder((0, 800, 1000, 1200, 1450, 1700, 2000))
"""By the highest rating reached, so that a bad day takes none away."""
