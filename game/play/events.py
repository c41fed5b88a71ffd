"""What a session tells its listeners: the board, the sounds, speech and the scene."""

from dataclasses import dataclass

from ..rules import Card, Move, Position
from .advice.answers import Advice
from .score import Score


@dataclass(frozen=True)
class Moved:
    move: Move
    before: Position
    after: Position
    score: Score
    follows: bool
    """It came with the move before, from one command."""


@dataclass(frozen=True)
class TurnedOver:
    card: Card


@dataclass(frozen=True)
class Jumped:
    """To another point of the same game, as by an undo."""

    position: Position


@dataclass(frozen=True)
class Exchanged:
    """Two cards turn out to have lain in each other's places all along, so neither travels."""

    position: Position


@dataclass(frozen=True)
class Dealt:
    """The mode has put its next game on the table."""

    position: Position


@dataclass(frozen=True)
class Refused:
    reason: str


@dataclass(frozen=True)
class Helped:
    advice: Advice


@dataclass(frozen=True)
class Won:
    pass


@dataclass(frozen=True)
class Lost:
    reason: str


Outcome = Won | Lost
Event = Moved | TurnedOver | Jumped | Exchanged | Dealt | Refused | Helped | Won | Lost
