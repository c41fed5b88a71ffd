"""The lessons, played on the real table."""

from ...play.game import Game
from ...play.lessons import FIRST_DEAL, LESSONS
from ...rules import Move
from ...rules.shortcuts import safe_moves_home
from ...rules.variants import RUSSIAN
from ..actions import LEARNING
from ..board.input.intents import Intent, Refusal, SendHome
from ..board.marks import Marks
from ..board.notice import Notice
from ..board.sidebar import Status
from ..context import Context
from .board_scene import BoardScene
from .scene import Open, Transition
from .starting import begin


class Tutorial(BoardScene):
    actions = (*LEARNING, "accept", "home", "undo")

    def __init__(self, context: Context, index: int = 0) -> None:
        self._index, self._lesson = index, LESSONS[index]
        super().__init__(context, Game(self._lesson.record.start, None))
        self.title = f"Russian Solitaire: {self._lesson.title}"
        context.player.choose(newcomer=False)

    @property
    def wanted(self) -> Move | None:
        return next(iter(self._lesson.record.moves[self.game.cursor :]), None)

    def tools(self) -> dict[str, bool]:
        return {
            "undo": self.game.cursor > 0,
            "earlier": self._index > 0,
            "later": True,
            "skip": True,
        }

    def status(self) -> Status:
        return Status("Tutorial", f"Lesson {self._index + 1} of {len(LESSONS)}")

    def notice(self) -> Notice:
        lesson = self._lesson
        if self.wanted:
            return Notice(lesson.instructions[self.game.cursor], title=lesson.title)
        return Notice(lesson.moral, ("later",), title="Well done")

    def marks(self) -> Marks:
        marks = self.input.marks()
        return marks if marks.destinations else marks._replace(hint=self.wanted)

    def attempt(self, intent: Intent) -> None:
        if isinstance(intent, SendHome):
            self.do_home()
        elif isinstance(intent, Refusal):
            super().attempt(intent)
        elif intent == self.wanted:
            self.context.toast.hush()
            self.game.play([intent])
            self.board.perform(self.game, self.game.cursor - 1)
        elif self.wanted:
            super().attempt(Refusal("That is legal too, but try the marked move first"))
        else:
            self.context.toast.say("This lesson is done. Go on when you are ready")

    def do_home(self) -> None:
        while self.wanted and self.wanted in safe_moves_home(self.game.position):
            self.attempt(self.wanted)

    def do_undo(self) -> None:
        self.game.undo()
        self.board.show(self.game.position)

    def do_accept(self) -> Transition | None:
        if not self.wanted:
            return self.do_later()
        self.attempt(self.wanted)
        return None

    def do_earlier(self) -> Transition:
        return Open("tutorial", index=max(self._index - 1, 0))

    def do_later(self) -> Transition:
        if self._index + 1 < len(LESSONS):
            return Open("tutorial", index=self._index + 1)
        game = Game.dealt(RUSSIAN, FIRST_DEAL)
        game.grade = "easy"
        return begin(game)

    def do_skip(self) -> Transition:
        return Open("menu")
