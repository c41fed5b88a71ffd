"""What a mode decides. As it stands here, it allows no help, never ends and saves nothing."""

from functools import cached_property
from typing import NamedTuple

from ...rules import Move, Position
from ...rules.shortcuts import finishing_moves, safe_moves_home
from ...text import tr
from ..advice.analysis import Analysis
from ..advice.answers import Coach, Help
from ..events import Lost, Outcome, Won
from ..game import Game
from ..player import Player
from ..score import Score, Scorecard


class DealFacts(NamedTuple):
    winnable: bool
    grade: str | None = None


def stuck(analysis: Analysis, position: Position, dead_ends: bool = True) -> Lost | None:
    """A loss that the cards in sight prove, so that to announce it gives nothing away."""
    if not analysis.can_move(position):
        return Lost(tr("No legal move is left."))
    if dead_ends and analysis.is_dead_end(position):
        return Lost(tr("The moves that are left can never make progress."))
    return None


class Mode:
    helps: frozenset[Help] = frozenset()
    undo = True
    finishes_itself = False
    """Once only moves home remain, they are made for the player."""
    sends_home = False
    """Safe cards go home unasked, if the player has chosen that. A finished suit always does."""
    stops = False
    """No move is taken once the game has an outcome."""
    saved_every = 5.0
    """Seconds on the clock, for when no move is made."""

    # What is allowed.

    def refusal(self, game: Game, position: Position, move: Move) -> str | None:
        """Why a legal move is not wanted here."""
        return None

    def sendable(self, game: Game) -> list[Move]:
        """What "Send home" plays."""
        return finishing_moves(game.position) or safe_moves_home(game.position)

    def coach(self, analysis: Analysis, game: Game) -> Coach | None:
        return None

    # When it ends.

    def reached(self, game: Game) -> bool:
        """Whether the goal is met, as far as the rules alone can tell."""
        return False

    def outcome(self, analysis: Analysis, game: Game) -> Outcome | None:
        """Asked after each change, and on every frame until there is one."""
        return Won() if self.reached(game) else None

    def given_up(self, game: Game) -> Lost | None:
        """None where the player cannot give up now."""
        return None

    def pause(self, paused: bool) -> None:
        """Called just before the game is saved."""

    def clock_runs(self, game: Game) -> bool:
        return game.begun is not None

    def tick(
        self, player: Player, game: Game, elapsed: float, outcome: Outcome | None
    ) -> Game | None:
        """The next game, when it is time for one."""
        return None

    def deal_facts(self, analysis: Analysis, game: Game) -> DealFacts | None:
        """Gathered in the background. None while there is nothing new."""
        return None

    # How it is scored and saved.

    def scored(self, score: Score, before: Position, move: Move, after: Position) -> Score:
        """The rule: what one move makes of the score."""
        return score.after(before, move, after)

    def score(self, game: Game, index: int | None = None) -> Score:
        return self._scorecard.at(game, game.cursor if index is None else index)

    @cached_property
    def _scorecard(self) -> Scorecard:
        return Scorecard(self.scored)

    def stars(self, game: Game) -> int:
        """What a win would earn as things stand."""
        return 0

    def begin(self, player: Player, game: Game) -> None:
        """A game comes to the table, new or resumed."""

    def save(self, player: Player, game: Game, moved: bool) -> None:
        """`moved` is for a change of position in a game that was not yet won."""

    def finish(self, player: Player, game: Game, won: bool) -> None:
        """Called at each loss and at the first win, just before the game is saved."""

    def was_helped(self, player: Player, game: Game) -> bool:
        return False

    def remember_help(self, player: Player, game: Game) -> None:
        """The solver is about to give something away."""
