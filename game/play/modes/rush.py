"""Rush: one puzzle after another against the clock, with no undo and no hint."""

from itertools import islice

from ...text import tr
from ..advice.analysis import Analysis
from ..events import Lost, Outcome
from ..game import Game, Rival
from ..haste import DOUBLE_CLICK
from ..player import Player
from ..progress import runs
from ..progress.runs import Run
from ..puzzles.rush import rush_puzzles
from ..storage.run_rows import game_in_play
from .puzzle import Solving

COUNT_IN = 3.0
_BETWEEN_PUZZLES = 0.26


class Rush(Solving):
    undo = False
    saved_every = 1.0

    def __init__(self, run: Run, left: Run | None = None) -> None:
        self._puzzles = islice(rush_puzzles(run.seed), len(run.outcomes), None)
        super().__init__(next(self._puzzles))
        self.run = run
        self.left = left
        """The run that was restarted. It can be gone back to until this one's cards are shown."""
        self.count_in = COUNT_IN
        self._settled = self._paused = self._after_a_skip = False
        self._waited = 0.0

    @property
    def over(self) -> bool:
        return self.run.ended_on is not None

    def resumed(self, player: Player, rival: Rival | None = None) -> Game:
        """The puzzle on the table, with any moves that were made in it."""
        if not (stored := game_in_play(player.database, self.run.attempt)):
            return self.game(rival)
        stored.rival = rival or stored.rival
        return stored if stored.start == self.puzzle.start else self.game(stored.rival)

    @property
    def cut_short(self) -> bool:
        """Whether time ran out in a puzzle, and not by a miss."""
        return self.over and not self._settled

    def given_up(self, game: Game) -> Lost | None:
        # The second half of a double click on Skip was meant for the puzzle before.
        if self.count_in or (self._after_a_skip and game.seconds < DOUBLE_CLICK):
            return None
        self._after_a_skip = True
        return Lost(tr("Skipped."))

    def outcome(self, analysis: Analysis, game: Game) -> Outcome | None:
        return Lost(tr("Time is up.")) if self.over else super().outcome(analysis, game)

    def pause(self, paused: bool) -> None:
        self._paused = paused

    def clock_runs(self, game: Game) -> bool:
        return not self.count_in

    def tick(
        self, player: Player, game: Game, elapsed: float, outcome: Outcome | None
    ) -> Game | None:
        if self.count_in:
            self.count_in = max(0.0, self.count_in - elapsed)
            if self.left and not self.count_in:
                runs.save(player.database, self.left._replace(ended_on=player.today()))
                self.left = None
            self.save(player, game, moved=False)  # the run counts from its first sight of the cards
        elif self.over:
            pass
        elif not outcome:
            self._change(player, self.run.later(elapsed))
            self._after_a_skip &= game.seconds < DOUBLE_CLICK and not game.begun
        else:
            self._waited += elapsed
            if self._waited >= _BETWEEN_PUZZLES:
                self.puzzle = next(self._puzzles)
                self._settled, self._waited = False, 0.0
                return self.game(game.rival)
        return None

    def begin(self, player: Player, game: Game) -> None:
        self.save(player, game, moved=False)

    def save(self, player: Player, game: Game, moved: bool) -> None:
        if not self.count_in:
            # The time until the next save is paid ahead, so that a kill wins none back.
            ahead = 0 if self._paused else self.saved_every
            runs.save(player.database, self.run.later(ahead), None if self.over else game)

    def finish(self, player: Player, game: Game, won: bool) -> None:
        if not self._settled and not self.over:
            self._settled = True
            self._change(player, self.run.solved(self.puzzle) if won else self.run.missed())

    def _change(self, player: Player, run: Run) -> None:
        self.run = run if run.seconds_left else run._replace(ended_on=player.today())
