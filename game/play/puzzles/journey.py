"""The Journey: ten chapters of fourteen levels, each chapter about one technique."""

from functools import cache
from typing import NamedTuple

from ...rules.puzzles import Puzzle
from ...text import Phrase
from .collection import collection, parse_puzzle


class Chapter(NamedTuple):
    id: str
    """Its number, from "1", as in the ids of its levels."""
    title: Phrase
    lesson: Phrase
    levels: tuple[Puzzle, ...]


TITLES = (
    Phrase("The Village"),
    Phrase("The Birch Wood"),
    Phrase("The River Mill"),
    Phrase("The Fair"),
    Phrase("The Hut on Hen's Legs"),
    Phrase("The Lake of Swans"),
    Phrase("The Frost Forest"),
    Phrase("The Copper Mountain"),
    Phrase("The Firebird's Garden"),
    Phrase("The Tsar's Palace"),
)
LESSONS = (
    Phrase("A card goes on the next higher card of its suit, and takes along all that lies on it."),
    Phrase("When the card you want to land on is buried, first carry away the card right on it."),
    Phrase("When two moves are open, play first the one that the other would spoil."),
    Phrase("A card cannot land on one that it carries, so split the pile to dig down through it."),
    Phrase("An empty column takes only one King, so look at what each King would uncover."),
    Phrase("In Yukon a card fits on two twins, so it can hop from one to free it for another use."),
    Phrase("Park a blocker in a cell, and when the cells are full, find a way to empty one."),
    Phrase("In Alaska a card goes on either neighbour in its suit, so look up as well as down."),
    Phrase("In Ukrainian Solitaire any card may take an empty column, so spend each one well."),
    Phrase("Sometimes you must pile more cards on the very card that you want to free."),
)
ENDGAMES = 2
"""The last levels of each chapter, which must be won. The very last is its finale."""
LEVEL_IDS = tuple(
    tuple(f"{chapter}-{number:02}" for number in range(1, 13 + ENDGAMES))
    for chapter in range(1, len(TITLES) + 1)
)
"""By chapter. Like the titles and lessons, these cost no reading of the levels."""


@cache
def chapters() -> tuple[Chapter, ...]:
    return tuple(
        Chapter(str(number), title, lesson, tuple(map(_level, ids)))
        for number, (title, lesson, ids) in enumerate(
            zip(TITLES, LESSONS, LEVEL_IDS, strict=True), 1
        )
    )


def level(id: str) -> Puzzle | None:
    return _level(id) if any(id in ids for ids in LEVEL_IDS) else None


def is_endgame(id: str) -> bool:
    return any(id in ids[-ENDGAMES:] for ids in LEVEL_IDS)


def _level(id: str) -> Puzzle:
    return parse_puzzle(collection("endgames" if is_endgame(id) else "journey")[id][0])
