"""Rush: one puzzle after another against the clock, with no undo and no hint."""

from itertools import islice

from ...text import tr
from ..advice.analysis import Analysis
from ..events import Lost, Outcome
from ..game import Game, Rival
from ..player import Player
from ..progress import runs
from ..progress.runs import Run
from ..puzzles.rush import rush_puzzles
from ..storage import saves
from ..storage.saves import Shelf
from .puzzle import Solving

COUNT_IN = 3.0
_BETWEEN_PUZZLES = 0.26


class Rush(Solving):
    undo = False

    def __init__(self, run: Run) -> None:
        self._puzzles = islice(rush_puzzles(run.seed), len(run.outcomes), None)
        super().__init__(next(self._puzzles))
        self.run = run
        self.count_in = COUNT_IN
        self._shelf = Shelf("rush", run.daily.isoformat() if run.daily else "")
        self._settled = self._skipped = False
        self._waited = 0.0

    @property
    def over(self) -> bool:
        return self.run.ended_on is not None

    def resumed(self, player: Player, rival: Rival | None = None) -> Game:
        """The puzzle on the table, with any moves that were made in it."""
        stored = saves.load(player.database, self._shelf)
        if not stored or not runs.as_stored(player.database, self.run):
            return self.game(rival)
        stored.rival = rival or stored.rival
        return stored if stored.start == self.puzzle.start else self.game(stored.rival)

    @property
    def cut_short(self) -> bool:
        """Whether time ran out in a puzzle, and not by a miss."""
        return self.over and not self._settled

    def skip(self) -> None:
        """Gives the puzzle up, which is a miss."""
        self._skipped = not self.count_in

    def outcome(self, analysis: Analysis, game: Game) -> Outcome | None:
        if self.over:
            return Lost(tr("Time is up."))
        return Lost(tr("Skipped.")) if self._skipped else super().outcome(analysis, game)

    def clock_runs(self, game: Game) -> bool:
        return not self.count_in

    def tick(
        self, player: Player, game: Game, elapsed: float, outcome: Outcome | None
    ) -> Game | None:
        if self.count_in:
            self.count_in = max(0.0, self.count_in - elapsed)
            self.save(player, game, moved=False)  # the run counts from its first sight of the cards
        elif self.over:
            pass
        elif not outcome:
            self._change(player, self.run.later(elapsed))
        else:
            self._waited += elapsed
            if self._waited >= _BETWEEN_PUZZLES:
                self.puzzle = next(self._puzzles)
                self._settled, self._skipped, self._waited = False, False, 0.0
                return self.game(game.rival)
        return None

    def begin(self, player: Player, game: Game) -> None:
        self.save(player, game, moved=True)

    def save(self, player: Player, game: Game, moved: bool) -> None:
        if not self.count_in:
            saves.save_alone(player.database, self._shelf, game, True, runs.noting(self.run))

    def finish(self, player: Player, game: Game, won: bool) -> None:
        if not self._settled and not self.over:
            self._settled = True
            self._change(player, self.run.solved(self.puzzle) if won else self.run.missed())

    def _change(self, player: Player, run: Run) -> None:
        self.run = run if run.seconds_left else run._replace(ended_on=player.today())
