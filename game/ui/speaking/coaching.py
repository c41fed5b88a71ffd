"""What the tutorial and Rush show by pointing, flashing and floating figures."""

import math

from ...play import events
from ...play.modes.rush import Rush
from ...play.modes.tutorial import Tutorial
from ...play.progress import runs
from ...play.session import Session
from ...rules.cards import RANK_LETTERS
from ...text import tr, tr_n
from ...text.letters import letters
from ..actions import Action

_WARNINGS = (60, 30, 10)
_KEYS = (Action.READ_COLUMN, Action.READ_LANDING, Action.NEXT_MOVE)


def lesson_keys(session: Session) -> str:
    """The lessons speak of dragging and clicking, so each adds a way to do it by ear."""
    mode, game = session.mode, session.game
    if not isinstance(mode, Tutorial) or not (move := mode.wanted(game)):
        return ""
    column, landing, moves = (action.key_names[0] for action in _KEYS)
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
        tr("{key} goes through the moves that you have, and Enter plays one.", key=moves),
        tr(
            "{key} reads the foundations. Enter makes the move.",
            key=Action.READ_HOME.key_names[0],
        ),
        tr("Space picks a card up, Left and Right carry it, and Space puts it down."),
    )
    return tips[(mode.index - 1) % len(tips)]


class RushCaller:
    def __init__(self, rush: Rush) -> None:
        self._rush = rush
        self._run = rush.run
        self._seconds = math.ceil(rush.run.seconds_left)

    def outcome(self, event: events.Outcome) -> list[str]:
        before, run = self._run, self._rush.run
        self._run = run
        if run.outcomes == before.outcomes:
            return []
        if isinstance(event, events.Lost):
            lost = runs.SECONDS_A_MISS
            return [tr_n("Missed: {count} second lost.", "Missed: {count} seconds lost.", lost)]
        points, won = run.score - before.score, runs.SECONDS_A_METER
        words = tr_n("Solved: {count} point.", "Solved: {count} points.", points)
        bonus = tr_n("{count} second gained.", "{count} seconds gained.", won)
        return [words] + [bonus] * (not run.combo % runs.METER)

    def warning(self) -> str:
        before, self._seconds = self._seconds, math.ceil(self._rush.run.seconds_left)
        if self._seconds and any(self._seconds <= mark < before for mark in _WARNINGS):
            return tr_n("{count} second left.", "{count} seconds left.", self._seconds)
        return ""
