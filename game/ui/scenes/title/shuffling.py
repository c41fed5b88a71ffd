"""The wait for a deal to be proved. Usually one is ready, and this is never drawn."""

from functools import partial

from ....text import tr
from ...context import Context
from ...widgets.page import HEIGHT, WIDTH, Page
from ..form import Form
from ..routes import Arrival, ToNewDeal, ToShuffling, ToTable, Transition


class Shuffling(Form):
    def __init__(self, context: Context, route: ToShuffling | ToNewDeal) -> None:
        super().__init__(context)
        self._find = (
            route.find
            if isinstance(route, ToShuffling)
            else partial(context.dealer.new_game, route.variant)
        )

    def build(self, page: Page) -> None:
        page.text(
            tr("Finding a deal that can be won…"), (WIDTH / 2, HEIGHT / 2), 22, anchor="center"
        )

    def tick(self, elapsed: float) -> Transition | None:
        game = self._find()
        return ToTable(game, Arrival.NEW) if game else None
