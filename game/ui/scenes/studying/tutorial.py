"""The tutorial, and the lesson on cells, played on the real table."""

from functools import partial

from ....play import events
from ....play.advice.answers import Advice
from ....play.game import Game
from ....play.lessons import CELLS, CHOICE, FIRST_DEAL, LESSONS, TRAP, WHY_IT_LOSES
from ....play.modes.tutorial import OwnChoice, Tutorial
from ....play.score import LONGEST_CHAIN
from ....play.session import Session
from ....rules import deal
from ....rules.variants import RUSSIAN
from ....text import tr
from ....text.figures import number_text
from ...actions import Action
from ...board.marks import Marks
from ...board.notice import Notice
from ...board.sidebar import Meter, Status, Toolbar
from ...context import Context
from ...platform.devices import CONFIRM, Device, button_name, device
from ..board_scene import Actions
from ..routes import (
    Arrival,
    Route,
    ToCellsLesson,
    ToMenu,
    ToOwnChoice,
    ToTable,
    ToTutorial,
)
from .lesson_table import GuidedTable, LessonTable

_LESSONS = len(LESSONS) + 1
"""The player's own choice is the last."""


class TutorialTable(GuidedTable):
    onward = Action.NEXT_LESSON

    def __init__(self, context: Context, route: ToTutorial) -> None:
        super().__init__(context, Tutorial(LESSONS[route.lesson], route.lesson))
        self._index = route.lesson

    def actions(self) -> Actions:
        actions = super().actions()
        if self._index:
            actions[Action.PREVIOUS_LESSON] = partial(ToTutorial, self._index - 1)
        return actions | {Action.MENU: ToMenu}

    def toolbar(self) -> Toolbar:
        return Toolbar(
            named=((Action.PREVIOUS_LESSON,), (self.onward,), (Action.UNDO, Action.MENU))
        )

    def status(self) -> Status:
        score = self.session.score
        chain = Meter(tr("Chain"), score.chain, LONGEST_CHAIN - 1, f"×{score.multiplier}")
        if not self.lesson.shows_chain:
            return _status(self._index)
        points = ((tr("Score"), number_text(score.points)),) * self.context.settings.show_score
        return _status(self._index)._replace(figures=points, meter=chain)

    def marks(self) -> Marks:
        so_far = (each for lesson in LESSONS[: self._index + 1] for each in lesson.instructions)
        marks, explained = super().marks(), any(each.by_arrows for each in so_far)
        return marks if explained else marks._replace(landings=(), riders=())

    def notice(self) -> Notice:
        notice = super().notice()
        if self._index or self.done or device() is not Device.GAMEPAD:
            return notice
        how = tr("{button} picks a card up and puts it down.", button=button_name(CONFIRM))
        return notice._replace(text=f"{notice.text} {how}")

    def go_on(self) -> Route:
        return ToTutorial(self._index + 1) if self._index + 1 < len(LESSONS) else ToOwnChoice()


class OwnChoiceTable(LessonTable):
    onward = Action.FIRST_DEAL

    def __init__(self, context: Context) -> None:
        game = Game(CHOICE, None, winnable=True, open_cards=True)
        super().__init__(context, Session(context.player, context.analysis, OwnChoice(), game))
        self.title = tr("Russian Solitaire: {screen}", screen=tr("Your own choice"))
        self._went_wrong = False
        self._step = 0
        """Of the explanation."""

    def actions(self) -> Actions:
        actions = super().actions()
        if isinstance(self.session.outcome, events.Lost):
            actions.pop(Action.HINT, None)  # a pause has taken it already
            if self.session.advice:
                actions[Action.NEXT_STEP] = partial(self._explain, self._step + 1)
        elif self.done and not self._went_wrong:
            actions[Action.MISTAKE] = self._go_wrong
        back = partial(ToTutorial, len(LESSONS) - 1)
        return actions | {Action.PREVIOUS_LESSON: back, Action.MENU: ToMenu}

    def toolbar(self) -> Toolbar:
        return Toolbar(
            large=(Action.UNDO, Action.HINT),
            named=((Action.PREVIOUS_LESSON,), (self.onward,), (Action.MENU,)),
        )

    def status(self) -> Status:
        return _status(len(LESSONS))

    def passing_notice(self) -> Notice | None:
        outcome, passing = self.session.outcome, super().passing_notice()
        if not isinstance(outcome, events.Lost) or self.input.keyboard.prompt:
            return passing
        words = passing.text if passing else outcome.reason
        offers = (Action.NEXT_STEP if self.session.advice else Action.UNDO,)
        return Notice(words, offers, tr("That buries the 9 of hearts for good"))

    def notice(self) -> Notice:
        if passing := self.passing_notice():
            return passing
        if self.done:
            return self._moral()
        if self.session.game.cursor:
            words = tr("Play on, and get every card home.")
        else:
            words = tr(
                "The 10 and the Jack of hearts can each move. One of them wins, and the other "
                "loses for good. Choose: if it goes wrong, you will see why."
            )
        return Notice(words, title=tr("Your own choice"))

    def hear(self, event: events.Event) -> None:
        super().hear(event)
        if isinstance(event, events.Lost):
            self._went_wrong = True
            self._explain(0)

    def go_on(self) -> Route:
        return ToTable(Game(deal(RUSSIAN, FIRST_DEAL), FIRST_DEAL, grade="easy"), Arrival.NEW)

    def _moral(self) -> Notice:
        if not self._went_wrong:
            words = tr("You chose well. See how the other move would have lost, or go on.")
            return Notice(words, (Action.MISTAKE, self.onward), tr("Well done"))
        words = tr(
            "That is the whole game: before each move, look at what it buries. "
            "Now win an easy deal, with Hint and Undo to help."
        )
        return Notice(words, (self.onward,), tr("Well done"))

    def _explain(self, step: int) -> None:
        self._step = step
        if step < len(WHY_IT_LOSES):
            words, cards = WHY_IT_LOSES[step]
            self.session.advise(Advice(words(), lit=cards, circle=(cards,)))
        else:
            self.session.dismiss()

    def _go_wrong(self) -> None:
        self.session.go_to(0)
        self.session.move(TRAP)


class CellsLesson(GuidedTable):
    onward = Action.DEAL

    def __init__(self, context: Context, route: ToCellsLesson) -> None:
        super().__init__(context, Tutorial(CELLS, len(LESSONS)))
        self._deal = route.deal

    def actions(self) -> Actions:
        return super().actions() | {Action.MENU: ToMenu}

    def toolbar(self) -> Toolbar:
        return Toolbar(named=((self.onward,), (Action.UNDO, Action.MENU)))

    def status(self) -> Status:
        return Status(self.session.game.variant.title(), (tr("Tutorial"),))

    def go_on(self) -> Route:
        return self._deal


def _status(index: int) -> Status:
    count = tr("Lesson {number} of {lessons}", number=index + 1, lessons=_LESSONS)
    return Status(tr("Tutorial"), (count,))
