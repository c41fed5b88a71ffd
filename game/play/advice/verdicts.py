"""What the solver has decided about positions. Each call gives None until its answer has come."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ...rules import IllegalMoveError, Move, Position
from ...solver import Solution, Verdict
from ...solver.jobs.questions import Answer, CanBeWon, FairLine, Question

GLANCE, THOUGHT, STUDY = 1.0, 4.0, 20.0
"""Seconds of search for an answer that nobody asked for, for one that is awaited, and for one
that is sought while the player looks at something else."""
_POSITIONS_KEPT = 3000
_MOVES_REMEMBERED = 40
_LOST, _UNKNOWN = Solution(Verdict.UNWINNABLE, ()), Solution(Verdict.UNKNOWN, ())


class Ask(Protocol):
    def __call__(self, question: Question[Answer], /) -> Answer | None: ...


def at_once(question: Question[Answer], /) -> Answer:
    """Answers in this process, for a command that has no window to keep alive."""
    return question.answer(lambda: False)


class Survey(NamedTuple):
    """A game is winnable up to some move and lost from some later one; between is undecided."""

    last_winnable: int
    """-1 where not even the deal is known to be."""
    first_lost: int
    """One past the end where no position is known to be."""
    complete: bool

    @property
    def has_gap(self) -> bool:
        return self.first_lost > self.last_winnable + 1


class Verdicts:
    def __init__(self, ask: Ask) -> None:
        self.ask = ask
        self._decided: dict[Position, Solution] = {}
        self._plans: dict[Position, tuple[Move, ...]] = {}

    def solution(self, position: Position, seconds: float) -> Solution | None:
        if position.won:
            return Solution(Verdict.WINNABLE, ())
        if position in self._decided:
            return self._decided[position]
        solution = self.ask(CanBeWon(position, seconds))
        if solution is None or solution.verdict is Verdict.UNKNOWN:
            return solution
        if len(self._decided) > _POSITIONS_KEPT:
            self._decided.clear()
        if solution.verdict is Verdict.UNWINNABLE:
            self._decided[position] = _LOST
        else:
            self._learn_win(position, solution.moves)
        return self._decided.get(position, _UNKNOWN)

    def infer(self, before: Position, after: Position) -> None:
        """Whatever follows from a lost position is lost."""
        if self._decided.get(before) is _LOST and len(self._decided) <= _POSITIONS_KEPT:
            self._decided[after] = _LOST

    def known(self, position: Position) -> Verdict:
        """The verdict so far, without asking for one."""
        return self._decided.get(position, _UNKNOWN).verdict

    def fair_line(self, positions: Sequence[Position], index: int) -> tuple[Move, ...] | None:
        """What a player who sees only the face-up cards would do, at one point of a game."""
        view = positions[index].masked()
        if view in self._plans:
            return self._plans[view]
        recent = positions[max(0, index - _MOVES_REMEMBERED) : index]
        seen = frozenset(past.masked() for past in recent if past.hidden == view.hidden)
        line = self.ask(FairLine(view, seen - {view}))
        if line:
            # The hints keep to one plan, so that they cannot lead in a circle.
            self._plans = {}
            for done, move in enumerate(line):
                self._plans[view] = line[done:]
                view = view.play(move)
        return line

    def survey(self, positions: Sequence[Position]) -> Survey:
        """Where a game's verdict changes. What a short search leaves open gets a longer one."""
        survey = Survey(-1, len(positions), complete=True)
        for seconds in (GLANCE, THOUGHT, STUDY):
            if survey.complete:
                survey = self._narrowed(positions, survey, seconds)
        return survey

    def _narrowed(self, positions: Sequence[Position], survey: Survey, seconds: float) -> Survey:
        """By two binary searches."""
        winnable, lost, _ = survey
        for sought in (Verdict.WINNABLE, Verdict.UNWINNABLE):
            low, high = winnable, lost
            while high - low > 1:
                # The last position often settles it all.
                middle = high - 1 if high == len(positions) else (low + high) // 2
                solution = self.solution(positions[middle], seconds)
                if solution is None:
                    return Survey(winnable, lost, complete=False)
                if solution.verdict is Verdict.WINNABLE:
                    low = winnable = middle
                elif solution.verdict is Verdict.UNWINNABLE:
                    high = lost = middle
                elif sought is Verdict.WINNABLE:
                    high = middle
                else:
                    low = middle
        return Survey(winnable, lost, complete=True)

    def _learn_win(self, position: Position, moves: Sequence[Move]) -> None:
        line = [position]
        try:
            for move in moves:
                line.append(line[-1].play(move))
        except IllegalMoveError:
            return
        if not line.pop().won:
            return
        rest: tuple[Move, ...] = ()
        # Each position keeps its shortest known win, so every hint brings the win nearer.
        for passed, move in zip(reversed(line), reversed(moves), strict=True):
            rest, known = (move, *rest), self._decided.get(passed)
            if known and 0 < len(known.moves) <= len(rest):
                rest = known.moves
            self._decided[passed] = Solution(Verdict.WINNABLE, rest)
