"""The lessons, played on the real table."""

from functools import partial

from ....play.game import Game
from ....play.lessons import FIRST_DEAL, LESSONS
from ....play.modes.tutorial import Tutorial
from ....play.session import Session
from ....rules import Card, Move, deal
from ....rules.variants import RUSSIAN
from ....text import tr
from ...actions import Action
from ...board.marks import Marks
from ...board.notice import Notice
from ...board.sidebar import Status, Toolbar
from ...context import Context
from ...platform.events import Input, Key
from ..board_scene import Actions
from ..play_scene import PlayScene
from ..routes import Arrival, ToMenu, ToTable, ToTutorial, Transition


class TutorialTable(PlayScene):
    def __init__(self, context: Context, route: ToTutorial) -> None:
        self._mode = mode = Tutorial(route.lesson)
        super().__init__(context, Session(context.player, context.analysis, mode, mode.game()))
        self.title = tr("Russian Solitaire: {screen}", screen=mode.lesson.title())
        self._onward = Action.NEXT_LESSON if mode.index + 1 < len(LESSONS) else Action.FIRST_DEAL

    def actions(self) -> Actions:
        actions, index = super().actions(), self._mode.index
        if move := self._move:
            actions[Action.PLAY_HINT] = partial(self.session.move, move)
        if index:
            actions[Action.PREVIOUS_LESSON] = partial(ToTutorial, index - 1)
        return actions | {self._onward: self._go_on, Action.MENU: ToMenu}

    def toolbar(self) -> Toolbar:
        return Toolbar(
            named=((Action.PREVIOUS_LESSON,), (self._onward,), (Action.UNDO, Action.MENU))
        )

    def status(self) -> Status:
        count = tr(
            "Lesson {number} of {lessons}", number=self._mode.index + 1, lessons=len(LESSONS)
        )
        return Status(tr("Tutorial"), (count,))

    def notice(self) -> Notice:
        lesson = self._mode.lesson
        if notice := self.passing_notice():
            return notice
        if self._move:
            return Notice(lesson.instructions[self.session.game.cursor](), title=lesson.title())
        return Notice(lesson.moral(), (self._onward,), title=tr("Well done"))

    def marks(self) -> Marks:
        marks = self.input.marks()
        return marks if marks.destinations else marks._replace(hint=self._move)

    def wanted(self, card: Card) -> Move | None:
        return self._move if self._move and self._move.card == card else None

    def handle(self, event: Input) -> Transition | None:
        if (
            isinstance(event, Key)
            and event.chord == "enter"
            and not self._move
            and not self.group.focused
        ):
            return None if event.repeat else self._go_on()
        return super().handle(event)

    @property
    def _move(self) -> Move | None:
        return self._mode.wanted(self.session.game)

    def _go_on(self) -> Transition:
        if self._onward is Action.NEXT_LESSON:
            return ToTutorial(self._mode.index + 1)
        return ToTable(Game(deal(RUSSIAN, FIRST_DEAL), FIRST_DEAL, grade="easy"), Arrival.NEW)
