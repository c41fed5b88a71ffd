"""A whole game on the table: an ordinary deal, or the deal of a day."""

from functools import partial

from ....play import events
from ....play.advice.answers import Help
from ....play.game import Game
from ....play.haste import DOUBLE_CLICK
from ....play.modes.ordinary import mode_of
from ....play.score import LONGEST_CHAIN
from ....play.session import Session
from ....play.storage import saves
from ....play.wording import deal_labels, game_title
from ....solver import Verdict
from ....text import tr
from ....text.figures import clock_text, number_text
from ...actions import Action
from ...art.theme import Colour
from ...board.notice import Notice
from ...board.sidebar import Meter, Status, Toolbar
from ...context import Context
from ...platform.events import Input, Key, Press
from ..board_scene import Actions
from ..play_scene import PlayScene
from ..routes import (
    Arrival,
    Route,
    ToCelebration,
    ToDealNumber,
    ToKeys,
    ToMenu,
    ToReview,
    ToSettings,
    ToShuffling,
    ToSolution,
    ToTable,
    Transition,
)
from ..sharing import copy_game

_TOOLBAR = Toolbar(
    large=(Action.UNDO, Action.HINT),
    named=((Action.REDO, Action.COACH),),
    icons=(Action.SEND_HOME, Action.PAUSE, Action.MENU, Action.MORE),
    foot=(Action.NEW, Action.RESTART),
)
_COACH = (Action.VERDICT, Action.WHY, Action.SHOW)
_TO_THE_REVIEW = (Action.WHY, Action.REWIND, Action.REVIEW)
_MORE = (
    *(Action.PREVIOUS_GAME, Action.BY_NUMBER, Action.SET_BOOKMARK, Action.TO_BOOKMARK),
    *(Action.COPY, Action.SETTINGS, Action.KEYS),
)
_WAYS_BACK = (Action.UNDO, Action.WHY, Action.RESTART, Action.NEW)


