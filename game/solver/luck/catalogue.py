"""Deals that careful play wins without a guess, sifted beforehand by assets/makers/deals/."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ...rules import Variant
from ..grading import Grade

_FOLDER = Path(__file__).parents[3] / "assets" / "deals"


def file_of(variant: Variant, grade: Grade) -> Path:
    return _FOLDER / f"{variant.name}-{grade.value}.txt"


@cache
def no_guess_deals(variant: Variant, grade: Grade) -> Sequence[int]:
    """Their numbers, lowest first; none for a game without a catalogue."""
    path = file_of(variant, grade)
    return tuple(map(int, path.read_bytes().split())) if path.exists() else ()
