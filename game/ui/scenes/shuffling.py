"""The wait for a deal to be proved. Usually one is ready, and this is never drawn."""

from collections.abc import Callable

from ...play.game import Game
from ..context import Context
from ..widgets.page import HEIGHT, WIDTH, Page
from .form import Form
from .scene import Transition
from .starting import begin


class Shuffling(Form):
    def __init__(self, context: Context, find: Callable[[], Game | None]) -> None:
        super().__init__(context)
        self._find = find

    def build(self, page: Page) -> None:
        page.text("Finding a deal that can be won…", (WIDTH / 2, HEIGHT / 2), 22, anchor="center")

    def tick(self, elapsed: float) -> Transition | None:
        game = self._find()
        return begin(game) if game else None
