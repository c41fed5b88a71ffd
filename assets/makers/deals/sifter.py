"""Tells the fair deals of any variant, and their grades, by playing them."""

import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.rules import Position, Variant
from game.solver.grading import CARELESS, Grade, Wins, scale_of

from ..players.games import Table, careful_win, careless_win, seed, table_of
from ..players.judge import shipped_weights
from ..players.lookahead import Player, new_player
from .panel import SHORT_SIGHTED, careful_styles, hurried_styles, surveyor_styles

_FIRST_TRIES = 3
"""So many careful players must all win. Most shuffles stop here, which saves most of the time."""
_MOST_LOSSES = {Grade.EASY: 0, Grade.MEDIUM: 1, Grade.HARD: 1}

# Where the short-sighted player grades, the others must not contradict it.
_HURRIED_TRIES = 8
_HURRIED_WINS = {Grade.EASY: (5, 8), Grade.MEDIUM: (2, 8), Grade.HARD: (0, 6)}
_RARE_CARELESS_WINS = {Grade.EASY: (0, 40), Grade.MEDIUM: (0, 10), Grade.HARD: (0, 3)}


class _Trial(NamedTuple):
    game: Callable[[Player, Table], bool]
    players: Sequence[Player]
    wins: Wins


class Sifter:
    """The same deal always gets the same answers. One sifter serves one thread."""

    def __init__(self, variant: Variant) -> None:
        player = new_player(variant, SHORT_SIGHTED, shipped_weights(variant))
        self._careful = [player._replace(style=style) for style in careful_styles()]
        surveyors = surveyor_styles() if {1, -1} <= {*variant.steps} else []
        self._surveyors = [player._replace(style=style) for style in surveyors]
        self._careless = player
        scale = scale_of(variant)
        if scale.habits:
            self._trials = [_Trial(careless_win, [player] * CARELESS.tries, CARELESS.wins)]
        else:
            hurried = [player._replace(style=style) for style in hurried_styles(_HURRIED_TRIES)]
            self._trials = [
                _Trial(careful_win, [player] * scale.tries, scale.wins),
                _Trial(careful_win, hurried, _HURRIED_WINS),
                _Trial(careless_win, [player] * CARELESS.tries, _RARE_CARELESS_WINS),
            ]

    def grade(self, start: Position, wanted: Collection[Grade] = tuple(Grade)) -> Grade | None:
        """None unless the deal is fair, and clearly of a wanted grade. Fewer wanted is quicker."""
        table = _seeded_table(start)
        careful = (careful_win(player, table) for player in self._careful)
        if not all(islice(careful, _FIRST_TRIES)):
            return None
        for game, players, wins in self._trials:
            results = (game(player, table) for player in players)
            if not (wanted := _fitting(results, len(players), wins, wanted)):
                return None
        (grade,) = wanted
        return grade if self._holds(table, careful, _MOST_LOSSES[grade]) else None

    def is_fair(self, start: Position, most_losses: int = 1) -> bool:
        """Whether the careful players nearly always win it, whatever its grade."""
        table = _seeded_table(start)
        careful = (careful_win(player, table) for player in self._careful)
        return all(islice(careful, _FIRST_TRIES)) and self._holds(table, careful, most_losses)

    def careless_share(self, start: Position, tries: int = CARELESS.tries) -> float:
        """How often careless play wins it."""
        table = _seeded_table(start)
        return sum(careless_win(self._careless, table) for _ in range(tries)) / tries

    def _holds(self, table: Table, careful: Iterator[bool], most_losses: int) -> bool:
        """Any surveyors must all win, and then one more of the others may lose."""
        if not all(careful_win(player, table) for player in self._surveyors):
            return False
        losses = (result for result in careful if not result)
        allowed = most_losses + bool(self._surveyors)
        return len(list(islice(losses, allowed + 1))) <= allowed


def _seeded_table(start: Position) -> Table:
    seed(zlib.crc32(b"".join(map(bytes, start.columns))))
    return table_of(start)


def _fitting(
    results: Iterable[bool], tries: int, wins: Wins, grades: Collection[Grade]
) -> Collection[Grade]:
    """The grades that the results allow. It stops as soon as there is none."""
    won = 0
    for left, result in zip(range(tries - 1, -1, -1), results, strict=True):
        won += result
        grades = [g for g in grades if wins[g][0] <= won + left and won <= wins[g][1]]
        if not grades:
            break
    return grades
