"""Where a scene may ask to go. A scene returns one of these, and never imports another scene.

None is compared or printed, and each method that a dataclass writes is compiled at every start.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from ...play.game import Game, Rival
from ...play.progress.runs import Run
from ...play.tale.run import Tale
from ...rules import Card, Move, Position, Variant
from ...rules.puzzles import Puzzle
from ...rules.variants import RUSSIAN

if TYPE_CHECKING:  # they load the solver, which the menu does without
    from ...play.modes.ordinary import WholeGame
    from ...play.session import Session


@dataclass(eq=False, repr=False)
class Route:
    over: ClassVar[bool] = False
    """The scene opens over the present one, and Back returns to that."""


class _Over(Route):
    over = True


class Back:
    """To the scene underneath, or the menu."""


@dataclass(eq=False, repr=False)
class Quit:
    anyway: bool = False
    """Although some progress is not saved."""


class Paste:
    """To whatever the clipboard holds."""


Transition = Route | Back | Quit | Paste


class ToMenu(Route):
    pass


class ToNewGame(_Over):
    pass


class ToDealNumber(_Over):
    pass


class ToEntering(_Over):
    pass


@dataclass(eq=False, repr=False)
class ToWhichCard(_Over):
    question: str
    about: str
    cards: list[Card]
    answer: Callable[[Card], Transition]
    likely: Card | None = None


class ToSettings(_Over):
    pass


@dataclass(eq=False, repr=False)
class ToExport(_Over):
    quitting: bool = False


@dataclass(eq=False, repr=False)
class ToImport(_Over):
    dropped: Path | None = None


class ToUnsaved(_Over):
    pass


@dataclass(eq=False, repr=False)
class ToElsewhere(Route):
    afresh: Callable[[], Route]
    """Where this window goes once it has taken over again."""


@dataclass(eq=False, repr=False)
class ToShuffling(Route):
    variant: Variant


class Arrival(Enum):
    NEW = auto()
    RESUMED = auto()
    TAKEN_BACK = auto()


@dataclass(eq=False, repr=False)
class ToTable(Route):
    game: Game
    arrival: Arrival
    note: str | None = None


class ToOutsideTable(ToTable):
    """Where `ToTable` leads with a game that is played elsewhere."""


@dataclass(eq=False, repr=False)
class ToCelebration(Route):
    session: Session
    mode: WholeGame
    first_time: bool


@dataclass(eq=False, repr=False)
class ToTutorial(Route):
    lesson: int = 0


class ToOwnChoice(Route):
    pass


@dataclass(eq=False, repr=False)
class ToCellsLesson(Route):
    deal: Route
    """What it comes before."""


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
    LEARN = auto()
    """At no cost, so the game cannot be played on from just anywhere, or practised."""


@dataclass(eq=False, repr=False)
class ToReview(_Over):
    subject: Session | Game
    """A game in play, or a past one."""
    purpose: Purpose = Purpose.REVIEW
    level: Session | None = None
    """With `LEARN`, the level underneath, which can still be taken back."""


@dataclass(eq=False, repr=False)
class ToSolution(_Over):
    session: Session
    moves: tuple[Move, ...]


@dataclass(eq=False, repr=False)
class ToPractice(_Over):
    position: Position
    open_cards: bool


class ToStatistics(_Over):
    pass


@dataclass(eq=False, repr=False)
class ToHistory(_Over):
    variant: Variant


@dataclass(eq=False, repr=False)
class ToReset(_Over):
    variant: Variant


@dataclass(eq=False, repr=False)
class ToJourney(Route):
    level: str | None = None
    """It opens at this level's chapter."""


@dataclass(eq=False, repr=False)
class ToPuzzle(Route):
    puzzle: Puzzle
    afresh: bool = False
    rival: Rival | None = None
    after: Variant = RUSSIAN
    """The rules that the player has in mind. Any others are announced."""


@dataclass(eq=False, repr=False)
class ToNewRules(_Over):
    variant: Variant


@dataclass(eq=False, repr=False)
class ToDemonstration(Route):
    chapter: int
    arriving: bool = False
    """It tells the chapter's story first, and leads to its first level."""


@dataclass(eq=False, repr=False)
class ToChapterEnd(Route):
    chapter: int


class ToEnding(Route):
    pass


@dataclass(eq=False, repr=False)
class ToRushLobby(Route):
    from_rated: bool = False


@dataclass(eq=False, repr=False)
class ToRush(Route):
    run: Run
    rival: Rival | None = None
    left: Run | None = None
    """The run in whose place this one is started."""


@dataclass(eq=False, repr=False)
class ToRushResult(Route):
    run: Run
    rival: Rival | None = None
    cut_short: bool = False


@dataclass(eq=False, repr=False)
class ToMissed(_Over):
    puzzles: list[Puzzle]
    index: int = 0
    rated: bool = False
    """A new rated puzzle follows the last."""


@dataclass(eq=False, repr=False)
class ToAnswer(_Over):
    puzzle: Puzzle


class ToRated(Route):
    pass


class ToTaleLobby(Route):
    pass


class ToDolls(_Over):
    pass


@dataclass(eq=False, repr=False)
class InTale(Route):
    tale: Tale


class ToGifts(InTale):
    pass


class ToCrossroads(InTale):
    pass


class ToVillain(InTale):
    pass


class ToTaleRound(InTale):
    pass


class ToTaleEnd(InTale):
    pass


@dataclass(eq=False, repr=False)
class ToToday(Route):
    day: date | None = None
