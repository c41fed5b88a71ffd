"""A run of Rush on the table."""

import math
from functools import partial

from ....play import events
from ....play.modes.rush import Rush
from ....play.progress import runs
from ....play.wording import goal_words
from ....text import tr
from ....text.figures import clock_text, date_text, factor_text, number_text
from ...actions import Action
from ...art.theme import Theme
from ...board.effects import PETALS
from ...board.notice import Notice
from ...board.overlays import Curtain
from ...board.sidebar import Meter, Status, Toolbar
from ...context import Context
from ...platform.audio import COMBO_NOTES
from ..board_scene import Actions
from ..opening import rush
from ..routes import Route, ToMenu, ToRush, ToRushResult, Transition
from .solving_scene import SolvingScene

_TOOLBAR = Toolbar(named=((Action.SKIP, Action.PAUSE),))
_AFTER_A_RESTART = Toolbar(named=((Action.PREVIOUS_GAME,), (Action.PAUSE,)))
_TENSE, _VERY_TENSE = 10, 3
_URGENT = (255, 110, 92)
_MISS_PLATE, _MISS_INK = (176, 22, 30), (255, 255, 255)
_LAST_LOOK = 1.2


class RushTable(SolvingScene):
    against_the_clock = True

    def __init__(self, context: Context, route: ToRush) -> None:
        self._mode = mode = Rush(route.run, route.left)
        super().__init__(context, mode, mode.resumed(context.player, route.rival))
        self.title = tr("Russian Solitaire: {screen}", screen=tr("Rush"))
        self._told = mode.run
        self._count = self._second = 0
        self._ended_for = 0.0
        if route.left:
            back = Action.PREVIOUS_GAME.label_with_key
            context.toast.say(tr("Changed your mind? {action}", action=back))

    def actions(self) -> Actions:
        mode = self._mode
        if mode.over:
            return super().actions() | {Action.MENU: ToMenu} if self.session.paused else {}
        actions: Actions = {} if mode.count_in else {Action.RESTART: self._restart}
        if mode.left:
            actions[Action.PREVIOUS_GAME] = partial(ToRush, mode.left, self.session.game.rival)
        if self.session.paused:
            return super().actions() | actions | {Action.MENU: ToMenu}
        return actions | {
            Action.PAUSE: self.session.pause,
            Action.SKIP: self.session.give_up,
            Action.SEND_HOME: self.session.send_home,
        }

    def toolbar(self) -> Toolbar:
        return _AFTER_A_RESTART if self._mode.left else _TOOLBAR

    def status(self) -> Status:
        run, theme, rival = self._mode.run, self.context.appearance.theme, self.session.game.rival
        left, settings = math.ceil(run.seconds_left), self.context.settings
        about = (
            date_text(run.daily)
            if run.daily
            else tr("Puzzle {number}", number=len(run.outcomes) + 1)
        )
        figures = [(tr("Score"), number_text(run.score))] * settings.show_score
        clock = clock_text(left), _URGENT if left <= _TENSE else theme.text
        return Status(
            tr("Daily Rush") if run.daily else tr("Rush"),
            (about,),
            (*figures, (tr("Solved"), number_text(run.solves))),
            Meter(tr("Combo"), run.combo % runs.METER, runs.METER, factor_text(run.multiplier)),
            clock if settings.show_clock else None,
            ("flag", tr("To beat: {points}", points=rival.score), theme.accent)
            if rival and settings.show_score
            else None,
        )

    def notice(self) -> Notice:
        if self._mode.over:
            return Notice("", title=tr("Time is up."), icon="clock")
        return self.goal_notice(self.input.keyboard.prompt or "")

    def curtain(self) -> Curtain | None:
        if paused := super().curtain():
            restart = [Action.RESTART] * (
                Action.RESTART in self.actions() and not self._is_the_days
            )
            return paused._replace(offers=(Action.RESUME, *restart, Action.MENU))
        if not self._mode.count_in:
            return None
        first = tr("First: {goal}", goal=goal_words(self._mode.puzzle))
        return Curtain(str(math.ceil(self._mode.count_in)), first)

    def dismiss(self) -> bool:
        """Esc pauses, and only from there leaves."""
        running = not self.session.paused
        self.session.pause()
        return running

    def hear(self, event: events.Event) -> None:
        super().hear(event)
        if isinstance(event, events.Won | events.Lost):
            self._tell(isinstance(event, events.Won))

    def tick(self, elapsed: float) -> Transition | None:
        mode, audio, rival = self._mode, self.context.audio, self.session.game.rival
        if not self.context.watched and not self.session.paused:
            self.session.pause()  # a stopped clock must not leave the cards in view
        super().tick(elapsed)
        count, self._count = self._count, math.ceil(mode.count_in)
        if count != self._count:
            audio.play("count" if self._count else "go")
            if not self._count:
                self.context.toast.hush()  # it would cover the first puzzle
        second, self._second = self._second, math.ceil(mode.run.seconds_left)
        if self.context.settings.show_clock and 0 < self._second < min(second, _TENSE + 1):
            audio.play("tick-last" if self._second <= _VERY_TENSE else "tick")
            self._shout(str(self._second), 0.72, 3.2)
        self._ended_for += elapsed * mode.over
        return (
            ToRushResult(mode.run, rival, mode.cut_short) if self._ended_for > _LAST_LOOK else None
        )

    def quiet_for(self) -> float:
        return 1 if self.session.paused else 0

    def leave(self) -> None:
        self.session.pause(not self._mode.over)

    def afresh(self) -> Route:
        run, rival = (
            runs.as_stored(self.context.player.database, self._mode.run),
            self.session.game.rival,
        )
        return ToRushResult(run, rival) if run.ended_on else ToRush(run, rival)

    @property
    def _is_the_days(self) -> bool:
        return bool(self._mode.run.daily and self._mode.run.counts)

    def _restart(self) -> Route | None:
        """With new puzzles, unless these are a friend's or a day's."""
        run, rival = self._mode.run, self.session.game.rival
        if self._is_the_days:
            self.session.refuse(tr("The day's Rush is played to its end"))
            return None
        return ToRush(run.again() if run.daily or rival else rush(self.context).run, rival, run)

    def _tell(self, solved: bool) -> None:
        before, run = self._told, self._mode.run
        self._told, audio, frame = run, self.context.audio, self.board.frame
        if self._mode.over and run.outcomes == before.outcomes:
            return audio.play("time-up")
        settings, theme = self.context.settings, self.context.appearance.theme
        if not solved:
            audio.play("time-up" if self._mode.over else "miss")
            words = tr("Missed: −{seconds} s", seconds=runs.SECONDS_A_MISS)
            alarm = theme._replace(panel=_MISS_PLATE, accent=_MISS_INK)
            return self._shout(words if settings.show_clock else tr("Missed!"), 0.7, 2, alarm)
        audio.play(f"combo{min(run.combo, COMBO_NOTES)}")
        filled, points = not run.combo % runs.METER, run.score - before.score
        if not settings.show_score:
            words = tr("Solved!")
        elif filled and settings.show_clock:
            words = tr("+{points} and {seconds} s", points=points, seconds=runs.SECONDS_A_METER)
        else:
            words = tr("+{points}", points=points)
        if self.context.appearance.lively:
            at = frame.columns.centerx, frame.columns.top + frame.columns.height * 0.7
            self.board.effects.burst(
                at, frame.unit, 24 if filled else 10, PETALS if filled else ("sparkle",), 1.2
            )
        self._shout(words, 0.7, 1.5 + 0.2 * run.multiplier)
        return None

    def _shout(self, words: str, down: float, size: float, theme: Theme | None = None) -> None:
        """Below the cards, where it hides none of the next puzzle."""
        frame = self.board.frame
        at = frame.columns.centerx, frame.columns.top + frame.columns.height * (down + 0.1)
        self.board.effects.float_up(
            words, at, frame.unit * size * 0.8, theme or self.context.appearance.theme
        )
