"""What a rated puzzle and a missed one share: no clock, and a goal that may be a turning point."""

from abc import abstractmethod
from functools import partial

from ....play import events
from ....play.game import Game
from ....play.modes.rated import Again
from ....play.puzzles.rated import is_turning_point
from ....play.wording import goal_words
from ....rules.puzzles import Puzzle
from ....text import tr
from ...actions import Action
from ...board.marks import Marks
from ...board.notice import Notice
from ...context import Context
from ..board_scene import Actions
from ..routes import Purpose, ToAnswer, ToReview
from .solving_scene import SolvingScene


class TryingScene(SolvingScene):
    def __init__(self, context: Context, mode: Again, game: Game) -> None:
        super().__init__(context, mode, game)
        self._turning_point = mode.turning_point

    @abstractmethod
    def result_notice(self, outcome: events.Outcome) -> Notice:
        """Of its offers, those that cannot be used are left out."""

    def actions(self) -> Actions:
        actions, session = super().actions(), self.session
        if self._turning_point and session.game.cursor and isinstance(session.outcome, events.Lost):
            actions[Action.WHY] = partial(ToReview, session.game, Purpose.LEARN)
        return actions | {Action.SHOW: partial(ToAnswer, self.solving.puzzle)}

    def notice(self) -> Notice:
        passing, usable = self.passing_notice(), self.actions()
        if outcome := self.session.outcome:
            result = self.result_notice(outcome)
            offers = tuple(offer for offer in result.offers if offer in usable)
            if passing:
                return passing._replace(offers=passing.offers or offers)
            return result._replace(offers=offers)
        notice = self.goal_notice()._replace(title=task_words(self.solving.puzzle))
        if passing:
            return notice._replace(text=passing.text, offers=passing.offers)
        if self._turning_point:
            return notice._replace(text=tr("From a real deal. Every other move loses."))
        return notice

    def marks(self) -> Marks:
        """The glow of a safe move home would tell which moves lose nothing."""
        return super().marks()._replace(glowing=frozenset(), risky=frozenset())

    def hear(self, event: events.Event) -> None:
        super().hear(event)
        if isinstance(event, events.Won | events.Lost):
            self.context.audio.play(self.sound_of(event))

    def sound_of(self, outcome: events.Outcome) -> str:
        return "solved" if isinstance(outcome, events.Won) else "miss"


def task_words(puzzle: Puzzle) -> str:
    return (
        tr("Find the move that keeps the win") if is_turning_point(puzzle) else goal_words(puzzle)
    )
