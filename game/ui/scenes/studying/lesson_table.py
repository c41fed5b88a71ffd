"""A table that teaches something, and then leads on."""

from abc import abstractmethod
from functools import partial

from ....play import events
from ....play.modes.tutorial import Tutorial
from ....play.session import Session
from ....rules import Card, Move
from ....text import tr
from ...actions import Action
from ...board.marks import Marks
from ...board.notice import Notice
from ...context import Context
from ...platform.events import Input, Key
from ..board_scene import Actions
from ..play_scene import PlayScene
from ..routes import Route, Transition


class LessonTable(PlayScene):
    onward: Action
    """It can be used at any time, to skip the rest."""

    @abstractmethod
    def notice(self) -> Notice: ...

    @abstractmethod
    def go_on(self) -> Route: ...

    @property
    def done(self) -> bool:
        return isinstance(self.session.outcome, events.Won)

    def actions(self) -> Actions:
        return super().actions() | {self.onward: self.go_on}

    def handle(self, event: Input) -> Transition | None:
        """Once play has stopped, Enter takes what the notice suggests."""
        enter = isinstance(event, Key) and event.chord == "enter" and not self.group.focused
        if enter and self.session.outcome and (offers := self.notice().offers):
            return None if isinstance(event, Key) and event.repeat else self.act(offers[0])
        return super().handle(event)


class GuidedTable(LessonTable):
    """Its lesson says which move to make."""

    def __init__(self, context: Context, mode: Tutorial) -> None:
        super().__init__(context, Session(context.player, context.analysis, mode, mode.game()))
        self._mode, self.lesson = mode, mode.lesson
        self.title = tr("Russian Solitaire: {screen}", screen=self.lesson.title())

    @property
    def move(self) -> Move | None:
        return self._mode.wanted(self.session.game)

    def actions(self) -> Actions:
        actions = super().actions()
        if move := self.move:
            actions[Action.PLAY_HINT] = partial(self.session.move, move)
        return actions

    def notice(self) -> Notice:
        if notice := self.passing_notice():
            return notice
        if instruction := self._mode.instruction(self.session.game):
            return Notice(instruction.words(), title=self.lesson.title())
        return Notice(self.lesson.moral(), (self.onward,), title=tr("Well done"))

    def marks(self) -> Marks:
        marks, game = self.input.marks(), self.session.game
        if marks.destinations or not (instruction := self._mode.instruction(game)):
            return marks
        if not instruction.by_arrows:
            return marks._replace(hint=instruction.move, mistake=instruction.mistake)
        if marks.landings or marks.riders:
            return marks
        # They show unasked, since a finger cannot point without pressing.
        card = instruction.move.card
        return marks._replace(
            landings=game.variant.landings(card), riders=game.variant.riders(card)
        )

    def wanted(self, card: Card) -> Move | None:
        return self.move if self.move and self.move.card == card else None
