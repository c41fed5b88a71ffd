"""The map of the Journey, and the levels of one chapter."""

from functools import partial

from ....play.progress import puzzle_book
from ....play.progress.journey import Journey, place_of
from ....play.puzzles.journey import ENDGAMES, LEVEL_IDS, TITLES, level
from ....play.puzzles.story import ARRIVALS
from ....text import tr, tr_n
from ...art import map as art
from ...context import Context
from ...widgets.page import HEIGHT, WIDTH, Page, row
from ...widgets.tiles import LevelButton, MapStop
from ..form import Form
from ..routes import ToChapterEnd, ToDemonstration, ToJourney, ToPuzzle, Transition
from .level_words import chapter_words
from .puzzle_names import kind_of

_DARK, _CREAM = (16, 12, 14, 225), (255, 246, 224)


class JourneyMap(Form):
    def __init__(self, context: Context, route: ToJourney) -> None:
        super().__init__(context)
        self.title = tr("Russian Solitaire: {screen}", screen=tr("Journey"))
        start = route.level or Journey(context.player.database).next_level() or LEVEL_IDS[-1][0]
        self._chapter = place_of(start)[0]

    def build(self, page: Page) -> None:
        journey = Journey(self.context.player.database)
        page.surface.fill(art.BORDER)
        page.picture("map", HEIGHT, (WIDTH / 2, HEIGHT / 2))
        self._levels(page, journey)
        for chapter, (x, y) in enumerate(art.STOPS):
            stop = MapStop(
                page.rect((x - 22, y - 22, 44, 44)),
                str(chapter + 1),
                22 * page.scale,
                partial(self._choose, chapter),
            )
            stop.reached, stop.finished = journey.is_open(chapter), journey.finished(chapter)
            stop.chosen, stop.tip = chapter == self._chapter, TITLES[chapter]()
            stars = sum(journey.stars[chapter])
            page.add(stop).spoken = tr_n(
                "Chapter {number}, {count} star",
                "Chapter {number}, {count} stars",
                stars,
                number=chapter + 1,
            )
            if stars:
                page.describe((x - 25, y + 28, 50, 20), "")
                page.plate((x - 25, y + 28, 50, 20), _DARK, radius=10)
                page.picture("star", 14, (x - 12, y + 38))
                page.text(str(stars), (x - 2, y + 38), 15, _CREAM, "Bold")
        page.plate((796, 18, 140, 42), _DARK, page.theme.panel_edge, 12)
        page.name = tr("Journey")
        total = tr("{number} of {total}", number=journey.all_stars, total=journey.levels * 3)
        page.describe((796, 18, 140, 42), tr("Stars"), total)
        page.picture("star", 26, (820, 38))
        page.text(
            f"{journey.all_stars} / {journey.levels * 3}", (882, 39), 19, _CREAM, "Bold", "center"
        )
        self.back_button(page)

    def arrange(self) -> None:
        opening = self.group.focus is None
        super().arrange()
        if opening:
            self._focus_a_level()

    def _levels(self, page: Page, journey: Journey) -> None:
        chapter, theme = self._chapter, page.theme
        page.panel((12, 468, 936, 164))
        if journey.finished(chapter):
            page.picture(f"doll-{chapter + 1}", 140, (72, 550))
        else:
            page.silhouette("doll-closed", 140, (72, 550), theme.button_hover)
            page.icon("lock", 30, (72, 566), theme.muted)
        page.text(TITLES[chapter](), (136, 491), 23, theme.accent, "Bold", fit=290)
        page.paragraph(ARRIVALS[chapter](), (136, 510), 800, 16)
        self._standing(page, journey)
        ids = LEVEL_IDS[chapter]
        boxes = row((136, 562, 798, 58), len(ids), 7)
        left = boxes[-ENDGAMES][0] - 4
        page.plate((left, 558, 938 - left, 66), theme.panel_edge, radius=13)
        for index, (box, name) in enumerate(zip(boxes, ids, strict=True)):
            button = LevelButton(
                page.rect(box), str(index + 1), 22 * page.scale, partial(self._play, name)
            )
            button.tip = kind_of(name)
            button.stars, button.enabled = (
                journey.stars[chapter][index],
                journey.is_open(chapter, index),
            )
            page.add(button)

    def _standing(self, page: Page, journey: Journey) -> None:
        chapter, right = self._chapter, 934
        if journey.is_open(chapter):
            show = partial(ToDemonstration, chapter)
            page.button((764, 473, 170, 36), tr("The technique"), show, 15, icon="show")
            right = 754
        if journey.finished(chapter):
            doll = partial(ToChapterEnd, chapter)
            page.button((586, 473, 170, 36), tr("Your prize"), doll, 15, icon="star")
            return
        if journey.is_open(chapter):
            words = chapter_words(journey, chapter)
        else:
            words = tr("Finish the chapter before to come here")
        page.text(words, (right, 492), 15, page.theme.muted, anchor="midright", fit=right - 434)

    def _focus_a_level(self) -> None:
        """So that Enter goes on with the Journey."""
        levels = [
            (n, each)
            for n, each in enumerate(self.group.widgets)
            if isinstance(each, LevelButton) and each.enabled
        ]
        if levels:
            self.group.focus = min(levels, key=lambda pair: pair[1].stars)[0]

    def _choose(self, chapter: int) -> None:
        self._chapter = chapter
        self.arrange()
        self._focus_a_level()

    def _play(self, name: str) -> Transition | None:
        chapter, index = place_of(name)
        if not index and not puzzle_book.page(self.context.player.database, name).tries:
            return ToDemonstration(chapter, arriving=True)
        puzzle, before = level(name), level(LEVEL_IDS[chapter][max(0, index - 1)])
        return ToPuzzle(puzzle, after=before.start.variant) if puzzle and before else None
