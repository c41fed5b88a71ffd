"""Answers the player's questions about a whole game. It only reads the game."""

from functools import reduce

from ...rules import Move, Position
from ...solver import Solution, Verdict
from ...solver.hints import explain_with_plan, plan_of
from ...text import tr
from ..game import Game
from .analysis import GLANCE, THOUGHT, Analysis
from .answers import Advice, Help, Offer

_MOVES_REMEMBERED = 200


class GameCoach:
    def __init__(self, analysis: Analysis, game: Game) -> None:
        self._analysis = analysis
        self._game = game
        self._patience = THOUGHT

    def answer(self, question: Help, fair: bool, repeats: int) -> Advice | None:
        if question is Help.HINT and self._game.position.won:
            return Advice(tr("Won: all 52 cards are home."), helps=False)
        if question is Help.HINT:
            # With open cards the solver knows nothing that the player does not.
            return self._hint(fair and not self._game.open_cards, repeats)
        if question is Help.SHOW:
            if self._game.assisted or self._game.win:
                return self.answer(Help.SOLUTION, fair, repeats)
            words = tr("Show the solution? This deal will then never count as a clean win.")
            return Advice(words, if_agreed=Help.SOLUTION, helps=False)
        if not (solution := self._analysis.solution(self._game.position, THOUGHT)):
            return None
        if question is Help.SOLUTION and solution.moves:
            return Advice("", solution=solution.moves)
        return self._verdict(solution, asked=question is Help.VERDICT)

    def _verdict(self, solution: Solution, asked: bool) -> Advice:
        if solution.verdict is Verdict.WINNABLE:
            words = tr("Yes, you can still win.") if asked else tr("You can still win.")
            return Advice(words, (Offer.HINT, Offer.SHOW))
        if solution.verdict is Verdict.UNKNOWN:
            words = tr("Not sure: the search found neither a win nor a proof that there is none.")
            return Advice(words, (Offer.HINT, Offer.WHY))
        self._analysis.player.tell_lost(self._game.position)
        words = tr("No. This position cannot be won.") if asked else tr("No win is left.")
        return Advice(words, (Offer.WHY, Offer.NEW))

    def _hint(self, fair: bool, repeats: int) -> Advice | None:
        game, verdict = self._game, None
        line: tuple[Move, ...] | None = ()
        if not fair:
            if not (solution := self._analysis.solution(game.position, self._patience)):
                return None
            # After one long search in vain, the hints that follow are not kept waiting.
            self._patience = GLANCE if solution.verdict is Verdict.UNKNOWN else THOUGHT
            verdict, line = solution
        is_peek = False
        if line and any(game.position.hidden) and not game.open_cards:
            if (findable := self._fair_line_that_wins()) is None:
                return None
            line, is_peek = findable or line, not findable
        line = line or self._analysis.fair_line(game.positions, game.cursor)
        if line is None or (lines := self._choices(line, repeats)) is None:
            return None
        if (dead_end := not line and self._analysis.is_dead_end(game.position)) is None:
            return None
        if fair and any(map(self._analysis.player.was_told_lost, self._recent())):
            verdict = Verdict.UNWINNABLE
        if dead_end or not lines or (game.position.powers and not line):
            return self._no_hint(dead_end, verdict)
        rank = repeats % len(lines)
        sentences = [explain_with_plan(game.position, lines[rank])]
        if verdict is not Verdict.UNWINNABLE and self._loses(lines[rank][0], fair):
            sentences.insert(0, tr("Careful: this move loses the game."))
        elif rank:
            blanks = {"number": rank + 1, "choices": len(lines)}
            sentences.insert(0, tr("Choice {number} of {choices}, not proved to win.", **blanks))
        elif is_peek:
            sentences.insert(0, tr("This takes a peek at the face-down cards."))
        if verdict is Verdict.UNWINNABLE:
            sentences.insert(0, tr("No win is left."))
        elif verdict is Verdict.UNKNOWN:
            sentences.insert(0, tr("No win is known."))
        plan = plan_of(game.position, lines[rank])
        return Advice(" ".join(sentences), hint=lines[rank][0], plan=plan)

    def _fair_line_that_wins(self) -> tuple[Move, ...] | None:
        """Empty unless it turns a card over, so that hints of both kinds never go in a circle."""
        game = self._game
        if (line := self._analysis.fair_line(game.positions, game.cursor)) is None:
            return None
        if not (plan := plan_of(game.position, line)):
            return ()
        end = reduce(Position.play, plan, game.position)
        if not (solution := self._analysis.solution(end, GLANCE)):
            return None
        return plan if solution.verdict is Verdict.WINNABLE else ()

    def _choices(self, line: tuple[Move, ...], repeats: int) -> list[tuple[Move, ...]] | None:
        if line and not repeats:
            return [line]
        position = self._game.position
        if (ranked := self._analysis.ranked_moves(position)) is None:
            return None
        passed = set(self._recent())
        others = [move for move in ranked if move not in line[:1]]
        lines = [line] if line else []
        return lines + [(move,) for move in others if position.play(move) not in passed]

    def _no_hint(self, dead_end: bool, verdict: Verdict | None) -> Advice:
        if verdict is Verdict.UNWINNABLE:
            words = tr("No win is left.")
        elif dead_end:
            words = tr("No move gets anywhere from here.")
        elif self._game.position.powers:
            return Advice(tr("No way forward was found without a doll."), (Offer.UNDO,))
        else:
            words = tr("Not sure: no way forward was found from here.")
            return Advice(words, (Offer.UNDO, Offer.WHY))
        return Advice(words, (Offer.UNDO, Offer.WHY, Offer.NEW))

    def _recent(self) -> list[Position]:
        cursor = self._game.cursor
        return self._game.positions[max(0, cursor - _MOVES_REMEMBERED) : cursor + 1]

    def _loses(self, move: Move, fair: bool) -> bool:
        """A fair hint goes only by what the player was told, since the solver sees every card."""
        after = self._game.position.play(move)
        proved = not fair and self._analysis.known(after) is Verdict.UNWINNABLE
        return proved or self._analysis.player.was_told_lost(after)
