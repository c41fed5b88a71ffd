"""A fit, round by round: some games are played while the lessons of earlier ones are studied.

Within a round no task reads what another writes, so the result does not depend on the threads.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from game.rules import DECK, Variant

from ..board import BOARD
from ..compiling import Array
from ..players.lookahead import new_player
from ..players.observer import observe
from .learning import COMPARED, LESSON, STYLE, play_all, study
from .student import Student

_THREADS = 2
_TABLES, _GAMES_EACH = 12, 24
"""A round has many short tasks, so that no thread waits long for its end."""
_KEPT, _BATCH, _REPEATS = 1_500_000, 2048, 3
"""The latest lessons are kept, and each is studied about so many times."""
_RATE, _COOLING = 0.003, 2000 * _BATCH
"""Steps shrink towards the end of a fit, and also as the studied lessons pass this many."""


def _notebook(size: int) -> tuple[Array, Array]:
    """Room for lessons, and for the boards that each compares."""
    return np.zeros((size, COMPARED), BOARD), np.zeros(size, LESSON)


class _Table:
    """Where one task plays."""

    def __init__(self, variant: Variant, weights: Array, source: np.random.Generator) -> None:
        self._player, self._source = new_player(variant, STYLE, weights), source
        self._deck = [card for card in DECK if card.rank > variant.dealing.ranks_home]
        self._turn_overs = sum(variant.dealing.hidden)

    def play(self, games: int) -> tuple[float, Array, Array]:
        """The deals are random shuffles, with no numbers."""
        decks = self._source.permuted(np.tile(self._deck, (games, 1)), axis=1)
        whims = self._source.random((games, self._turn_overs, COMPARED))
        compared, lessons = _notebook(games * self._turn_overs)
        wins, count = play_all(self._player, decks, whims, *_records(compared, lessons))
        return wins, compared[:count], lessons[:count]


class School:
    def __init__(self, variant: Variant, seed: int) -> None:
        self._source = np.random.default_rng(seed)
        self.student = Student(self._source)
        self._reader = new_player(variant, STYLE, self.student.weights)
        self._in_play = np.zeros_like(self.student.weights)
        self._tables = [_Table(variant, self._in_play, s) for s in self._source.spawn(_TABLES)]
        self._compared, self._lessons = _notebook(_KEPT)
        self._drawn = self._studied = 0

    def rounds(self, games: int) -> Iterator[tuple[int, float]]:
        """After each round: how many games it had, and about how many were won."""
        with ThreadPoolExecutor(_THREADS) as threads:
            for played in range(0, games, _TABLES * _GAMES_EACH):
                starts = range(played, games, _GAMES_EACH)[:_TABLES]
                sizes = [min(_GAMES_EACH, games - start) for start in starts]
                self._in_play[:] = self.student.weights
                studying = threads.submit(self._study, 1.01 - played / games)
                results = list(threads.map(_Table.play, self._tables, sizes))
                studying.result()
                for _, compared, lessons in results:
                    self._keep(compared, lessons)
                yield sum(sizes), sum(wins for wins, _, _ in results)
        self._study(0.01)

    def _keep(self, compared: Array, lessons: Array) -> None:
        places = (self._drawn + np.arange(len(lessons))) % _KEPT
        self._compared[places], self._lessons[places] = compared, lessons
        self._drawn += len(lessons)

    def _study(self, left: float) -> None:
        # The first lessons come from a player who knew nothing.
        oldest, reader = max(self._drawn // 3, self._drawn - _KEPT), self._reader
        while self._studied + _BATCH <= self._drawn * _REPEATS:
            self._studied += _BATCH
            chosen = self._source.integers(oldest, self._drawn, _BATCH) % _KEPT
            compared, lessons = _records(self._compared.take(chosen, 0), self._lessons.take(chosen))
            rows = []
            for board in compared[:10, 0]:
                observe(reader.rules, board, reader.notes)
                rows.append(reader.notes.rows[: reader.notes.count].copy())
            self.student.notice(rows)
            study(reader, compared, lessons, self.student.slopes)
            self.student.step(_RATE * left / (1 + self._studied / _COOLING) ** 0.5)


def _records(compared: Array, lessons: Array) -> tuple[Array, Array]:
    """With their fields as attributes, as compiled code has them."""
    return compared.view(np.recarray), lessons.view(np.recarray)
