"""A puzzle is solved: its stars, and any doll that has opened."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ....play.challenge import puzzle_tag
from ....play.progress.journey import PRIZES, Journey, on_the_journey, place_of
from ....play.puzzles.journey import level
from ....play.wording import listed
from ....text import tr, tr_in, tr_n
from ....text.figures import clock_text
from ...actions import Action
from ...art.deck import BACKS
from ...art.theme import THEMES
from ...context import Context
from ...widgets.page import Page, row
from ..opening import share
from ..result_form import ResultForm
from ..routes import ToJourney, ToPuzzle, ToSolved
from .puzzle_names import home_of, names_of


class Solved(ResultForm):
    def __init__(self, context: Context, route: ToSolved) -> None:
        super().__init__(context)
        self._route, puzzle = route, route.puzzle
        self._journey = Journey(context.player.database) if on_the_journey(puzzle.id) else None
        following = self._journey and self._journey.next_level(puzzle.id)
        self._next = level(following) if following else None
        context.audio.play("solved" if route.opened_doll is None else "unlock")

    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        puzzle, actions = self._route.puzzle, {}
        if self._next:
            new_chapter = place_of(self._next.id)[0] != place_of(puzzle.id)[0]
            # The map introduces a chapter.
            actions[Action.NEXT_PUZZLE] = (
                partial(ToJourney, self._next.id) if new_chapter else partial(ToPuzzle, self._next)
            )
        retry = partial(ToPuzzle, puzzle, afresh=True, rival=self._route.game.rival)
        return {
            **actions,
            Action.CLOSE: partial(home_of, puzzle),
            Action.RESTART: retry,
            Action.SHARE: self._share,
        }

    def build(self, page: Page) -> None:
        route, theme = self._route, page.theme
        middle = 480 if route.opened_doll is None else 278
        left = middle - 230
        page.panel((left, 110, 460, 420))
        self.reveal.arrange(page, (), route.stars, (middle, 116), 84)
        page.text(tr("Solved!"), (middle, 196), 38, theme.accent, "Black", "center", 420)
        about = listed(*names_of(route.puzzle), clock_text(route.game.seconds))
        page.text(about, (middle, 234), 16, theme.muted, anchor="center", fit=430)
        for n, words in enumerate(
            (
                tr_in("what earns the first star", "Solved"),
                tr("With no undo and no hint"),
                tr("At the first try"),
            )
        ):
            earned = n < route.stars
            page.describe(
                (left, 264 + n * 29, 460, 24), words, tr("star earned") if earned else tr("no star")
            )
            page.icon(
                "check" if earned else "close",
                20,
                (left + 104, 276 + n * 29),
                theme.good if earned else theme.muted,
            )
            page.text(
                words,
                (left + 124, 276 + n * 29),
                18,
                theme.text if earned else theme.muted,
                fit=320,
            )
        if remark := self._remark():
            page.text(remark, (middle, 378), 16, theme.good, "Bold", "center", 430)
        (lead, go), *others = ((action, act) for action, act in self.actions().items())
        page.action((left + 18, 410, 424, 52), lead, go, 20, primary=True)
        for box, (action, act) in zip(
            row((left + 18, 472, 424, 42), len(others)), others, strict=True
        ):
            page.action(box, action, act)
        if route.opened_doll is not None:
            _doll(page, route.opened_doll)

    def _remark(self) -> str | None:
        route = self._route
        if rival := route.game.rival:
            ahead = (route.stars, -int(route.game.seconds)) > (rival.score, -rival.seconds)
            return (
                tr("You beat your friend!") if ahead else tr("Your friend's result still stands.")
            )
        if self._journey and (needed := self._journey.still_needed(place_of(route.puzzle.id)[0])):
            return tr_n(
                "{count} more level opens the next doll",
                "{count} more levels open the next doll",
                needed,
            )
        return None

    def _share(self) -> None:
        route = self._route
        result = listed(*names_of(route.puzzle), "★" * route.stars, clock_text(route.game.seconds))
        share(self.context, result, puzzle_tag(route.puzzle.id, route.stars, route.game.seconds))


def _doll(page: Page, chapter: int) -> None:
    theme, prize = page.theme, PRIZES.get(chapter)
    page.plate((528, 110, 384, 420), theme.panel, theme.accent, 14)
    page.text(tr("A doll opens!"), (720, 148), 28, theme.accent, "Black", "center", 350)
    page.picture(f"doll-{chapter + 1}", 280, (720, 318))
    for x, y, size in ((580, 230, 34), (860, 250, 26), (600, 400, 22), (850, 390, 36)):
        page.picture("sparkle", size, (x, y))
    if not prize:
        words = tr("She now stands on the title screen.")
    elif prize in BACKS:
        words = tr("New card back in Settings: {name}", name=BACKS[prize]())
    else:
        words = tr("New table in Settings: {name}", name=THEMES[prize].label())
    page.text(words, (720, 494), 17, weight="Semibold", anchor="center", fit=360)
