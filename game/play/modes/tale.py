"""A round of the Tale: played to the win with no undo or hint, and ended once it is lost."""

from typing import NamedTuple

from ...rules import Move, Position, Power
from ...rules.shortcuts import finishing_moves, safe_moves_home
from ...solver import Verdict
from ...text import tr
from ..advice.analysis import THOUGHT, Analysis
from ..advice.post_mortem import post_mortem
from ..events import Lost, Outcome, Won
from ..game import Game
from ..player import Player
from ..progress import tales
from ..score import Score
from ..storage.run_rows import game_in_play
from ..tale.gifts import Doll, Gift
from ..tale.run import Tale
from ..tale.scoring import deeds_of
from .mode import Mode

NEED_WAKING = frozenset(Power) - {Power.PARK}
"""Their moves look like any other, so a slip of the hand could spend one."""


class Reprieve(NamedTuple):
    """The losing move is taken back: by the Nanny, or else free because it was bad luck."""

    back_to: int
    move: Move
    by_nanny: bool


class TaleRound(Mode):
    undo = False
    finishes_itself = sends_home = stops = True

    def __init__(self, tale: Tale) -> None:
        self.tale = tale
        self.sequel: Tale | None = None
        """The run after this round, once that has ended."""
        self.scorer = tale.scorer()
        self.awake: Power | None = None
        self.needs_a_doll = False
        """It is proved that no win is left without a power, and there is one with."""
        self.weighing = False
        """A move has gone wrong, and the coach has yet to say whether by bad luck."""
        self.reprieve: Reprieve | None = None
        self._due: Reprieve | None = None
        self._mistakes: set[tuple[Position, Move]] = set()

    def resumed(self, player: Player) -> Game:
        start, stored = self.tale.start(), game_in_play(player.database, self.tale.attempt)
        fits = stored and (stored.start.columns, stored.start.powers) == (
            start.columns,
            start.powers,
        )
        game = stored if stored and fits else Game(start, None, winnable=True)
        game.open_cards = self.tale.shows_all(game.position)
        return game

    def doll(self, game: Game, gift: Gift) -> Doll | None:
        """If it is here, and has a charge left."""
        dolls = self.tale.dolls_at(game.position)
        return next((doll for doll in dolls if doll.gift is gift and doll.charges), None)

    def light_the_lamp(self, player: Player, game: Game) -> None:
        self.tale = self.tale._replace(looks=(*self.tale.looks, sum(game.position.hidden)))
        self.save(player, game, moved=False)

    def refusal(self, game: Game, position: Position, move: Move) -> str | None:
        if self.weighing:
            return tr("One moment: was that a mistake, or bad luck?")
        if (power := position.power_for(move)) in NEED_WAKING - {self.awake}:
            self.awake = power
            return tr("That takes a doll's charge. Make the move again to spend it")
        return None

    def sendable(self, game: Game) -> list[Move]:
        """Cards are not kept back as landings for a doll: the round is fair without one."""
        position = without_dolls(game.position)
        return finishing_moves(position) or safe_moves_home(position)

    def reached(self, game: Game) -> bool:
        return game.position.won

    def outcome(self, analysis: Analysis, game: Game) -> Outcome | None:
        """Only a proof ends a round. Where the search cannot decide, play goes on."""
        position = game.position
        self.needs_a_doll = self.weighing = False
        if position.won:
            return Won()
        unaided = analysis.solution(without_dolls(position), THOUGHT)
        if not unaided or unaided.verdict is Verdict.WINNABLE:
            return None
        stuck = unaided.verdict is Verdict.UNWINNABLE
        if stuck and position.powers and self._may_forgive(analysis, game):
            return None
        if not (solution := analysis.solution(position, THOUGHT)):
            return None
        if solution.verdict is Verdict.WINNABLE:
            self.needs_a_doll = stuck
        elif solution.verdict is Verdict.UNWINNABLE or analysis.is_dead_end(position):
            return self._loss(analysis, game)
        return None

    def given_up(self, game: Game) -> Lost | None:
        return None if self.weighing else Lost(tr("You gave up."))

    def tick(
        self, player: Player, game: Game, elapsed: float, outcome: Outcome | None
    ) -> Game | None:
        due, self._due = self._due, None
        if not due or outcome:
            return None
        self.tale = self.tale._replace(rescues=self.tale.rescues + due.by_nanny)
        self.reprieve, earlier = due, game.again()
        earlier.extend(zip(game.moves[: due.back_to], game.follows, strict=False))
        earlier.cursor, earlier.begun, earlier.seconds = due.back_to, game.begun, game.seconds
        return earlier

    def scored(self, score: Score, before: Position, move: Move, after: Position) -> Score:
        return self.scorer.scored(score, before, move, after)

    def begin(self, player: Player, game: Game) -> None:
        self.save(player, game, moved=False)

    def save(self, player: Player, game: Game, moved: bool) -> None:
        if moved:
            self.awake = self.reprieve = None
        game.open_cards = self.tale.shows_all(game.position)
        if not self.sequel:
            tales.save(player.database, self.tale, game)

    def finish(self, player: Player, game: Game, won: bool) -> None:
        if not self.sequel:
            tale = self.tale.credited(deeds_of(game.start, game.moves)) if won else self.tale
            self.sequel = tale.after_round(game.position, self.score(game).points, player.today())
            tales.save(player.database, self.sequel)
            if won:
                player.choose(newcomer=False)

    def _may_forgive(self, analysis: Analysis, game: Game) -> bool:
        """Weighs the move that left no win without a doll: bad luck must not cost a charge."""
        for index in reversed(range(game.cursor)):
            before, move = game.positions[index], game.moves[index]
            if before.power_for(move) or (before, move) in self._mistakes:
                return False
            solution = analysis.solution(without_dolls(before), THOUGHT)
            if solution and solution.verdict is Verdict.UNWINNABLE:
                continue
            found = post_mortem(
                analysis, Game(without_dolls(before), None).after([move]), peek=True
            )
            self.weighing = not found.is_whole
            if found.is_whole and found.is_bad_luck:
                self._due = Reprieve(index, move, by_nanny=False)
            elif found.is_whole:
                self._mistakes.add((before, move))
            return self.weighing or found.is_bad_luck
        return False

    def _loss(self, analysis: Analysis, game: Game) -> Lost | None:
        found = post_mortem(analysis, game, peek=True)
        self.weighing = not found.is_whole
        if self.weighing:
            return None
        if not found.is_bad_luck and not self.doll(game, Gift.NANNY):
            return Lost(tr("No win is left."))
        index = max(0, found.survey.last_winnable)  # the deal itself is proved
        self._due = Reprieve(index, game.moves[index], by_nanny=not found.is_bad_luck)
        return None


def without_dolls(position: Position) -> Position:
    return position._replace(powers=())
