"""Work done ahead while the player thinks, so that opening a screen need not drop frames."""

import copy
import random
import threading
from collections import deque
from collections.abc import Hashable

import pygame

from ..rules import DECK, VARIANTS, Card
from ..rules.cards import ACE
from ..text.languages import language
from .art.deck import Deck
from .art.icons import picture
from .board.frame import Frame
from .context import Context
from .platform.audio import Audio
from .scenes import SCENES, make_scene, scene_for
from .scenes.form import Form
from .scenes.routes import Route, ToCelebration, ToMenu, ToStatistics, ToTable
from .scenes.scene import Scene
from .widgets.page import HEIGHT, scale_at


class Preparations:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._imports = deque(SCENES)
        self._rehearsed: dict[type[Route], Hashable] = {}
        self._pictured = [card for card in DECK if not ACE < card.rank <= 10]
        self._map_height = 0
        self._tracer: threading.Thread | None = None

    def in_the_background(self, route: Route) -> None:
        """The map takes a dozen frames to trace, so a thread leaves it in the cache on disk."""
        appearance = self._context.appearance
        if not isinstance(route, ToMenu) or appearance.resizing:
            return
        height = round(HEIGHT * scale_at(appearance.size))
        if height != self._map_height and not (self._tracer and self._tracer.is_alive()):
            self._map_height = height
            # Past the cache in memory, which need not hold it before it is wanted.
            self._tracer = threading.Thread(target=picture.__wrapped__, args=("map", height))
            self._tracer.start()

    def step(self, route: Route, scene: Scene) -> None:
        """One short piece of work, for a frame in which nothing moves."""
        if self._imports:
            scene_for(self._imports.popleft())
            return
        ahead = _likely_after(route, scene)
        if ahead and self._rehearsed.get(type(ahead)) != self._looks():
            self._rehearse(ahead)
        elif self._pictured and isinstance(route, ToMenu):
            self._trace(self._pictured.pop())

    def close(self) -> None:
        if self._tracer:
            self._tracer.join()

    def _trace(self, card: Card) -> None:
        """Into the cache on disk, at the table's size, so that the first deal does not stutter."""
        appearance, variant = self._context.appearance, VARIANTS[self._context.settings.variant]
        deck = appearance.deck(Frame(appearance.size, variant, appearance.left_handed).unit)
        Deck(deck.width, deck.style).face(card)  # the table keeps only the faces that it shows

    def _looks(self) -> Hashable:
        return self._context.appearance.size, self._context.appearance.theme, language()

    def _rehearse(self, route: Route) -> None:
        """Most of a screen's first frame goes on letters and icons, which then stay cached."""
        self._rehearsed[type(route)] = self._looks()
        offstage = copy.copy(self._context)
        offstage.appearance = copy.copy(offstage.appearance)  # or it would paint over the menu
        offstage.chance = random.Random(0)
        offstage.audio = Audio(offstage.player)  # silent, since it is never started
        scene = make_scene(route, offstage)
        scene.arrange()
        assert isinstance(scene, Form)
        for widget in scene.group.widgets:
            widget.draw(pygame.Surface((1, 1)), scene.page.theme, hovered=False, pressed=False)
        scene.close()


def _likely_after(route: Route, scene: Scene) -> Route | None:
    """Only screens that change nothing by being opened."""
    if isinstance(route, ToTable):
        from ..play.modes.ordinary import mode_of  # the menu does without the solver
        from .scenes.board_scene import BoardScene

        assert isinstance(scene, BoardScene)
        return ToCelebration(scene.session, mode_of(route.game), first_time=False)
    return ToStatistics() if isinstance(route, ToMenu) else None
