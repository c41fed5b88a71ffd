"""A rated puzzle on the table. Its result is told beside the cards, and the next is a key away."""

from functools import partial

from ....play import events
from ....play.modes.rated import Rated
from ....play.progress.badges import NAMES, RATED
from ....text import tr
from ....text.figures import number_text
from ...actions import Action
from ...board.effects import PETALS
from ...board.notice import Notice
from ...board.sidebar import Status, Toolbar
from ...context import Context
from ..board_scene import Actions
from ..routes import Route, ToMissed, ToRated, ToRushLobby
from .ladder import badge_picture
from .trying_scene import TryingScene

_TRYING = Toolbar(named=((Action.GIVE_UP,), (Action.CLOSE,)))
_SETTLED = Toolbar(
    named=((Action.NEXT_PUZZLE,), (Action.SHOW,), (Action.TRY_AGAIN,), (Action.CLOSE,))
)
"""Try again takes the place of Give up, so that a double click gives no solution away."""


class RatedTable(TryingScene):
    def __init__(self, context: Context) -> None:
        self._mode = mode = Rated(context.player, context.chance)
        super().__init__(context, mode, mode.resumed())
        self.title = tr("Russian Solitaire: {screen}", screen=tr("Rated puzzles"))

    def actions(self) -> Actions:
        if not self._mode.settled:
            return {
                Action.SEND_HOME: self.session.send_home,
                Action.GIVE_UP: self.session.give_up,
                Action.CLOSE: partial(ToRushLobby, from_rated=True),
            }
        return super().actions() | {
            Action.NEXT_PUZZLE: ToRated,
            Action.TRY_AGAIN: partial(ToMissed, [self._mode.puzzle], rated=True),
            Action.CLOSE: partial(ToRushLobby, from_rated=True),
        }

    def toolbar(self) -> Toolbar:
        return _SETTLED if self._mode.settled else _TRYING

    def status(self) -> Status:
        standing = self._mode.standing
        figures = [(tr("Rating"), number_text(standing.rating))] * self.context.settings.show_score
        return Status(
            tr("Rated puzzles"),
            (NAMES[RATED.badge(standing.best)](),),
            (*figures, (tr("Solved"), number_text(standing.solved))),
        )

    def notice(self) -> Notice:
        notice = super().notice()
        if notice.text or self._mode.before.tried or self._mode.settled:
            return notice
        return notice._replace(text=tr("Take your time: you have one try, and no undo."))

    def result_notice(self, outcome: events.Outcome) -> Notice:
        words = self._rating_words()
        if isinstance(outcome, events.Lost):
            offers = Action.TRY_AGAIN, Action.WHY, Action.NEXT_PUZZLE
            return Notice(f"{outcome.reason} {words}".strip(), offers, tr("Missed!"), icon="cross")
        if badge := self._new_badge():
            title = tr("New rank: {name}!", name=NAMES[badge]())
            return Notice(words, (Action.NEXT_PUZZLE,), title, picture=badge_picture(badge))
        return Notice(words, (Action.NEXT_PUZZLE,), tr("Solved!"), icon="check")

    def hear(self, event: events.Event) -> None:
        super().hear(event)
        if isinstance(event, events.Won) and self.context.appearance.lively:
            frame, count = self.board.frame, 36 if self._new_badge() else 12
            self.board.effects.burst(frame.columns.center, frame.unit, count, PETALS, 1.2)

    def sound_of(self, outcome: events.Outcome) -> str:
        return "unlock" if self._new_badge() else super().sound_of(outcome)

    def afresh(self) -> Route:
        return ToRated()

    def _new_badge(self) -> int | None:
        badge = RATED.badge(self._mode.standing.best)
        return badge if badge > RATED.badge(self._mode.before.best) else None

    def _rating_words(self) -> str:
        before, now = self._mode.before.rating, self._mode.standing.rating
        if now == before or not self.context.settings.show_score:
            return ""
        if now > before:
            return tr("Your rating rises by {change}, to {now}.", change=now - before, now=now)
        return tr("Your rating falls by {change}, to {now}.", change=before - now, now=now)
