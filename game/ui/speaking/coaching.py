"""What the tutorial and Rush show by pointing, flashing and floating figures."""

import math

from ...play import events
from ...play.modes.rush import Rush
from ...play.modes.tutorial import OwnChoice, Tutorial
from ...play.progress import runs
from ...play.session import Session
from ...rules.cards import RANK_LETTERS
from ...text import tr, tr_n
from ...text.letters import letters
from ..actions import Action
from ..context import Context

_WARNINGS = (60, 30, 10)
_KEYS = (Action.READ_COLUMN, Action.READ_LANDING)


def lesson_keys(session: Session) -> str:
    """The lessons speak of dragging and clicking, so each adds a way to do it by ear."""
    mode, game = session.mode, session.game
    if isinstance(mode, OwnChoice) and not game.moves:
        return _choosing()
    if not isinstance(mode, Tutorial) or not (move := mode.wanted(game)):
        return ""
    column, landing = (action.key_names[0] for action in _KEYS)
    if game.cursor or not mode.index:
        return tr(
            "Type {rank} and then {suit} to find it, and press Enter to move it.",
            rank=RANK_LETTERS[move.card.rank - 1],
            suit=letters().suits[move.card.suit],
        )
    tips = (
        tr(
            "The arrow keys go from card to card, and {key} reads a column. Enter makes the move.",
            key=column,
        ),
        tr("On a card, {key} tells where its landing is. Enter makes the move.", key=landing),
        _choosing(),
        tr(
            "{key} reads the foundations. Enter makes the move.",
            key=Action.READ_HOME.key_names[0],
        ),
        tr("Space picks a card up, Left and Right carry it, and Space puts it down."),
    )
    return tips[(mode.index - 1) % len(tips)]


def _choosing() -> str:
    key = Action.NEXT_MOVE.key_names[0]
    return tr("{key} goes through the moves that you have, and Enter plays one.", key=key)


class RushCaller:
    def __init__(self, rush: Rush, context: Context) -> None:
        self._rush, self._context = rush, context
        self._run = rush.run
        self._seconds = math.ceil(rush.run.seconds_left)

    def outcome(self, event: events.Outcome) -> list[str]:
        before, run = self._run, self._rush.run
        self._run, settings = run, self._context.settings
        if run.outcomes == before.outcomes:
            return []
        if isinstance(event, events.Lost):
            lost = runs.SECONDS_A_MISS
            words = tr_n("Missed: {count} second lost.", "Missed: {count} seconds lost.", lost)
            return [words if settings.show_clock else tr("Missed!")]
        points, won = run.score - before.score, runs.SECONDS_A_METER
        words = tr_n("Solved: {count} point.", "Solved: {count} points.", points)
        bonus = tr_n("{count} second gained.", "{count} seconds gained.", won)
        filled = settings.show_clock and not run.combo % runs.METER
        return [words if settings.show_score else tr("Solved!")] + [bonus] * filled

    def warning(self) -> str:
        before, self._seconds = self._seconds, math.ceil(self._rush.run.seconds_left)
        shown = self._context.settings.show_clock
        if shown and self._seconds and any(self._seconds <= mark < before for mark in _WARNINGS):
            return tr_n("{count} second left.", "{count} seconds left.", self._seconds)
        return ""
