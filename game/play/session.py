"""Owns the game in play. It takes commands, applies its mode, saves, and tells its listeners."""

from collections.abc import Callable, Sequence

from ..rules import Move
from ..rules.records import MAX_MOVES
from ..rules.shortcuts import finishing_moves, safe_moves_home
from ..text import tr, tr_n
from .advice.analysis import Analysis
from .advice.answers import Advice, Help
from .events import Dealt, Event, Helped, Jumped, Lost, Moved, Outcome, Refused, TurnedOver, Won
from .game import Game, Win
from .modes.mode import Mode
from .player import Player
from .score import Score


class Session:
    def __init__(self, player: Player, analysis: Analysis, mode: Mode, game: Game) -> None:
        self.mode = mode
        self.listeners: list[Callable[[Event], None]] = []
        self.paused = False
        self.outcome: Outcome | None = None
        self.advice: Advice | None = None
        self.question: Help | None = None
        """Asked, and not yet answered."""
        self._player, self._analysis = player, analysis
        self._repeats = 0
        self._helped = False
        self._take(game)

    @property
    def clock_runs(self) -> bool:
        return not self.paused and not self.outcome and self.mode.clock_runs(self.game)

    @property
    def score(self) -> Score:
        return self.mode.score(self.game)

    @property
    def can_undo(self) -> bool:
        return self.mode.undo and self.game.cursor > 0

    def move(self, move: Move) -> None:
        self.play([move])

    def play(self, moves: Sequence[Move], apart: bool = False) -> None:
        """Plays the moves and what follows by itself, or says why not."""
        game, mode = self.game, self.mode
        if self.paused or (self.outcome and mode.stops):
            return
        if game.cursor + len(moves) > MAX_MOVES:
            words = tr_n(
                "A game holds {count} move at most", "A game holds {count} moves at most", MAX_MOVES
            )
            self.refuse(words)
            return
        position = game.position
        for move in moves:
            if reason := position.refusal(move) or mode.refusal(game, position, move):
                self.refuse(reason)
                return
            position = position.play(move)
        automatic = finishing_moves(position) if mode.finishes_itself else []
        unasked = self._player.settings.auto_home or game.variant.whole_suits
        if mode.sends_home and unasked and not automatic:
            taken_back = {move.card for move in moves if game.position.is_home(move.card)}
            automatic = safe_moves_home(position, game.kept_down | taken_back)
        first = game.cursor
        game.play(moves, automatic, apart)
        self._changed(first)

    def send_home(self) -> None:
        """Every card that can go safely, unless each move counts."""
        position = self.game.position
        if moves := self.mode.sendable(self.game):
            self.play(moves)
        elif position.can_go_home_safely():
            self.refuse(tr("Here each card is sent home by hand"))
        elif position.can_go_home():
            self.refuse(tr("No card is safe to send: another may still need to land on it"))
        elif not position.won:
            self.refuse(tr("No card can go home yet"))

    def undo(self) -> None:
        self.go_to(self.game.step_before())

    def redo(self) -> None:
        self.go_to(self.game.step_after())

    def go_to(self, index: int) -> None:
        game, first = self.game, self.game.cursor
        index = max(0, min(index, len(game.moves)))
        if self.mode.undo and not self.paused and index != first:
            one_step = index == game.step_after()
            game.go_to(index)
            self._changed(first if one_step else None)

    def give_up(self) -> None:
        if not self.paused and not self.outcome and (lost := self.mode.given_up(self.game)):
            self._conclude(lost)

    def set_bookmark(self) -> None:
        self.game.bookmark = self.game.cursor
        self.save()

    def return_to_bookmark(self) -> None:
        if self.game.bookmark is None:
            self.refuse(tr("No bookmark is set"))
            return
        self.go_to(self.game.bookmark)

    def pause(self, paused: bool = True) -> None:
        self.paused = paused
        self.mode.pause(paused)
        self.save()

    def refuse(self, reason: str) -> None:
        self._emit(Refused(reason))

    def ask(self, question: Help) -> None:
        """The answer comes as `advice`, now or on a later tick."""
        if question not in self.mode.helps or self.paused:
            return
        again = question is Help.HINT and self.advice and self.advice.hint
        self._repeats = self._repeats + 1 if again else 0
        self.advice, self.question = None, question
        self._answer()

    def play_hint(self) -> None:
        if self.advice and self.advice.hint:
            self.move(self.advice.hint)

    def advise(self, advice: Advice) -> None:
        self.advice, self.question = advice, None
        self._emit(Helped(advice))

    def dismiss(self) -> None:
        self.advice = self.question = None

    def accept_help(self) -> None:
        """Help belongs to the deal, and is stored before the player sees it."""
        if not self._helped:
            self._helped = True
            self.mode.remember_help(self._player, self.game)
            self.game.assisted |= not self.game.win
            self.save()

    def tick(self, elapsed: float) -> None:
        """Once a frame, with the time that the player spent at the table."""
        game, mode = self.game, self.mode
        if self.clock_runs:
            game.seconds += elapsed
        if not self.paused and (following := mode.tick(self._player, game, elapsed, self.outcome)):
            self._take(following)
            self._emit(Dealt(following.position))
            return
        self._answer()
        if self._player.settings.show_verdict and Help.VERDICT in mode.helps and not game.unknown:
            self._analysis.decide(game.position)
            if game.begun and not game.win:
                self.accept_help()
        if not self.outcome and (outcome := mode.outcome(self._analysis, game)):
            self._conclude(outcome)
        self.learn()
        if game.seconds - self._saved_at >= mode.saved_every:
            self.save()

    def learn(self) -> bool:
        """Takes in what the solver has found out about the deal. True when there is news."""
        if facts := self.mode.deal_facts(self._analysis, self.game):
            self.game.winnable, self.game.found_grade = facts
            self.save()
        return facts is not None

    def save(self) -> None:
        """For the clock and other facts."""
        self._saved_at = self.game.seconds
        self.mode.save(self._player, self.game, moved=False)

    def _take(self, game: Game) -> None:
        self.game, self._saved_at, self._helped = game, game.seconds, False
        self.outcome = Won() if self.mode.reached(game) else None
        self._coach = self.mode.coach(self._analysis, game)
        self.dismiss()
        self._recall_help()
        self.mode.begin(self._player, game)

    def reword(self) -> None:
        """The language has changed, so a loss is put into words again."""
        if isinstance(self.outcome, Lost):
            self.outcome = self.mode.outcome(self._analysis, self.game) or self.outcome

    def _recall_help(self) -> None:
        self.game.assisted |= not self.game.win and self.mode.was_helped(self._player, self.game)

    def _changed(self, first: int | None) -> None:
        """After any change of position. The moves from `first` on are acted out."""
        game = self.game
        self.outcome, self._saved_at, settled = None, game.seconds, game.win
        self.dismiss()
        if game.cursor:
            self._analysis.infer(game.positions[game.cursor - 1], game.position)
        if outcome := self.mode.outcome(self._analysis, game):
            self._end(outcome)
        self.mode.save(self._player, game, moved=not settled)
        if first is None:
            self._emit(Jumped(game.position))
        else:
            self._tell_moves(first)
        if outcome:
            self._emit(outcome)

    def _tell_moves(self, first: int) -> None:
        game = self.game
        for index in range(first, game.cursor):
            before, after = game.positions[index : index + 2]
            self._emit(
                Moved(
                    game.moves[index],
                    before,
                    after,
                    self.mode.score(game, index + 1),
                    index > first,
                )
            )
            for column, was, now in zip(after.columns, before.hidden, after.hidden, strict=True):
                if now < was:
                    self._emit(TurnedOver(column[now]))

    def _conclude(self, outcome: Outcome) -> None:
        self._end(outcome)
        self.save()
        self._emit(outcome)

    def _end(self, outcome: Outcome) -> None:
        game, self.outcome = self.game, outcome
        if isinstance(outcome, Lost):
            self.mode.finish(self._player, game, won=False)
        elif not game.win:
            self._recall_help()
            game.winnable = True
            game.win = Win.ASSISTED if game.assisted else Win.UNDO if game.undos else Win.CLEAN
            self.mode.finish(self._player, game, won=True)

    def _answer(self) -> None:
        if not self.question or not self._coach or self.paused:
            return
        fair = self._player.settings.hints == "fair"
        if advice := self._coach.answer(self.question, fair, self._repeats):
            if advice.helps:
                self.accept_help()
            self.advise(advice)

    def _emit(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)
