"""Puzzles that were missed, to be played again. A solution is shown only when it is asked for."""

from functools import partial

from ....play import events
from ....play.modes.rated import Again
from ....text import tr
from ...actions import Action
from ...board.notice import Notice
from ...board.sidebar import Status, Toolbar
from ...context import Context
from ..board_scene import Actions
from ..routes import Back, ToMissed, ToRated
from .trying_scene import TryingScene

_TOOLBAR = Toolbar(
    large=(Action.UNDO, Action.HINT),
    named=((Action.SHOW,), (Action.NEXT_PUZZLE,)),
    foot=(Action.RESTART, Action.CLOSE),
)


class Missed(TryingScene):
    def __init__(self, context: Context, route: ToMissed) -> None:
        self._route, mode = route, Again(route.puzzles[route.index])
        super().__init__(context, mode, mode.game())
        self.title = tr("Russian Solitaire: {screen}", screen=tr("Missed puzzles"))

    def actions(self) -> Actions:
        route, actions = self._route, super().actions()
        if route.index + 1 < len(route.puzzles):
            actions[Action.NEXT_PUZZLE] = partial(ToMissed, route.puzzles, route.index + 1)
        elif route.rated:
            actions[Action.NEXT_PUZZLE] = ToRated
        return actions | {Action.RESTART: lambda: route, Action.CLOSE: Back}

    def toolbar(self) -> Toolbar:
        return _TOOLBAR

    def status(self) -> Status:
        route = self._route
        if route.rated:
            return Status(tr("Practice"), (tr("Not rated"),))
        count = tr("{number} of {total}", number=route.index + 1, total=len(route.puzzles))
        return Status(tr("Missed puzzles"), (count,))

    def result_notice(self, outcome: events.Outcome) -> Notice:
        if isinstance(outcome, events.Lost):
            offers = Action.RESTART, Action.WHY, Action.SHOW
            return Notice(outcome.reason, offers, tr("Not that way"), icon="cross")
        onward = Action.NEXT_PUZZLE if Action.NEXT_PUZZLE in self.actions() else Action.CLOSE
        return Notice("", (onward,), tr("Solved!"), icon="check")
