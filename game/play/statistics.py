"""The player's figures for one game, worked out from the history."""

from datetime import date, timedelta
from typing import NamedTuple

from ..rules import Variant
from . import history
from .game import Game, Win
from .history import Result
from .storage.database import Database

# Each attempt is one letter, so that 50,000 of them are counted by string methods.
WINS = {Win.CLEAN: "c", Win.UNDO: "u", Win.ASSISTED: "a"}
LOST, UNWINNABLE, IN_PLAY = "l", "x", "p"
HIGH_SCORES = 5
_OUTCOMES = f"""
SELECT group_concat(outcome, ''), total(open_cards) FROM (
    SELECT open_cards, CASE
        WHEN win IS NOT NULL THEN substr(win, 1, 1)
        WHEN winnable = 0 THEN '{UNWINNABLE}'
        WHEN id IN (SELECT id FROM results WHERE {history.IN_PLAY}) THEN '{IN_PLAY}'
        ELSE '{LOST}'
    END AS outcome FROM results WHERE variant = ? ORDER BY id
)"""


class Statistics(NamedTuple):
    outcomes: str
    """A letter for each attempt, oldest first."""
    open_cards: int
    fastest: Result | None
    shortest: Result | None
    high_scores: list[Result]

    @classmethod
    def of(cls, database: Database, variant: Variant) -> "Statistics":
        rows = database.read(_OUTCOMES, variant.name, into=_checked)
        outcomes, open_cards = rows[0] if rows else ("", 0)
        fastest, shortest = (history.best(database, variant, by) for by in ("seconds", "moves"))
        return cls(
            outcomes,
            open_cards,
            fastest[0] if fastest else None,
            shortest[0] if shortest else None,
            history.best(database, variant, "score DESC", HIGH_SCORES),
        )

    @property
    def played(self) -> int:
        return len(self.outcomes)

    @property
    def won(self) -> int:
        return sum(map(self.wins, Win))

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
        return list(map(len, self._decided().split(LOST)))

    def trend(self, bars: int) -> tuple[int, list[float]]:
        """The win rate in up to so many batches of games, and the size of a batch."""
        decided = self._decided()
        size = max(1, -(-len(decided) // bars))
        batches = (decided[first : first + size] for first in range(0, len(decided), size))
        return size, [1 - batch.count(LOST) / len(batch) for batch in batches]

    def records_set_by(self, game: Game) -> list[str]:
        """What a game that was just won did better than any before it."""
        if self.won == 1:
            return ["First win"]
        *earlier, current = self.streaks
        holders = {
            "High score": self.high_scores[0] if self.high_scores else None,
            "Best time": self.fastest,
            "Fewest moves": self.shortest,
        }
        records = [name for name, best in holders.items() if best and best.attempt == game.attempt]
        return records + [f"Longest streak: {current}"] * (current > max([1, *earlier]))

    def _decided(self) -> str:
        return self.outcomes.replace(UNWINNABLE, "").replace(IN_PLAY, "")


def _checked(outcomes: str | None, open_cards: float) -> tuple[str, int]:
    if (outcomes or "").strip("".join((*WINS.values(), LOST, UNWINNABLE, IN_PLAY))):
        raise ValueError("the history holds an unknown outcome")
    return outcomes or "", int(open_cards)


def daily_streak(days_won: set[date], today: date) -> int:
    """Days won in a row. Today, still unplayed, breaks nothing."""
    last = today if today in days_won else today - timedelta(1)
    return next(n for n in range(len(days_won) + 1) if last - timedelta(n) not in days_won)


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def rate_text(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.0%}"
