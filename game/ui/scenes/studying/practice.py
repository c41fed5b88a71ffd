"""A mistake, offered again as a puzzle."""

from ....play import events
from ....play.modes.practice import Practice
from ....play.session import Session
from ....rules.puzzles import Aim
from ....text import tr
from ...actions import Action
from ...board.notice import Notice
from ...board.sidebar import Status, Toolbar
from ...context import Context
from ..board_scene import Actions
from ..play_scene import PlayScene
from ..routes import Back, ToPractice

_TOOLBAR = Toolbar(large=(Action.UNDO, Action.HINT), named=((Action.RESTART, Action.CLOSE),))


class PracticeTable(PlayScene):
    def __init__(self, context: Context, route: ToPractice) -> None:
        self._route, self._mode = route, Practice(route.position, route.open_cards)
        super().__init__(
            context,
            Session(context.player, context.analysis, self._mode, self._mode.game()),
        )

    def actions(self) -> Actions:
        return super().actions() | {Action.RESTART: lambda: self._route, Action.CLOSE: Back}

    def toolbar(self) -> Toolbar:
        return _TOOLBAR

    def status(self) -> Status:
        return Status(tr("Practice"), (self.session.game.variant.title(),))

    def notice(self) -> Notice:
        outcome = self.session.outcome
        if notice := self.passing_notice():
            return notice
        if isinstance(outcome, events.Lost):
            return Notice(
                outcome.reason, (Action.UNDO, Action.RESTART), tr("Not that way"), icon="cross"
            )
        if outcome:
            return Notice(tr("That keeps the win."), (Action.CLOSE,), tr("Well done"), icon="check")
        turning = self._mode.puzzle.goal.aim is Aim.TURN
        title = tr("Turn over a card, and keep the win") if turning else tr("Send every card home")
        return Notice(
            tr("This is where the game was lost. Find a better way."), title=title, icon="practice"
        )

    def hear(self, event: events.Event) -> None:
        super().hear(event)
        if isinstance(event, events.Won | events.Lost):
            self.context.audio.play("solved" if isinstance(event, events.Won) else "miss")
