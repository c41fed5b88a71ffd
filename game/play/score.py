"""The score. It derives from the moves, and pays for each piece of progress once."""

from collections.abc import Callable
from typing import NamedTuple

from ..rules import HOME, Move, Position
from .game import Game

SCORING = 2
"""Numbers these rules. A stored score is ranked only against those with the same number."""
TURN_OVER, EMPTY_COLUMN, CARD_HOME = 50, 50, 10
LONGEST_CHAIN = 5
SPEED_BONUS, LOST_A_SECOND = 3000, 4
CARE_BONUS, LOST_AN_UNDO = 2000, 250
WORTH = {"easy": 1.0, "medium": 1.5, "hard": 2.0}
WORTH_WITH_HELP = 0.5
PAR, THREE_STARS = 7500, 8700
"""For an easy deal. They grow with the deal's worth, so every grade asks for the same play."""


class Score(NamedTuple):
    points: int = 0
    gained: int = 0
    """What the last move added."""
    chain: int = 0
    """A card turned or a column emptied raises it, and a move that earns nothing lowers it."""
    been_home: tuple[int, ...] = (0, 0, 0, 0)
    emptied: frozenset[int] = frozenset()

    @property
    def multiplier(self) -> int:
        """What the next card turned over will be multiplied by."""
        return self.chain + 1

    def after(self, before: Position, move: Move, position: Position) -> "Score":
        been_home, emptied, sent = self.been_home, self.emptied, 0
        if move.to == HOME:
            been_home = tuple(map(max, been_home, position.home))
            sent = sum(been_home) - sum(self.been_home)
        earned = TURN_OVER if position.hidden != before.hidden else 0
        # Changing one empty column for another gains nothing, nor does the run home at the end.
        if any(position.hidden) and position.columns.count(()) > before.columns.count(()):
            source = before.place_of(move.card)
            if source is not None and source not in emptied:
                earned, emptied = earned + EMPTY_COLUMN, emptied | {source}
        step = 1 if earned else 0 if sent else -1
        chain = max(0, min(self.chain + step, LONGEST_CHAIN - 1))
        gained = earned * self.multiplier + sent * CARD_HOME
        return Score(self.points + gained, gained, chain, been_home, emptied)


class Scorecard:
    """The score after each move of a game, by one rule. No move is scored twice."""

    def __init__(self, rule: Callable[[Score, Position, Move, Position], Score]) -> None:
        self._rule = rule
        self._lines: list[tuple[Position, Score]] = []

    def at(self, game: Game, index: int) -> Score:
        lines, positions = self._lines, game.positions
        del lines[len(positions) :]
        while lines and lines[-1][0] is not positions[len(lines) - 1]:
            lines.pop()
        if not lines:
            lines.append((game.start, Score(been_home=game.start.home)))
        for done in range(len(lines) - 1, index):
            before, after = positions[done : done + 2]
            lines.append((after, self._rule(lines[-1][1], before, game.moves[done], after)))
        return lines[index][1]


class Tally(NamedTuple):
    """The parts of a won game's score."""

    play: int
    speed: int
    care: int
    worth: float
    helped: bool

    @classmethod
    def of(cls, play: int, seconds: float, undos: int, grade: str | None, helped: bool) -> "Tally":
        speed = max(0, SPEED_BONUS - LOST_A_SECOND * int(seconds))
        care = 0 if helped else max(0, CARE_BONUS - LOST_AN_UNDO * undos)
        return cls(play, speed, care, WORTH.get(grade or "", 1.0), helped)

    @property
    def total(self) -> int:
        worth = self.worth * (WORTH_WITH_HELP if self.helped else 1)
        return round((self.play + self.speed + self.care) * worth)

    @property
    def stars_to_win(self) -> list[int]:
        """The score that each star still missing takes."""
        marks = (round(points * self.worth) for points in (PAR, THREE_STARS))
        return [mark for mark in marks if mark > self.total]

    @property
    def stars(self) -> int:
        return 3 - len(self.stars_to_win)
