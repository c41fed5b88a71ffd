"""Going through a game: where it was winnable, where it was lost, and what would have saved it."""

from ...play.adviser import Survey
from ...play.game import Game
from ...play.review import Comment, comment
from ..actions import REVIEWING
from ..board.marks import Marks
from ..board.notice import Notice
from ..context import Context
from ..widgets.slider import Stretch
from .playback import PANEL_LINES, Playback
from .scene import Open, Transition
from .starting import begin


class Review(Playback):
    actions = (*Playback.actions, *REVIEWING)
    heading = "Review"

    def __init__(self, context: Context, game: Game, watch: bool = False) -> None:
        copy = game.study(game.moves)
        copy.cursor = 0 if watch or game.position.won else game.cursor
        super().__init__(context, copy, playing=watch)
        self._real = game
        self._survey = Survey(-1, len(copy.positions), complete=False)
        self._comment = Comment("")
        self._untouched = not watch
        game.assisted |= not game.win  # the timeline is the solver's help

    def tools(self) -> dict[str, bool]:
        tools = list(super().tools().items())
        return dict([*tools[:7], ("mistake", self._turning_point() is not None), *tools[7:]])

    def stretches(self) -> tuple[Stretch, ...]:
        theme, (winnable, lost, complete) = self.context.look.theme, self._survey
        return (
            Stretch(-1, winnable + 0.5, theme.good, "Winnable"),
            Stretch(winnable + 0.5, lost - 0.5, theme.muted, "Undecided" if complete else ""),
            Stretch(lost - 0.5, len(self.game.positions), theme.bad, "Lost"),
        )

    def notice(self) -> Notice:
        return Notice(self._comment.text, least_height=PANEL_LINES)

    def marks(self) -> Marks:
        return Marks(mistake=self._comment.mistake, hint=self._comment.better)

    def tick(self, elapsed: float) -> Transition | None:
        if not self._survey.complete:
            self._survey = self.context.adviser.survey(self.game.positions)
            if self._survey.complete and self._untouched:
                self.do_mistake()
        self._comment = comment(self.context.adviser, self.game, self._survey)
        return super().tick(elapsed)

    def seek(self, index: int) -> None:
        super().seek(index)
        self._untouched = False
        self._comment = comment(self.context.adviser, self.game, self._survey)

    def do_mistake(self) -> None:
        if (index := self._turning_point()) is not None:
            self.seek(index)

    def take_over(self) -> Transition:
        copy, real = self.game, self._real
        if real is self.context.player.game(real.variant):
            real.go_to(copy.cursor)
            self.context.player.save(real)
            return Open("table", game=real)
        # A past game is not reopened: playing on is a new attempt, with a head start.
        game = real.study(copy.moves[: copy.cursor])
        game.skip_to(copy.cursor)
        return begin(game)

    def _turning_point(self) -> int | None:
        winnable, lost, complete = self._survey
        return winnable if complete and winnable >= 0 and lost < len(self.game.positions) else None
