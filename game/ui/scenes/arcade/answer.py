"""The solution of a puzzle that was missed."""

from ....play.game import Game
from ....text import tr
from ...actions import Action
from ...board.marks import Marks
from ...board.notice import Notice
from ...board.sidebar import Toolbar
from ...context import Context
from ..routes import ToAnswer
from ..studying.playback import STEPPING, Playback
from .solving_scene import goal_cards
from .trying_scene import task_words

_TOOLBAR = Toolbar(named=((Action.CLOSE,),), icons=STEPPING)


class ShownAnswer(Playback):
    def __init__(self, context: Context, route: ToAnswer) -> None:
        self._puzzle = route.puzzle
        game = Game(self._puzzle.start, None, open_cards=True)
        super().__init__(context, game.study(self._puzzle.moves, 0), playing=False)

    def headings(self) -> tuple[str, tuple[str, ...]]:
        return tr("Solution"), (self.game.variant.title(),)

    def toolbar(self) -> Toolbar:
        return _TOOLBAR

    def notice(self) -> Notice:
        notice = self.next_move_notice(tr("That reaches the goal."))
        return notice._replace(title=task_words(self._puzzle))

    def marks(self) -> Marks:
        return super().marks()._replace(goal=goal_cards(self._puzzle))
