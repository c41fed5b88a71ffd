"""A game: its start, its moves and a cursor. Only the session changes one that is in play."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import Enum
from typing import NamedTuple

from ..rules import HOME, Card, Move, Position, Record, Variant, deal
from ..rules.shortcuts import finishing_moves
from .score import Score, Tally


class Win(Enum):
    CLEAN = "clean"
    UNDO = "undo"
    ASSISTED = "assisted"


class Rival(NamedTuple):
    """A friend's result, to be beaten. A puzzle's score is its stars."""

    score: int
    seconds: int


@dataclass(eq=False)
class Game:
    start: Position
    number: int | None
    winnable: bool | None = None
    """What is proved about the deal."""
    open_cards: bool = False
    daily: date | None = None
    grade: str | None = None
    """As it was dealt."""
    rival: Rival | None = None
    rating: str | None = None
    """The grade found for a winnable deal that had none. Shown, it would give that away."""
    attempt: str | None = None
    """Names this attempt in the history. It is given at the player's first move."""
    begun: datetime | None = None
    seconds: float = 0.0
    undos: int = 0
    assisted: bool = False
    head_start: bool = False
    """It began after moves that were made elsewhere, so it counts in no streak or record."""
    win: Win | None = None
    """How it was first won. Nothing done afterwards changes that."""
    cursor: int = 0
    bookmark: int | None = None
    stamp: int = 0
    """When its position last changed. Of two windows' copies, the later one is the game."""
    moves: list[Move] = field(default_factory=list)
    follows: list[bool] = field(default_factory=list)
    """For each move, whether it is one step with the move before."""
    kept_down: set[Card] = field(default_factory=set)
    """Cards that the player took back from home, and that must not return by themselves."""

    def __post_init__(self) -> None:
        self.positions = [self.start]
        self.scores = [Score(been_home=self.start.home)]
        for move in self.moves:
            self._derive(move)

    @classmethod
    def dealt(cls, variant: Variant, number: int) -> "Game":
        return cls(deal(variant, number), number)

    @classmethod
    def of(cls, record: Record) -> "Game":
        """A game at the end of a record."""
        return cls(record.start, record.number).after(record.moves)

    def again(self) -> "Game":
        """A new attempt at the same deal."""
        facts = self.winnable, self.open_cards, self.daily, self.grade, self.rival, self.rating
        return Game(self.start, self.number, *facts)

    def after(self, moves: Sequence[Move]) -> "Game":
        """A new attempt that starts after these moves."""
        count, ahead = len(moves), bool(moves)
        game = replace(self.again(), moves=list(moves), follows=[False] * count, cursor=count)
        game.assisted = game.head_start = ahead
        return game

    def study(self, moves: Sequence[Move], cursor: int) -> "Game":
        """A copy to be looked through without touching this game."""
        return replace(self.after(moves), cursor=cursor, assisted=False)

    @property
    def variant(self) -> Variant:
        return self.start.variant

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def score(self) -> Score:
        return self.scores[self.cursor]

    @property
    def tally(self) -> Tally:
        grade = self.grade or self.rating
        return Tally.of(self.score.points, self.seconds, self.undos, grade, self.assisted)

    @property
    def points(self) -> int:
        return self.tally.total if self.position.won else self.score.points

    @property
    def as_good_as_won(self) -> bool:
        return self.position.won or bool(finishing_moves(self.position))

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def record(self) -> Record:
        return Record(self.start, self.number, tuple(self.moves[: self.cursor]))

    def play(
        self, moves: Sequence[Move], automatic: Sequence[Move] = (), apart: bool = False
    ) -> None:
        """Plays legal moves as one step, or `apart`, as a step each. The automatic ones follow."""
        before = self.position
        del self.moves[self.cursor :], self.follows[self.cursor :]
        del self.positions[self.cursor + 1 :], self.scores[self.cursor + 1 :]
        if self.bookmark is not None and self.bookmark > self.cursor:
            self.bookmark = None
        for index, move in enumerate([*moves, *automatic]):
            self._derive(move)
            self.moves.append(move)
            self.follows.append(index >= (len(moves) if apart else 1))
        self.cursor = len(self.moves)
        self.kept_down |= {move.card for move in moves if before.is_home(move.card)}
        self.kept_down -= {move.card for move in moves if self.position.is_home(move.card)}
        if not self.attempt:
            self.attempt, self.begun = new_attempt()

    def step_before(self) -> int:
        """Where an undo leads."""
        index = max(self.cursor - 1, 0)
        while index and self.follows[index]:
            index -= 1
        return index

    def step_after(self) -> int:
        """Where a redo leads."""
        index = min(self.cursor + 1, len(self.moves))
        while index < len(self.moves) and self.follows[index]:
            index += 1
        return index

    def go_to(self, index: int) -> None:
        if index < self.cursor:
            self.undos += 1
            if self.moves[index].to == HOME:
                self.kept_down.add(self.moves[index].card)
        self.cursor = index

    def _derive(self, move: Move) -> None:
        before = self.positions[-1]
        self.positions.append(before.play(move))
        self.scores.append(self.scores[-1].after(before, move, self.positions[-1]))


def new_attempt() -> tuple[str, datetime]:
    return os.urandom(12).hex(), datetime.now().replace(microsecond=0)
