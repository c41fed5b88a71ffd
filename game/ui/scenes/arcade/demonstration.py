"""The way into a chapter: its story, any change of rules, and its technique in a few moves."""

from ....play.modes.tutorial import Tutorial
from ....play.puzzles.demonstrations import DEMONSTRATIONS
from ....play.puzzles.journey import LEVEL_IDS, chapters
from ....play.puzzles.story import ARRIVALS
from ....rules import Variant
from ....text import tr
from ...actions import Action
from ...board.marks import Marks
from ...board.notice import Notice
from ...board.sidebar import Status, Toolbar
from ...context import Context
from ..board_scene import Actions
from ..routes import Route, ToDemonstration, ToJourney, ToNewRules, ToPuzzle
from ..studying.lesson_table import GuidedTable
from .puzzle_names import scenery_of


class Demonstration(GuidedTable):
    onward = Action.FIRST_LEVEL

    def __init__(self, context: Context, route: ToDemonstration) -> None:
        self._chapter, self._arriving = route.chapter, route.arriving
        super().__init__(context, Tutorial(DEMONSTRATIONS[route.chapter]))
        if not route.arriving:
            self.onward = Action.CLOSE
        self._telling = route.arriving
        self.board.scenery = scenery_of(route.chapter)

    def actions(self) -> Actions:
        actions = super().actions()
        if actions.pop(Action.PLAY_HINT, None):
            actions[Action.NEXT_STEP] = self._next_step
        return actions | {Action.CLOSE: self._map}

    def toolbar(self) -> Toolbar:
        first = ((Action.FIRST_LEVEL,),) * self._arriving
        return Toolbar(named=(*first, (Action.UNDO, Action.CLOSE)))

    def status(self) -> Status:
        chapter = tr("Chapter {number}", number=self._chapter + 1)
        return Status(self.lesson.title(), (chapter, self.session.game.variant.title()))

    def notice(self) -> Notice:
        if passing := self.passing_notice():
            return passing
        if self._tells:
            story = ARRIVALS[self._chapter]()
            return Notice(story, (Action.NEXT_STEP,), self.lesson.title(), picture="mode-journey")
        notice = super().notice()._replace(title=tr("The technique"))
        return notice if self.done else notice._replace(offers=(Action.NEXT_STEP,))

    def marks(self) -> Marks:
        marks = self.input.marks() if self._tells else super().marks()
        return marks._replace(glowing=frozenset(), risky=frozenset())  # they would distract

    def go_on(self) -> Route:
        if not self._arriving:
            return self._map()
        after = self._rules_before() if self._telling else self.session.game.variant
        return ToPuzzle(chapters()[self._chapter].levels[0], after=after)

    @property
    def _tells(self) -> bool:
        return self._telling and not self.session.game.moves

    def _next_step(self) -> Route | None:
        if self._tells:
            self._telling, variant = False, self.session.game.variant
            return None if variant == self._rules_before() else ToNewRules(variant)
        if self.move:
            self.session.move(self.move)
        return None

    def _rules_before(self) -> Variant:
        return DEMONSTRATIONS[max(0, self._chapter - 1)].record.start.variant

    def _map(self) -> Route:
        return ToJourney(LEVEL_IDS[self._chapter][0])