class Table(PlayScene):
    def __init__(self, context: Context, route: ToTable) -> None:
        game, player = route.game, context.player
        self._mode = mode_of(game)
        super().__init__(context, Session(player, context.analysis, self._mode, game))
        self._previous = self._mode.previous(player)
        self._taken_back = route.arrival is Arrival.TAKEN_BACK
        self._first_win = not game.win
        self._since_a_move = 0.0
        self._mourned = False
        self.news = Notice(route.note) if route.note else None
        if route.arrival is Arrival.NEW:
            self._greet(game)
        elif self._taken_back:
            context.toast.say(
                tr("Back to {game}, at move {move}", game=self.title, move=game.cursor)
            )

    def actions(self) -> Actions:
        session, context, game = self.session, self.context, self.session.game
        actions = super().actions()
        if session.paused:
            return actions | {Action.MENU: ToMenu}
        if self._previous:
            take_back = partial(ToTable, self._previous, Arrival.TAKEN_BACK)
            actions[Action.PREVIOUS_GAME] = take_back
            if not game.moves and not self._taken_back:
                actions[Action.UNDO] = take_back
        actions |= dict.fromkeys(_TO_THE_REVIEW, partial(ToReview, session))
        return actions | {
            Action.VERDICT: partial(session.ask, Help.VERDICT),
            Action.SHOW: partial(session.ask, Help.SHOW),
            Action.COACH: partial(self.open_popup, *_COACH),
            Action.MORE: partial(self.open_popup, *_MORE),
            Action.PAUSE: session.pause,
            Action.SET_BOOKMARK: self._set_bookmark,
            Action.TO_BOOKMARK: session.return_to_bookmark,
            Action.RESTART: lambda: ToTable(game.again(), Arrival.NEW),
            Action.NEW: partial(ToShuffling, game.variant),
            Action.BY_NUMBER: ToDealNumber,
            Action.COPY: partial(copy_game, context, game),
            Action.SETTINGS: ToSettings,
            Action.KEYS: ToKeys,
            Action.MENU: ToMenu,
        }

    def toolbar(self) -> Toolbar:
        return _TOOLBAR

    def status(self) -> Status:
        game, settings = self.session.game, self.context.settings
        figures = [(tr("Moves"), number_text(game.cursor))]
        figures += [(tr("Time"), clock_text(game.seconds))] * settings.show_clock
        score = self.session.score
        figures += [(tr("Score"), number_text(score.points))] * settings.show_score
        chain = Meter(tr("Chain"), score.chain, LONGEST_CHAIN - 1, f"×{score.multiplier}")
        return Status(
            game.variant.title(), deal_labels(game), tuple(figures), chain, remark=self._remark()
        )

    def notice(self) -> Notice | None:
        lost = self.session.outcome
        if notice := self.passing_notice():
            return notice
        if isinstance(lost, events.Lost) and not self.board.acting:
            offers = tuple(action for action in _WAYS_BACK if action in self.actions())
            return Notice(lost.reason, offers, tr("The end of the road"), picture="doll-sad")
        return self.news

    def hear(self, event: events.Event) -> None:
        super().hear(event)
        if isinstance(event, events.Moved | events.Jumped):
            self._since_a_move, self._mourned = 0, False

    def arrange(self) -> None:
        self.title = game_title(self.session.game)
        self.board.shows_points = self.context.settings.show_score
        super().arrange()

    def handle(self, event: Input) -> Transition | None:
        # The second half of a double-click on the last card must not skip the finish.
        skips = isinstance(event, Press) and self._since_a_move > DOUBLE_CLICK
        skips |= isinstance(event, Key) and event.name == "space"
        was_won = self._won
        transition = super().handle(event)
        if was_won and self._won and skips and not self.group.pressed:
            return transition or ToCelebration(self.session, self._mode, self._first_win)
        return transition

    def tick(self, elapsed: float) -> Transition | None:
        session = self.session
        self._since_a_move += elapsed
        super().tick(elapsed)
        if session.advice and (solution := session.advice.solution):
            session.dismiss()
            return ToSolution(session, solution)
        if self.board.acting or not session.outcome:
            return None
        if self._won:
            return ToCelebration(session, self._mode, self._first_win)
        if not self._mourned:
            self._mourned = True
            self.context.audio.play("lost")
        return None

    def afresh(self) -> Route:
        game = saves.named(self.context.player.database, self.session.game.attempt)
        return ToTable(game, Arrival.RESUMED) if game and not game.position.won else ToMenu()

    @property
    def _won(self) -> bool:
        return isinstance(self.session.outcome, events.Won)

    def _remark(self) -> tuple[str, str, Colour] | None:
        game, theme, analysis = (
            self.session.game,
            self.context.appearance.theme,
            self.context.analysis,
        )
        if self.context.settings.show_verdict:
            verdict = analysis.known(game.position)
            if verdict is Verdict.WINNABLE:
                return "check", tr("Winnable"), theme.good
            if verdict is Verdict.UNWINNABLE:
                return "cross", tr("Lost"), theme.bad
            return "help", tr("Thinking…") if analysis.worker.busy else tr("Not sure"), theme.muted
        if game.rival:
            return "flag", tr("To beat: {points}", points=game.rival.score), theme.accent
        return None

    def _greet(self, game: Game) -> None:
        if not game.moves:
            self.board.deal()
            if self._previous and self._previous.begun:
                self.context.toast.say(tr("Undo brings back the game that you were playing"))
        elif self._previous:
            opened = tr("Opened {game} at move {move}.", game=self.title, move=game.cursor)
            note = self.news.text if self.news else ""
            self.news = Notice(f"{opened} {note}".strip(), (Action.PREVIOUS_GAME,))

    def _set_bookmark(self) -> None:
        self.session.set_bookmark()
        self.context.toast.say(tr("Bookmark set at move {move}", move=self.session.game.cursor))
