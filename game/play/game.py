"""A game: its start, its moves and a cursor. Only the session changes one that is in play."""

import os
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from enum import Enum
from typing import NamedTuple

from ..rules import HOME, Card, Move, Position, Record, Variant, deal
from ..rules.shortcuts import finishing_moves
from ..rules.unknown import blanked, exchanged, filled_in, unknown_cards


class Win(Enum):
    CLEAN = "clean"
    UNDO = "undo"
    ASSISTED = "assisted"


class Rival(NamedTuple):
    """A friend's result, to be beaten. A puzzle's score is its stars."""

    score: int
    seconds: int


class Game:
    def __init__(
        self,
        start: Position,
        number: int | None,
        winnable: bool | None = None,
        open_cards: bool = False,
        daily: date | None = None,
        grade: str | None = None,
        rival: Rival | None = None,
    ) -> None:
        if unknown_cards(start):
            raise ValueError("a game needs a card in every place")
        self.start, self.number, self.open_cards = start, number, open_cards
        self.daily, self.rival = daily, rival
        self.winnable = winnable
        """What is proved about the deal."""
        self.grade = grade
        """As it was dealt."""
        self.found_grade: str | None = None
        """The grade found for a winnable deal that had none. Shown, it would give that away."""
        self.attempt = new_attempt()
        """Names it, wherever it is stored."""
        self.begun: datetime | None = None
        """When the player made the first move."""
        self.seconds, self.undos, self.assisted = 0.0, 0, False
        self.head_start = False
        """It began after moves that were made elsewhere, so it counts in no streak or record."""
        self.win: Win | None = None
        """How it was first won. Nothing done afterwards changes that."""
        self.cursor = 0
        self.bookmark: int | None = None
        self.moves: list[Move] = []
        self.follows: list[bool] = []
        """For each move, whether it is one step with the move before."""
        self.kept_down: set[Card] = set()
        """Cards that the player took back from home, and that must not return by themselves."""
        self.positions = [start]
        self.unknown: frozenset[Card] | None = None
        """In a game from elsewhere, the cards that nobody has named; None in any other.

        They stand in for one another in `positions`, so nothing may rest on where they lie.
        """

    @classmethod
    def dealt(cls, variant: Variant, number: int) -> "Game":
        return cls(deal(variant, number), number)

    @classmethod
    def of(cls, record: Record) -> "Game":
        """A game at the end of a record."""
        unknown = unknown_cards(record.start)
        game = cls(filled_in(record.start, unknown), record.number)
        game.unknown = frozenset(unknown) or None
        return game.after(record.moves)

    def again(self) -> "Game":
        """A new attempt at the same deal."""
        facts = self.winnable, self.open_cards, self.daily, self.grade, self.rival
        game = Game(self.start, self.number, *facts)
        game.found_grade, game.unknown = self.found_grade, self.unknown
        return game

    def after(self, moves: Sequence[Move]) -> "Game":
        """A new attempt that starts after these moves."""
        game = self.again()
        game.extend((move, False) for move in moves)
        game.cursor, game.assisted, game.head_start = len(moves), bool(moves), bool(moves)
        return game

    def study(self, moves: Sequence[Move], cursor: int) -> "Game":
        """A copy to be looked through without touching this game."""
        game = self.after(moves)
        game.cursor, game.assisted = cursor, False
        return game

    @property
    def variant(self) -> Variant:
        return self.start.variant

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def as_good_as_won(self) -> bool:
        return self.position.won or bool(finishing_moves(self.position))

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def shows_unknown(self, position: Position) -> bool:
        """Whether a card that nobody has named lies face up, which it never may."""
        return any(position.place_of(card) is not None for card in self.unknown or ())

    def record(self) -> Record:
        start = blanked(self.start, self.unknown) if self.unknown else self.start
        return Record(start, self.number, tuple(self.moves[: self.cursor]))

    def play(
        self, moves: Sequence[Move], automatic: Sequence[Move] = (), apart: bool = False
    ) -> None:
        """Plays legal moves as one step, or `apart`, as a step each. The automatic ones follow."""
        before = self.position
        del self.moves[self.cursor :], self.follows[self.cursor :]
        del self.positions[self.cursor + 1 :]
        if self.bookmark is not None and self.bookmark > self.cursor:
            self.bookmark = None
        steps = len(moves) if apart else 1
        self.extend((move, index >= steps) for index, move in enumerate([*moves, *automatic]))
        self.cursor = len(self.moves)
        self.kept_down |= {move.card for move in moves if before.is_home(move.card)}
        self.kept_down -= {move.card for move in moves if self.position.is_home(move.card)}
        self.begun = self.begun or this_second()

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

    def exchange(self, one: Card, other: Card) -> None:
        """Two cards change places from the start. The moves stay as far as they still can."""
        moves = list(zip(self.moves, self.follows, strict=True))
        self.start = exchanged(self.start, one, other)
        self.positions, self.moves, self.follows = [self.start], [], []
        for move, follows in moves:
            end = self.positions[-1]
            if end.refusal(move) or self.shows_unknown(end.play(move)):
                break
            self.extend([(move, follows)])
        self.cursor = min(self.cursor, len(self.moves))
        if self.bookmark is not None and self.bookmark > len(self.moves):
            self.bookmark = None

    def extend(self, moves: Iterable[tuple[Move, bool]]) -> None:
        """Adds moves at the end, each with whether it follows the last. The cursor stays."""
        for move, follows in moves:
            self.positions.append(self.positions[-1].play(move))
            self.moves.append(move)
            self.follows.append(follows)


def new_attempt() -> str:
    return os.urandom(12).hex()


def this_second() -> datetime:
    return datetime.now().replace(microsecond=0)
