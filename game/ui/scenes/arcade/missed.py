"""The solutions of the puzzles that a run missed."""

from functools import partial

from ....play.game import Game
from ....play.wording import goal_words
from ....text import tr
from ...actions import Action
from ...board.marks import Marks
from ...board.notice import Notice
from ...board.sidebar import Toolbar
from ...context import Context
from ..board_scene import Actions
from ..routes import ToMissed
from ..studying.playback import STEPPING, Playback
from .solving_scene import goal_cards

_TOOLBAR = Toolbar(named=((Action.NEXT_PUZZLE,), (Action.CLOSE,)), icons=STEPPING)


class Missed(Playback):
    def __init__(self, context: Context, route: ToMissed) -> None:
        self._route, self._puzzle = route, route.puzzles[route.index]
        game = Game(self._puzzle.start, None, open_cards=True)
        super().__init__(context, game.study(self._puzzle.moves, 0), playing=False)

    def headings(self) -> tuple[str, tuple[str, ...]]:
        count = tr(
            "{number} of {total}", number=self._route.index + 1, total=len(self._route.puzzles)
        )
        return tr("Missed puzzles"), (count,)

    def toolbar(self) -> Toolbar:
        return _TOOLBAR

    def actions(self) -> Actions:
        puzzles, following = self._route.puzzles, self._route.index + 1
        more = following < len(puzzles)
        return super().actions() | (
            {Action.NEXT_PUZZLE: partial(ToMissed, puzzles, following)} if more else {}
        )

    def notice(self) -> Notice:
        return self.next_move_notice(tr("That reaches the goal."))._replace(
            title=goal_words(self._puzzle)
        )

    def marks(self) -> Marks:
        return super().marks()._replace(goal=goal_cards(self._puzzle))
