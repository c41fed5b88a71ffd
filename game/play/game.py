"""One game in progress: a deal, its moves and a cursor."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import Enum

from ..rules import HOME, Card, Move, Position, Record, Variant, deal
from ..rules.shortcuts import finishing_moves, safe_moves_home
from .score import Score, time_bonus


class Win(Enum):
    CLEAN = "clean"
    UNDO = "undo"
    ASSISTED = "assisted"


@dataclass(eq=False)
class Game:
    start: Position
    number: int | None
    winnable: bool | None = None
    """What is proved about the deal."""
    open_cards: bool = False
    daily: date | None = None
    grade: str | None = None
    attempt: str | None = None
    """Names this attempt in the history. It is given at the player's first move."""
    begun: datetime | None = None
    seconds: float = 0.0
    undone: bool = False
    assisted: bool = False
    head_start: bool = False
    """Some of its moves came from a record or the solution, so it can set no record."""
    win: Win | None = None
    """How it was first won. Nothing done afterwards changes that."""
    cursor: int = 0
    moves: list[Move] = field(default_factory=list)
    follows: list[bool] = field(default_factory=list)
    """For each move, whether it is one step with the move before."""
    kept_down: set[Card] = field(default_factory=set)
    """Cards that the player took back from home, and that must not return by themselves."""

    def __post_init__(self) -> None:
        self.positions = [self.start]
        self.scores = [Score()]
        for move in self.moves:
            self._derive(move)

    @classmethod
    def dealt(cls, variant: Variant, number: int) -> "Game":
        return cls(deal(variant, number), number)

    @classmethod
    def of(cls, record: Record) -> "Game":
        """A game at the end of a record."""
        count = len(record.moves)
        game = cls(record.start, record.number, moves=list(record.moves), follows=[False] * count)
        game.skip_to(count)
        return game

    def again(self) -> "Game":
        """A new attempt at the same deal."""
        return Game(self.start, self.number, self.winnable, self.open_cards, self.daily, self.grade)

    def study(self, moves: Sequence[Move]) -> "Game":
        """A copy at its first move, to be looked through without touching this game."""
        return replace(self.again(), moves=list(moves), follows=[False] * len(moves))

    @property
    def variant(self) -> Variant:
        return self.start.variant

    @property
    def title(self) -> str:
        return self.variant.title + (f" #{self.number}" if self.number else "")

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def score(self) -> Score:
        return self.scores[self.cursor]

    @property
    def points(self) -> int:
        return self.score.points + (time_bonus(self.seconds) if self.position.won else 0)

    @property
    def as_good_as_won(self) -> bool:
        return self.position.won or bool(finishing_moves(self.position))

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def record(self) -> Record:
        return Record(self.start, self.number, tuple(self.moves[: self.cursor]))

    def tick(self, elapsed: float) -> None:
        if self.attempt and not self.position.won:
            self.seconds += elapsed

    def play(self, moves: Sequence[Move], auto_home: bool = False, apart: bool = False) -> None:
        """Plays moves and their follow-ups: as one step, or `apart`, as a step each."""
        position = self.position
        for move in moves:
            position = position.play(move)  # a refusal must leave the game as it was
        after = finishing_moves(position)
        self.kept_down |= {move.card for move in moves if self.position.is_home(move.card)}
        self.kept_down -= {move.card for move in moves if position.is_home(move.card)}
        if auto_home and not after:
            after = safe_moves_home(position, self.kept_down)
        del self.moves[self.cursor :], self.follows[self.cursor :]
        del self.positions[self.cursor + 1 :], self.scores[self.cursor + 1 :]
        for index, move in enumerate([*moves, *after]):
            self._derive(move)
            self.moves.append(move)
            self.follows.append(index >= (len(moves) if apart else 1))
        self.cursor = len(self.moves)
        if not self.attempt:
            self.attempt, self.begun = os.urandom(12).hex(), datetime.now().replace(microsecond=0)
        if self.position.won and not self.win:
            self.winnable = True
            self.win = Win.ASSISTED if self.assisted else Win.UNDO if self.undone else Win.CLEAN

    def undo(self) -> None:
        index = max(self.cursor - 1, 0)
        while index and self.follows[index]:
            index -= 1
        if index < self.cursor and self.moves[index].to == HOME:
            self.kept_down.add(self.moves[index].card)
        self.go_to(index)

    def redo(self) -> None:
        index = min(self.cursor + 1, len(self.moves))
        while index < len(self.moves) and self.follows[index]:
            index += 1
        self.go_to(index)

    def skip_to(self, index: int) -> None:
        """Starts after moves that were made elsewhere."""
        self.cursor = index
        self.assisted = self.head_start = index > 0

    def go_to(self, index: int) -> None:
        self.undone |= index < self.cursor
        self.cursor = index

    def _derive(self, move: Move) -> None:
        before = self.positions[-1]
        self.positions.append(before.play(move))
        self.scores.append(self.scores[-1].after(before, move, self.positions[-1]))
