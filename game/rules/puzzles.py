"""A puzzle: a position with every card shown, a goal, and usually a limit on moves."""

from enum import Enum
from typing import NamedTuple

from .cards import Card
from .moves import Move
from .notation import parse_card
from .position import Position


class Aim(Enum):
    HOME = "home"
    TURN = "turn"
    SPACE = "space"
    WIN = "win"


class Goal(NamedTuple):
    aim: Aim
    card: Card | None = None
    """The card to send home."""

    @classmethod
    def parse(cls, word: str) -> "Goal":
        """The reverse of `str`."""
        return cls(Aim.HOME, parse_card(word)) if len(word) == 2 else cls(Aim(word))

    def reached(self, start: Position, position: Position) -> bool:
        if self.card:
            return position.is_home(self.card)
        if self.aim is Aim.TURN:
            return sum(position.hidden) < sum(start.hidden)
        if self.aim is Aim.SPACE:
            return position.columns.count(()) > start.columns.count(())
        return position.won

    def __str__(self) -> str:
        return str(self.card or self.aim.value)


class Puzzle(NamedTuple):
    id: str
    start: Position
    goal: Goal
    limit: int | None
    """The fewest moves that reach the goal; None where any number will do."""
    moves: tuple[Move, ...]
    """A solution."""
