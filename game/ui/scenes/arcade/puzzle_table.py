"""A level of the Journey, or the puzzle of a day. Its stars appear beside the solved board."""

import math
from functools import partial

from ....play import events
from ....play.advice.answers import Offer
from ....play.challenge import puzzle_tag
from ....play.haste import TAPPING
from ....play.modes.puzzle import Level
from ....play.progress import puzzle_book
from ....play.progress.journey import Journey, on_the_journey, place_of
from ....play.puzzles.journey import level
from ....play.wording import building_words, listed
from ....rules.variants import RUSSIAN
from ....text import tr, tr_n
from ....text.figures import clock_text
from ...actions import Action
from ...art.theme import Colour
from ...board.marks import Marks
from ...board.notice import Notice
from ...board.sidebar import Status, Toolbar
from ...context import Context
from ...platform.events import Input, Key
from ..board_scene import Actions
from ..routes import (
    Purpose,
    Route,
    ToChapterEnd,
    ToJourney,
    ToNewRules,
    ToPuzzle,
    ToReview,
    Transition,
)
from ..sharing import share
from .level_words import reach_of, result_words, standing_words
from .puzzle_names import home_of, names_of, scenery_of
from .solving_scene import SolvingScene

_BETWEEN_STARS = 0.3


class PuzzleTable(SolvingScene):
    def __init__(self, context: Context, route: ToPuzzle) -> None:
        self._puzzle = puzzle = route.puzzle
        self._mode = mode = Level(puzzle)
        game = (None if route.afresh else mode.going_on(context.player)) or mode.game()
        game.rival = route.rival or game.rival
        super().__init__(context, mode, game)
        self.title = tr("Russian Solitaire: {screen}", screen=listed(*names_of(puzzle)))
        self._chapter = place_of(puzzle.id)[0] if on_the_journey(puzzle.id) else None
        if self._chapter is not None:
            self.board.scenery = scenery_of(self._chapter)
        self._new_rules = game.variant != route.after
        self._read_progress()
        self._was_finished = self._is_finished()
        self._result = ""
        self._since_solved = 0.0

    def actions(self) -> Actions:
        session, puzzle = self.session, self._puzzle
        retry = partial(ToPuzzle, puzzle, True, session.game.rival, puzzle.start.variant)
        always: Actions = {Action.RESTART: retry, Action.CLOSE: partial(home_of, puzzle)}
        if self._solved:
            return always | self._ways_on() | {Action.SHARE: self._share}
        actions = super().actions()
        if session.advice and session.advice.if_agreed:
            actions[Action.HINT] = actions[Action.AGREE]
        offered = session.advice and Offer.WHY in session.advice.offers
        if offered or (isinstance(session.outcome, events.Lost) and puzzle.limit is None):
            actions[Action.WHY] = self._review
        if self._next:
            actions[Action.SKIP] = partial(self._go_to, self._next)
        return actions | always

    def toolbar(self) -> Toolbar:
        if self._solved:
            return Toolbar(named=((Action.RESTART,), (Action.SHARE,), (Action.CLOSE,)))
        last = (Action.CLOSE,) if self._chapter is None else (Action.SKIP, Action.CLOSE)
        home = ((Action.SEND_HOME,),) if self._puzzle.limit is None else ()
        return Toolbar(large=(Action.UNDO, Action.HINT), named=(*home, (Action.RESTART,), last))

    def status(self) -> Status:
        title, *labels = names_of(self._puzzle)
        return Status(title, tuple(labels), remark=self._remark())

    def notice(self) -> Notice:
        outcome, passing = self.session.outcome, self.passing_notice()
        if self._solved:
            return self._result_notice()
        if passing:
            return self.goal_notice(passing.text)._replace(offers=passing.offers)
        if isinstance(outcome, events.Lost):
            ways_back, usable = (Action.UNDO, Action.WHY, Action.RESTART), self.actions()
            offers = tuple(action for action in ways_back if action in usable)
            return self.goal_notice(outcome.reason)._replace(offers=offers)
        reach = reach_of(self._mode, self.session.game)
        return self.goal_notice(standing_words(self._puzzle))._replace(reach=reach)

    def marks(self) -> Marks:
        marks = super().marks()
        if self._puzzle.limit is None or self._solved or not self.context.settings.show_glow:
            return marks
        return marks._replace(glowing=frozenset(self.session.game.position.can_go_home()))

    def hear(self, event: events.Event) -> None:
        super().hear(event)
        if isinstance(event, events.Lost):
            self.context.audio.play("miss")
        elif isinstance(event, events.Won):
            self._read_progress()
            self._result = result_words(self.context.player, self._mode, self.session.game)
            self.context.audio.play("solved")

    def handle(self, event: Input) -> Transition | None:
        enter = isinstance(event, Key) and event.chord == "enter" and not self.group.focused
        if not (enter and self._solved):
            return super().handle(event)
        hurried = self._since_solved < TAPPING or (isinstance(event, Key) and event.repeat)
        return None if hurried else self.act(self._result_notice().offers[0])

    def tick(self, elapsed: float) -> Transition | None:
        if self._new_rules:
            self._new_rules = False
            return ToNewRules(self._puzzle.start.variant)
        if self._solved:
            lit = self._stars_lit()
            self._since_solved += elapsed
            if self._stars_lit() > lit:
                self.context.audio.play(f"star{self._stars_lit()}")
        return super().tick(elapsed)

    def afresh(self) -> Route:
        return ToPuzzle(self._puzzle, after=self._puzzle.start.variant)

    def quiet_for(self) -> float:
        return 0 if self._solved and self._since_solved < 4 * _BETWEEN_STARS else 1

    @property
    def _solved(self) -> bool:
        return isinstance(self.session.outcome, events.Won)

    def _read_progress(self) -> None:
        database, own = self.context.player.database, self._puzzle.id
        self._best, self._journey = puzzle_book.page(database, own).stars, Journey(database)
        following = self._journey.next_level(own) if self._chapter is not None else None
        self._next = None if following == own else following

    def _is_finished(self) -> bool:
        return self._chapter is None or self._journey.finished(self._chapter)

    def _ways_on(self) -> Actions:
        if self._chapter is not None and self._is_finished() and not self._was_finished:
            doll = partial(ToChapterEnd, self._chapter)
            return {Action.OPEN_DOLL: doll, Action.CLOSE: doll}
        if self._next:
            return {Action.NEXT_PUZZLE: partial(self._go_to, self._next)}
        return {Action.CLOSE: partial(home_of, self._puzzle)}

    def _go_to(self, name: str) -> Route:
        """Another chapter is reached by way of the map."""
        puzzle = level(name)
        if puzzle and place_of(name)[0] == self._chapter:
            return ToPuzzle(puzzle, after=self._puzzle.start.variant)
        return ToJourney(name)

    def _stars_lit(self) -> int:
        since = self._since_solved if self.context.appearance.lively else math.inf
        return int(min(self._mode.stars(self.session.game), since / _BETWEEN_STARS))

    def _result_notice(self) -> Notice:
        game = self.session.game
        stars, onward = self._mode.stars(game), next(iter(self._ways_on()))
        can_do_better = self._mode.moves_made(game) > self._mode.par
        offers = (onward, Action.RESTART) if can_do_better else (onward,)
        unlit = stars - self._stars_lit()
        return Notice(self._result, offers, tr("Solved!"), stars=stars, unlit=unlit)

    def _review(self) -> Route:
        game = self.session.game
        return ToReview(
            game.study(game.moves[: game.cursor], game.cursor), Purpose.LEARN, self.session
        )

    def _share(self) -> None:
        game = self.session.game
        stars = self._mode.stars(game)
        result = listed(*names_of(self._puzzle), "★" * stars, clock_text(game.seconds))
        share(self.context, result, puzzle_tag(self._puzzle.id, stars, game.seconds))

    def _remark(self) -> tuple[str, str, Colour] | None:
        game, theme = self.session.game, self.context.appearance.theme
        if rival := game.rival:
            words = tr_n(
                "To beat: {count} star, {time}",
                "To beat: {count} stars, {time}",
                rival.score,
                time=clock_text(rival.seconds),
            )
            return "flag", words, theme.accent
        if game.variant != RUSSIAN:
            return "help", building_words(game.variant), theme.text
        if self._best and not self._solved:
            best = tr_n("Your best: {count} star", "Your best: {count} stars", self._best)
            return "star", best, theme.accent
        return None
