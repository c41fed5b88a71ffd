"""Where a scene may ask to go. A scene returns one of these, and never imports another scene."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar

from ...play.game import Game, Rival
from ...play.progress.runs import Run
from ...rules import Move, Position, Variant
from ...rules.puzzles import Puzzle

if TYPE_CHECKING:
    from ...play.session import Session


class Route:
    over: ClassVar[bool] = False
    """The scene opens over the present one, and Back returns to that."""


class _Over(Route):
    over = True


class Back:
    """To the scene underneath, or the menu."""


class Quit:
    pass


Transition = Route | Back | Quit


class ToMenu(Route):
    pass


class ToNewGame(_Over):
    pass


class ToDealNumber(_Over):
    pass


class ToSettings(_Over):
    pass


class ToShuffling(Route):
    def __init__(self, find: Callable[[], Game | None]) -> None:
        self.find = find


class ToNewDeal(Route):
    def __init__(self, variant: Variant) -> None:
        self.variant = variant


class Arrival(Enum):
    NEW = auto()
    """It takes the place of the game in progress, which can be taken back."""
    RESUMED = auto()
    TAKEN_BACK = auto()


class ToTable(Route):
    def __init__(self, game: Game, arrival: Arrival, note: str | None = None) -> None:
        self.game, self.arrival, self.note = game, arrival, note


class ToCelebration(Route):
    def __init__(self, session: Session, first_time: bool) -> None:
        self.session, self.first_time = session, first_time


class ToTutorial(Route):
    def __init__(self, lesson: int = 0) -> None:
        self.lesson = lesson


class ToHowToPlay(_Over):
    pass


class ToScoring(_Over):
    pass


class ToKeys(_Over):
    pass


class Purpose(Enum):
    REVIEW = auto()
    WATCH = auto()
    PRACTISE = auto()


class ToReview(_Over):
    def __init__(self, subject: Session | Game, purpose: Purpose = Purpose.REVIEW) -> None:
        """Of a game in play, or of a past one."""
        self.subject, self.purpose = subject, purpose


class ToSolution(_Over):
    def __init__(self, session: Session, moves: tuple[Move, ...]) -> None:
        self.session, self.moves = session, moves


class ToPractice(_Over):
    def __init__(self, position: Position, open_cards: bool) -> None:
        self.position, self.open_cards = position, open_cards


class ToStatistics(_Over):
    pass


class ToHistory(_Over):
    def __init__(self, variant: Variant) -> None:
        self.variant = variant


class ToReset(_Over):
    def __init__(self, variant: Variant) -> None:
        self.variant = variant


class ToJourney(Route):
    def __init__(self, level: str | None = None) -> None:
        """It opens at this level's chapter."""
        self.level = level


class ToPuzzle(Route):
    def __init__(self, puzzle: Puzzle, afresh: bool = False, rival: Rival | None = None) -> None:
        self.puzzle, self.afresh, self.rival = puzzle, afresh, rival


class ToSolved(Route):
    def __init__(self, puzzle: Puzzle, game: Game, stars: int, opened_doll: int | None) -> None:
        self.puzzle, self.game, self.stars, self.opened_doll = puzzle, game, stars, opened_doll


class ToRushLobby(Route):
    pass


class ToRush(Route):
    def __init__(self, run: Run, rival: Rival | None = None) -> None:
        self.run, self.rival = run, rival


class ToRushResult(Route):
    def __init__(self, run: Run, rival: Rival | None = None, cut_short: bool = False) -> None:
        self.run, self.rival, self.cut_short = run, rival, cut_short


class ToMissed(_Over):
    def __init__(self, puzzles: list[Puzzle], index: int = 0) -> None:
        self.puzzles, self.index = puzzles, index


class ToToday(Route):
    def __init__(self, day: date | None = None) -> None:
        self.day = day
