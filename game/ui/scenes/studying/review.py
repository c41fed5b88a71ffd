"""Going through a game: where it was winnable, where it was lost, and what would have saved it."""

from functools import partial

from ....play.advice.analysis import Survey
from ....play.advice.review import Comment, comment
from ....play.session import Session
from ....play.wording import deal_labels
from ....text import tr
from ...actions import Action
from ...board.marks import Marks
from ...board.notice import Notice
from ...board.sidebar import Toolbar
from ...context import Context
from ...widgets.slider import Stretch
from ..board_scene import Actions
from ..routes import Arrival, Purpose, ToPractice, ToReview, ToTable, Transition
from .playback import STEPPING, TIMELINE, Playback

_TOOLBAR = Toolbar(named=((Action.MISTAKE,), (Action.TAKE_OVER,), (Action.CLOSE,)), icons=STEPPING)


class Review(Playback):
    def __init__(self, context: Context, route: ToReview) -> None:
        subject = route.subject
        # The timeline is the solver's help, and a win is a solution seen.
        if isinstance(subject, Session):
            self._real: Session | None = subject
            subject.accept_help()
            game = subject.game
        else:
            self._real, game = None, subject
            context.player.saw(game.start, "help")
        watch = route.purpose is Purpose.WATCH
        super().__init__(
            context, game.study(game.moves, 0 if watch or game.position.won else game.cursor), watch
        )
        self._survey = Survey(-1, len(game.moves) + 1, complete=False)
        self._comment = Comment("")
        self._untouched, self._is_over = not watch, route.purpose is Purpose.LEARN
        self._to_practise = route.purpose is Purpose.PRACTISE

    def headings(self) -> tuple[str, tuple[str, ...]]:
        return tr("Review"), deal_labels(self.game)

    def toolbar(self) -> Toolbar:
        return _TOOLBAR

    def actions(self) -> Actions:
        actions = super().actions()
        if (index := self._turning_point()) is not None:
            actions[Action.MISTAKE] = partial(self.seek, index)
        if self._comment.mistake:
            actions[Action.WHY_THAT_LOST] = self.why_that_lost
        if self._is_over:
            return actions
        if self._comment.avoidable:
            actions[Action.PRACTISE] = partial(ToPractice, self.game.position, self.game.open_cards)
        return (
            actions if self.game.as_good_as_won else actions | {Action.TAKE_OVER: self._take_over}
        )

    def stretches(self) -> tuple[Stretch, ...]:
        theme, (winnable, lost, complete) = self.context.appearance.theme, self._survey
        return (
            Stretch(-1, winnable + 0.5, theme.good, tr("Winnable")),
            Stretch(winnable + 0.5, lost - 0.5, theme.muted, tr("Undecided") if complete else ""),
            Stretch(lost - 0.5, len(self.game.positions), theme.bad, tr("Lost")),
        )

    def notice(self) -> Notice:
        offers = tuple(
            each for each in (Action.WHY_THAT_LOST, Action.PRACTISE) if each in self.actions()
        )
        notice = self.passing_notice() or Notice(self._comment.text, offers)
        return notice._replace(least_height=TIMELINE)

    def marks(self) -> Marks:
        if advice := self.session.advice:
            return Marks(hint=advice.hint, locked=advice.lit)
        return Marks(mistake=self._comment.mistake, hint=self._comment.better)

    def tick(self, elapsed: float) -> Transition | None:
        if not self._survey.complete:
            self._survey = self.context.analysis.survey(self.game.positions)
            index = self._turning_point()
            if index is not None and self._untouched:
                self.seek(index)
        self._comment = comment(self.context.analysis, self.game, self._survey)
        if self._to_practise and self._survey.complete and self._turning_point() is None:
            self._to_practise = False
            winnable, lost, _ = self._survey
            self.context.toast.say(
                tr("No move lost this game, so there is nothing to practise")
                if winnable == len(self.game.moves) or lost == 0
                else tr("It is not sure that any move lost this game")
            )
        if self._to_practise and self._comment.avoidable is not None:
            self._to_practise = False
            if self._comment.avoidable:
                return ToPractice(self.game.position, self.game.open_cards)
        return super().tick(elapsed)

    def seek(self, index: int) -> None:
        super().seek(index)
        self._to_practise &= self._untouched
        self._untouched = False
        self._comment = comment(self.context.analysis, self.game, self._survey)

    def why_that_lost(self) -> None:
        super().why_that_lost()
        self._comment = comment(self.context.analysis, self.game, self._survey)

    def _take_over(self) -> Transition:
        copy = self.game
        if self._real:
            self._real.go_to(copy.cursor)
            return ToTable(self._real.game, Arrival.RESUMED)
        # A past game is not reopened: playing on is a new attempt, with a head start.
        return ToTable(copy.after(copy.moves[: copy.cursor]), Arrival.NEW)

    def _turning_point(self) -> int | None:
        winnable, lost, complete = self._survey
        return winnable if complete and winnable >= 0 and lost < len(self.game.positions) else None
