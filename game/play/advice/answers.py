"""What the player can ask for, and what comes back."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from ...rules import Card, Move


class Help(Enum):
    HINT = auto()
    VERDICT = auto()
    SHOW = auto()
    SOLUTION = auto()
    """The player has agreed to see it."""


class Offer(Enum):
    """What an answer may suggest doing next."""

    UNDO = auto()
    HINT = auto()
    WHY = auto()
    SHOW = auto()
    RESTART = auto()
    NEW = auto()


class Advice(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    hint: Move | None = None
    plan: tuple[Move, ...] = ()
    """The moves that the hint begins, where the words tell of them."""
    mistake: Move | None = None
    lit: tuple[Card, ...] = ()
    """The cards that it speaks of. Any that are face down are shown."""
    circle: tuple[tuple[Card, Card], ...] = ()
    """Cards that wait, each with the one that it waits for."""
    if_agreed: Help | None = None
    """It is a question, and this is what a yes asks for."""
    helps: bool = True
    solution: tuple[Move, ...] = ()


class Coach(Protocol):
    def answer(self, question: Help, fair: bool, repeats: int) -> Advice | None:
        """About its game as that stands now; None until the solver has answered."""
