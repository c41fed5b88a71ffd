"""A level of the Journey, or the puzzle of a day."""

from functools import partial

from ....play import events
from ....play.modes.puzzle import Level
from ....play.progress import puzzle_book
from ....play.progress.journey import Journey, on_the_journey, place_of
from ....play.puzzles.journey import LESSONS, LEVEL_IDS, level
from ....play.wording import building_words, listed
from ....text import tr, tr_n
from ....text.figures import clock_text
from ...actions import Action
from ...art.theme import Colour
from ...board.notice import Notice
from ...board.sidebar import Status, Toolbar
from ...context import Context
from ..board_scene import Actions
from ..routes import Route, ToPuzzle, ToSolved, Transition
from .puzzle_names import home_of, names_of
from .solving_scene import SolvingScene

_ADMIRING = 0.45


class PuzzleTable(SolvingScene):
    def __init__(self, context: Context, route: ToPuzzle) -> None:
        self._puzzle = puzzle = route.puzzle
        self._mode = mode = Level(puzzle)
        game = (None if route.afresh else mode.going_on(context.player)) or mode.game()
        game.rival = route.rival or game.rival
        super().__init__(context, mode, game)
        self.title = tr("Russian Solitaire: {screen}", screen=listed(*names_of(puzzle)))
        self._page = puzzle_book.page(context.player.database, puzzle.id)
        self._chapter = place_of(puzzle.id)[0] if on_the_journey(puzzle.id) else None
        journey = Journey(context.player.database)
        self._was_finished = self._chapter is None or journey.finished(self._chapter)
        following = self._chapter is not None and journey.next_level(puzzle.id)
        self._next = level(following) if following and following != puzzle.id else None
        self._admired = 0.0
        first = level(LEVEL_IDS[0][0])
        self._usual = first and first.start.variant
        """The rules that the Journey begins with need no remark."""

    def actions(self) -> Actions:
        actions = super().actions()
        if self._next:
            actions[Action.SKIP] = partial(ToPuzzle, self._next)
        retry = partial(ToPuzzle, self._puzzle, afresh=True, rival=self.session.game.rival)
        return actions | {Action.RESTART: retry, Action.CLOSE: partial(home_of, self._puzzle)}

    def toolbar(self) -> Toolbar:
        last = (Action.CLOSE,) if self._chapter is None else (Action.SKIP, Action.CLOSE)
        return Toolbar(large=(Action.UNDO, Action.HINT), named=((Action.RESTART,), last))

    def status(self) -> Status:
        figures = (
            (tr("Stars at stake"), str(self._mode.stars(self.session.game))),
            (tr("Your best"), str(self._page.stars or "-")),
        )
        title, label = names_of(self._puzzle)
        return Status(title, (label,), figures, remark=self._remark())

    def notice(self) -> Notice:
        outcome, passing = self.session.outcome, self.passing_notice()
        if passing:
            return self.goal_notice(passing.text)._replace(offers=passing.offers)
        if isinstance(outcome, events.Lost):
            return self.goal_notice(outcome.reason)._replace(
                offers=(Action.RESTART, Action.UNDO), moves=None
            )
        if self._chapter is None:
            variant = self._puzzle.start.variant
            return self.goal_notice(listed(variant.title(), building_words(variant)))
        return self.goal_notice(LESSONS[self._chapter]())

    def hear(self, event: events.Event) -> None:
        super().hear(event)
        if isinstance(event, events.Lost):
            self.context.audio.play("miss")

    def tick(self, elapsed: float) -> Transition | None:
        super().tick(elapsed)
        won = isinstance(self.session.outcome, events.Won) and not self.board.acting
        self._admired = self._admired + elapsed if won else 0
        if self._admired < _ADMIRING:
            return None
        opened = self._chapter is not None and not self._was_finished
        opened = opened and Journey(self.context.player.database).finished(self._chapter or 0)
        game = self.session.game
        return ToSolved(
            self._puzzle, game, self._mode.stars(game), self._chapter if opened else None
        )

    def afresh(self) -> Route:
        return ToPuzzle(self._puzzle)

    def quiet_for(self) -> float:
        return 0 if isinstance(self.session.outcome, events.Won) else 1

    def _remark(self) -> tuple[str, str, Colour] | None:
        game, theme = self.session.game, self.context.appearance.theme
        if rival := game.rival:
            time = clock_text(rival.seconds)
            return (
                "flag",
                tr_n(
                    "To beat: {count} star, {time}",
                    "To beat: {count} stars, {time}",
                    rival.score,
                    time=time,
                ),
                theme.accent,
            )
        return (
            None
            if game.variant == self._usual
            else ("help", building_words(game.variant), theme.text)
        )
