"""A chapter is finished: its doll and its prize. After the last comes the ending."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ....play.progress.journey import PRIZES, Journey
from ....play.puzzles.journey import LEVEL_IDS, TITLES
from ....play.puzzles.story import DOLLS, ENDING
from ....play.settings import CHOICES
from ....rules import parse_card
from ....text import tr
from ...actions import Action
from ...art.deck import BACKS, Deck, DeckStyle
from ...art.felt import Felt
from ...art.theme import THEMES
from ...context import Context
from ...widgets.page import Page, row
from ..result_form import ResultForm
from ..routes import Route, ToChapterEnd, ToEnding, ToJourney, ToMenu
from .puzzle_names import scenery_of

_SPARKLES = ((-140, 170, 34), (140, 190, 26), (-120, 330, 22), (130, 320, 36))


class ChapterEnd(ResultForm):
    def __init__(self, context: Context, route: ToChapterEnd) -> None:
        super().__init__(context)
        self._chapter = route.chapter
        context.audio.play("unlock")

    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        return {Action.CLOSE: self._go_on}

    def build(self, page: Page) -> None:
        chapter, theme, prize = self._chapter, page.theme, PRIZES.get(self._chapter)
        self.context.appearance.felt(scenery_of(chapter)).draw(page.surface)
        page.heading(TITLES[chapter]())
        middle = 320 if prize else 480
        page.panel((middle - 210, 80, 420, 420))
        page.text(tr("A doll opens!"), (middle, 114), 28, theme.accent, "Black", "center", 390)
        page.picture(f"doll-{chapter + 1}", 270, (middle, 278))
        for across, y, size in _SPARKLES:
            page.picture("sparkle", size, (middle + across, y))
        page.paragraph(DOLLS[chapter](), (middle - 186, 428), 372, 18)
        page.button((350, 524, 260, 56), tr("Go on"), self._go_on, 21, icon="right", primary=True)
        if prize:
            self._prize(page, prize)
        self.reveal.arrange(page, ())

    def _prize(self, page: Page, prize: str) -> None:
        setting, theme = "back" if prize in CHOICES["back"] else "theme", page.theme
        page.panel((546, 80, 304, 420))
        if setting == "back":
            kind, name = tr("A new card back"), BACKS[prize]()
            deck = Deck(round(160 * page.scale), DeckStyle(prize))
            page.image(deck.back(), (698, 268), "center")
        else:
            kind, name = tr("A new table"), THEMES[prize].label()
            cloth = Felt(page.rect((0, 0, 256, 224)).size, THEMES[prize]).whole()
            page.image(cloth, (698, 268), "center")
            page.image(page.deck(90).back(), (646, 268), "center")
            page.image(page.deck(90).face(parse_card("QH")), (750, 268), "center")
        page.text(kind, (698, 114), 24, theme.accent, "Black", "center", 280)
        page.text(name, (698, 404), 18, weight="Semibold", anchor="center", fit=280)
        used = getattr(self.context.settings, setting) == prize
        page.button(
            (570, 434, 256, 48),
            tr("In use") if used else tr("Use it now"),
            partial(self.change, **{setting: prize}),
            18,
            icon="check" if used else "",
            chosen=used,
        )

    def _go_on(self) -> Route:
        following = LEVEL_IDS[self._chapter + 1 :]
        return ToJourney(following[0][0]) if following else ToEnding()


class Ending(ResultForm):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.audio.play("win")

    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        return {Action.CLOSE: ToJourney}

    def build(self, page: Page) -> None:
        journey, last = Journey(self.context.player.database), len(TITLES) - 1
        self.context.appearance.felt(scenery_of(last)).draw(page.surface)
        page.heading(tr("The end of the Journey"))
        left = 28.0
        for chapter in range(len(TITLES)):
            height = 188 - 12 * chapter
            width = page.drawing(f"doll-{chapter + 1}", height).width / page.scale
            page.picture(f"doll-{chapter + 1}", height, (left, 280), "bottomleft")
            left += width
        page.panel((130, 300, 700, 214))
        page.paragraph(ENDING(), (154, 314), 652, 20)
        figures = [
            (tr("Levels"), tr("{number} of {total}", number=journey.solved, total=journey.levels)),
            (
                tr("Stars"),
                tr("{number} of {total}", number=journey.all_stars, total=3 * journey.levels),
            ),
        ]
        page.figures((280, 460, 400, 0), figures, 26)
        menu, back = row((260, 534, 440, 52), 2)
        page.action(menu, Action.MENU, ToMenu, 19, primary=True)
        page.button(back, tr("Journey"), ToJourney, 19, icon="star")
        self.reveal.arrange(page, ())
