"""The deals that careful play wins, sifted beforehand as docs/deals.md tells."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path

from ...rules import VARIANTS, Variant, deal
from ...rules.variants import RUSSIAN
from ..grading import Grade, grade_by_play

_FOLDER = Path(__file__).parents[3] / "assets" / "deals"
DAILY = "daily"
WEEK = (Grade.EASY,) * 2 + (Grade.MEDIUM,) * 3 + (Grade.HARD,) * 2
"""The daily deal's grade, from Monday on."""
WEEKS = 160
"""After so many the daily deals come round again."""


def file_of(name: str, grade: Grade) -> Path:
    """The name is a game's, or `DAILY`."""
    return _FOLDER / f"{name}-{grade.value}.txt"


def fair_deals(variant: Variant, grade: Grade) -> Sequence[int]:
    """Their numbers, lowest first; none for a game without a catalogue, or with bent rules."""
    offered = VARIANTS.get(variant.name) == variant
    return _listed(variant.name, grade) if offered and file_of(variant.name, grade).exists() else ()


def no_guess_deals(variant: Variant, grade: Grade) -> Sequence[int]:
    """The fair deals of the one game in which they were also sifted for needing no guess."""
    return fair_deals(variant, grade) if variant == RUSSIAN else ()


def daily_grade(day: date) -> Grade:
    return WEEK[day.weekday()]


def daily_number(day: date) -> int:
    """A no-guess deal of Russian Solitaire that is in no ordinary catalogue."""
    grade, week = daily_grade(day), (day.toordinal() - 1) // len(WEEK) % WEEKS
    return _listed(DAILY, grade)[week * WEEK.count(grade) + WEEK[: day.weekday()].count(grade)]


def grade_of(variant: Variant, number: int) -> Grade:
    """The one grade of a winnable deal. A deal in no catalogue has to be played, which is slow."""
    return listed_grade(variant, number) or grade_by_play(deal(variant, number))


def listed_grade(variant: Variant, number: int) -> Grade | None:
    """The grade under which a catalogue has the deal, the daily one included."""
    for grade in Grade:
        daily = _listed(DAILY, grade) if variant == RUSSIAN else ()
        if number in fair_deals(variant, grade) or number in daily:
            return grade
    return None


@cache
def _listed(name: str, grade: Grade) -> Sequence[int]:
    return tuple(map(int, file_of(name, grade).read_bytes().split()))
