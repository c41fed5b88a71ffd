"""The player's figures for one game, worked out from the history."""

from enum import Enum, auto
from itertools import product
from typing import Any, NamedTuple

from ...rules import Variant
from ..game import Game, Win
from ..score import SCORING
from ..settings import GRADES
from ..storage.database import Database
from . import history
from .history import Result

# Each attempt is one letter, so that 50,000 of them are counted by string methods.
WINS = {Win.CLEAN: "c", Win.UNDO: "u", Win.ASSISTED: "a"}
LOST, UNWINNABLE, IN_PLAY = "l", "x", "p"
HIGH_SCORES = 5


class _Kind(NamedTuple):
    """All that the figures need to know of an attempt."""

    outcome: str
    grade: str | None
    in_streak: bool
    open_cards: bool


# For each field of a kind: its values, with the SQL that tells each from those after it.
_TESTS: tuple[dict[Any, str], ...] = (
    {
        **{letter: f"win = '{win.value}'" for win, letter in WINS.items()},
        UNWINNABLE: "winnable = 0",
        IN_PLAY: f"id IN (SELECT id FROM results WHERE {history.IN_PLAY})",
        LOST: "win IS NULL",
    },
    {**{grade: f"grade = '{grade}'" for grade in GRADES}, None: "1"},
    {True: "counts AND in_streak", False: "1"},
    {True: "open_cards", False: "1"},
)
_CODES = {_Kind(*kind): code for code, kind in enumerate(product(*_TESTS), 128)}
_LETTERS = bytes.maketrans(
    bytes(_CODES.values()), "".join(kind.outcome for kind in _CODES).encode()
)
_OUT_OF_STREAKS = bytes(code for kind, code in _CODES.items() if not kind.in_streak)
_CLOSED_CARDS = bytes(code for kind, code in _CODES.items() if not kind.open_cards)
_OTHER_GRADES = {
    grade: bytes(code for kind, code in _CODES.items() if kind.grade != grade) for grade in GRADES
}


def _coding(*known: Any) -> str:
    """SQL for an attempt's code. Choosing among constants is twice as quick as working it out."""
    if len(known) == len(_TESTS):
        return f"'{chr(_CODES[_Kind(*known)])}'"
    tests = _TESTS[len(known)].items()
    cases = (f"WHEN {test} THEN {_coding(*known, value)}" for value, test in tests)
    return f"CASE {' '.join(cases)} ELSE '?' END"


_ATTEMPTS = f"""
SELECT group_concat(code, '') FROM (
    SELECT {_coding()} AS code FROM results WHERE {history.LISTED} AND tallied ORDER BY id LIMIT -1
)"""


class Feat(Enum):
    FIRST_WIN = auto()
    HIGH_SCORE = auto()
    BEST_TIME = auto()
    FEWEST_MOVES = auto()
    LONGEST_STREAK = auto()


class Records(NamedTuple):
    """The best unaided wins, with open cards or without."""

    fastest: Result | None
    shortest: Result | None
    high_scores: list[Result]
    earlier_scores: list[Result]
    """Counted by the first release's rules, and never ranked against today's."""

    @classmethod
    def of(cls, database: Database, variant: Variant, open_cards: bool) -> "Records":
        fastest, shortest = (
            next(iter(history.best(database, variant, open_cards, by)), None)
            for by in ("seconds", "moves")
        )
        today, earlier = (
            history.best(database, variant, open_cards, "score DESC", HIGH_SCORES, scoring)
            for scoring in (SCORING, 1)
        )
        return cls(fastest, shortest, today, earlier)


class Statistics(NamedTuple):
    outcomes: str
    """A letter for each attempt that was not for practice, oldest first."""
    in_streaks: str
    """Those that can make or break a streak."""
    by_grade: dict[str, str]
    open_cards: int

    @classmethod
    def of(cls, database: Database, variant: Variant) -> "Statistics":
        return database.read_into(cls._of_row, _ATTEMPTS, variant.name)[0]

    @classmethod
    def _of_row(cls, attempts: str | None) -> "Statistics":
        codes = (attempts or "").encode("latin-1")
        if b"?" in codes:
            raise ValueError("the history holds an unknown outcome")

        def outcomes(left_out: bytes = b"") -> str:
            return codes.translate(_LETTERS, left_out).decode()

        by_grade = {grade: outcomes(others) for grade, others in _OTHER_GRADES.items()}
        return cls(outcomes(), outcomes(_OUT_OF_STREAKS), by_grade, len(outcomes(_CLOSED_CARDS)))

    @property
    def played(self) -> int:
        return len(self.outcomes)

    @property
    def won(self) -> int:
        return wins_in(self.outcomes)

    def wins(self, kind: Win) -> int:
        return self.outcomes.count(WINS[kind])

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None

    @property
    def winnable_win_rate(self) -> float | None:
        """Leaves out the deals proved unwinnable."""
        winnable = self.played - self.outcomes.count(UNWINNABLE)
        return self.won / winnable if winnable else None

    @property
    def streaks(self) -> list[int]:
        """Each run of wins; the last is the current one."""
        decided = self.in_streaks.replace(UNWINNABLE, "").replace(IN_PLAY, "")
        return list(map(len, decided.split(LOST)))


def wins_in(outcomes: str) -> int:
    return sum(map(outcomes.count, WINS.values()))


def feats_of(database: Database, game: Game) -> list[Feat]:
    """What a game that was just won did better than any before it."""
    result = history.result_of(database, game)
    if not result or not result.counts:
        return []
    figures = Statistics.of(database, game.variant)
    if figures.won == 1:
        return [Feat.FIRST_WIN]
    if result.win is Win.ASSISTED:
        return []
    records, (*earlier, current) = (
        Records.of(database, game.variant, game.open_cards),
        figures.streaks,
    )
    holders = {
        Feat.HIGH_SCORE: next(iter(records.high_scores), None),
        Feat.BEST_TIME: records.fastest,
        Feat.FEWEST_MOVES: records.shortest,
    }
    feats = [feat for feat, best in holders.items() if best and best.attempt == game.attempt]
    return feats + [Feat.LONGEST_STREAK] * (not game.daily and current > max([1, *earlier]))
