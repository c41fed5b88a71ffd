"""Show me: the solver's win from here, which the player can take over at any move."""

from collections.abc import Sequence

from ...play.game import Game
from ...rules import Move
from ...solver.hints import explain
from ..board.marks import Marks
from ..board.notice import Notice
from ..context import Context
from ..widgets.slider import Stretch
from .playback import PANEL_LINES, Playback
from .scene import Back, Transition


class Solution(Playback):
    heading = "The solution"

    def __init__(self, context: Context, game: Game, moves: Sequence[Move]) -> None:
        copy = game.study([*game.moves[: game.cursor], *moves])
        copy.cursor = game.cursor
        super().__init__(context, copy, playing=True)
        self.first = game.cursor
        self._real = game
        self._captions: dict[int, str] = {}

    def stretches(self) -> tuple[Stretch, ...]:
        return (Stretch(0, self.game.cursor - self.first, self.context.look.theme.good),)

    def notice(self) -> Notice:
        game = self.game
        if game.cursor not in self._captions:
            text = "Won. Only watching does not count: close this, and play it yourself."
            if line := game.moves[game.cursor :]:
                text = explain(game.position.masked(), line)
            self._captions[game.cursor] = text
        return Notice(self._captions[game.cursor], least_height=PANEL_LINES - 1)

    def marks(self) -> Marks:
        game = self.game
        return Marks(
            hint=game.moves[game.cursor] if game.can_redo and not self.board.acting else None
        )

    def take_over(self) -> Transition:
        if watched := self.game.moves[self.first : self.game.cursor]:
            self._real.head_start = True
            self._real.play(watched, apart=True)
        return Back()
