"""Answers the player's questions about the game on the table, and only as it stands now."""

from collections.abc import Callable
from typing import NamedTuple

from ..rules import VARIANTS, Card, Move, Position, Variant
from ..solver import Verdict
from ..solver.hints import explain, ranked_moves
from .adviser import GLANCE, THOUGHT, Adviser
from .game import Game
from .wording import move_words

_LOST = "This position cannot be won."
_NOT_SURE = "Not sure: the search found neither a win nor a proof that there is none."


class Advice(NamedTuple):
    text: str
    offers: tuple[str, ...] = ()
    """The actions that it suggests."""
    hint: Move | None = None
    mistake: Move | None = None
    locked: tuple[Card, ...] = ()
    solution: tuple[Move, ...] = ()
    kinder_game: Game | None = None


class Coach:
    def __init__(self, adviser: Adviser, game: Game) -> None:
        self.advice: Advice | None = None
        self.dead_end: str | None = None
        self._adviser = adviser
        self._game = game
        self._about: Position | None = None
        self._question: Callable[[], Advice | None] | None = None
        self._hints_given = 0
        self._patience = THOUGHT
        self._fair = self._can_move = False
        self._follow()

    @property
    def thinking(self) -> bool:
        return self._question is not None

    @property
    def verdict(self) -> Verdict:
        return self._adviser.known(self._game.position)

    @property
    def hint(self) -> Move | None:
        self._follow()
        return self.advice.hint if self.advice else None

    def ask_hint(self, fair: bool) -> None:
        self._hints_given = self._hints_given + 1 if self.hint else 0
        self._fair = fair
        self._ask(self._hint)

    def ask_verdict(self) -> None:
        self._ask(self._can_i_win)

    def ask_why(self) -> None:
        self._ask(self._why)

    def ask_rewind(self) -> None:
        self._ask(self._rewind)

    def ask_solution(self) -> None:
        self._ask(self._solution)

    def dismiss(self) -> None:
        self.advice = self._question = None

    def update(self) -> None:
        self._follow()
        game, adviser = self._game, self._adviser
        if self._question and (advice := self._question()):
            self._follow()  # taking the player back changes the position
            self.advice, self._question, game.assisted = advice, None, True
        if game.position.won or self.dead_end:
            pass
        elif not self._can_move:
            self.dead_end = "No legal move is left."
        elif adviser.is_dead_end(game.position):
            self.dead_end = "The moves that are left can never make progress."
        else:
            adviser.solution(game.position, GLANCE)  # so that the next hint is immediate
        if game.winnable is None:  # the statistics forgive an unwinnable deal
            solution = adviser.solution(game.start, THOUGHT)
            if solution and solution.verdict is not Verdict.UNKNOWN:
                game.winnable = solution.verdict is Verdict.WINNABLE

    def _ask(self, question: Callable[[], Advice | None]) -> None:
        self._follow()
        self.advice, self._question = None, question
        self.update()

    def _follow(self) -> None:
        """Drops everything said or asked about a position that has changed."""
        game = self._game
        if game.position is not self._about:
            self._about, self.dead_end = game.position, None
            self._can_move = bool(game.position.legal_moves())
            self.dismiss()
            if game.cursor:
                self._adviser.infer(game.positions[game.cursor - 1], game.position)

    def _hint(self) -> Advice | None:
        game, preface = self._game, ""
        line: tuple[Move, ...] | None = ()
        # With open cards the solver knows nothing that the player does not.
        if not self._fair or game.open_cards:
            if not (solution := self._adviser.solution(game.position, self._patience)):
                return None
            # After one long search in vain, the hints that follow are not kept waiting.
            self._patience = GLANCE if solution.verdict is Verdict.UNKNOWN else THOUGHT
            line = solution.moves
            if not line:
                lost = solution.verdict is Verdict.UNWINNABLE
                preface = "No win is left. " if lost else "No win is known. "
        line = line or self._adviser.fair_line(game.positions, game.cursor)
        if line is None:
            return None
        view = game.position.masked()
        lines = [line] if line else []
        if self._hints_given or not line:
            passed = set(game.positions[: game.cursor][-200:])
            others = [move for move in ranked_moves(view) if move not in line[:1]]
            lines += [(move,) for move in others if game.position.play(move) not in passed]
        if not lines or (self.dead_end and not line):
            return Advice(f"{preface}No move gets anywhere from here.", ("undo", "rewind", "new"))
        rank = self._hints_given % len(lines)
        if rank:
            preface = f"Choice {rank + 1} of {len(lines)}, not proved to win. "
        move = lines[rank][0]
        text = f"{preface}{explain(view, lines[rank])}"
        return Advice(text, hint=move)

    def _can_i_win(self) -> Advice | None:
        if not (solution := self._adviser.solution(self._game.position, THOUGHT)):
            return None
        if solution.verdict is Verdict.WINNABLE:
            return Advice("Yes, you can still win.", ("hint", "show"))
        if solution.verdict is Verdict.UNKNOWN:
            return Advice(_NOT_SURE, ("hint", "rewind"))
        return Advice(f"No. {_LOST}", ("rewind", "why", "new"))

    def _why(self) -> Advice | None:
        if not (deadlock := self._adviser.deadlock(self._game.position)):
            return None
        if deadlock.cards:
            return Advice(deadlock.sentence, ("rewind", "new"), locked=deadlock.cards)
        advice = self._can_i_win()
        if advice and self.verdict is Verdict.UNWINNABLE:
            text = "No one knot is to blame: every way to play on was tried, and each gets stuck."
            return Advice(text, ("rewind", "new"))
        return advice

    def _solution(self) -> Advice | None:
        if not (solution := self._adviser.solution(self._game.position, THOUGHT)):
            return None
        if solution.verdict is Verdict.UNKNOWN:
            return Advice(_NOT_SURE, ("hint", "rewind"))
        if solution.verdict is Verdict.UNWINNABLE:
            return Advice(f"There is no solution to show. {_LOST}", ("rewind", "why", "new"))
        return Advice("", solution=solution.moves)

    def _rewind(self) -> Advice | None:
        game = self._game
        last, first_lost, complete = self._adviser.survey(game.positions[: game.cursor + 1])
        if not complete:
            return None
        if last == game.cursor:
            return Advice("No need to go back: you can still win from here.", ("hint", "show"))
        if first_lost == 0:
            return self._never_winnable()
        if last < 0:
            return Advice("Not sure: no win was found at any point of this game.", ("new",))
        count, move = game.cursor - last, game.moves[last]
        game.go_to(last)
        fault = "lost the game" if first_lost == last + 1 else "left no win that could be found"
        return Advice(
            f"Back {count} move{'s' * (count > 1)}, to where you can still win. "
            f"{move_words(game.position, move)} {fault}.",
            ("hint", "show", "redo"),
            mistake=move,
        )

    def _never_winnable(self) -> Advice | None:
        game, text = self._game, "This deal could never be won, whatever you played."
        if kinder := _with_cells(game.variant):
            start = game.start._replace(variant=kinder, cells=(None,) * kinder.cells)
            if not (solution := self._adviser.solution(start, THOUGHT)):
                return None
            if solution.verdict is Verdict.WINNABLE:
                offer = Game(start, game.number, winnable=True, open_cards=game.open_cards)
                return Advice(f"{text} With cells it can.", ("cells", "new"), kinder_game=offer)
        return Advice(text, ("why", "new"))


def _with_cells(variant: Variant) -> Variant | None:
    """The game that builds the same way and has more cells."""
    alike = (other for other in VARIANTS.values() if other.in_suit == variant.in_suit)
    return next((other for other in alike if other.cells > variant.cells), None)
