"""Show me: the solver's win from here, which the player can take over at any move."""

from ....play.wording import deal_labels
from ....text import tr
from ...actions import Action
from ...board.notice import Notice
from ...board.sidebar import Toolbar
from ...context import Context
from ..board_scene import Actions
from ..routes import Back, ToSolution, Transition
from .playback import STEPPING, Playback

_TOOLBAR = Toolbar(
    named=((Action.SLOWER, Action.FASTER), (Action.TAKE_OVER,), (Action.CLOSE,)), icons=STEPPING
)


class ShownSolution(Playback):
    def __init__(self, context: Context, route: ToSolution) -> None:
        self._real, game = route.session, route.session.game
        copy = game.study([*game.moves[: game.cursor], *route.moves], game.cursor)
        super().__init__(context, copy, playing=True, first=game.cursor)

    def headings(self) -> tuple[str, tuple[str, ...]]:
        return tr("The solution"), deal_labels(self.game)

    def toolbar(self) -> Toolbar:
        return _TOOLBAR

    def actions(self) -> Actions:
        actions = super().actions()
        return (
            actions if self.game.as_good_as_won else actions | {Action.TAKE_OVER: self._take_over}
        )

    def notice(self) -> Notice:
        return self.next_move_notice(
            tr("Won. Only watching does not count: close this, and play it yourself.")
        )

    def _take_over(self) -> Transition:
        if watched := self.game.moves[self.first : self.game.cursor]:
            self._real.play(watched, apart=True)
        return Back()
