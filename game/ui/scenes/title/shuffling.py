"""The wait for a deal to be proved. Usually one is ready, and this is never drawn."""

from ....play.dealer import NoDealError
from ....text import tr
from ...context import Context
from ...widgets.page import HEIGHT, WIDTH, Page
from ..form import Form
from ..routes import Arrival, ToMenu, ToShuffling, ToTable, Transition


class Shuffling(Form):
    def __init__(self, context: Context, route: ToShuffling) -> None:
        super().__init__(context)
        self._variant = route.variant

    def build(self, page: Page) -> None:
        page.text(
            tr("Finding a deal that can be won…"), (WIDTH / 2, HEIGHT / 2), 22, anchor="center"
        )

    def tick(self, elapsed: float) -> Transition | None:
        try:
            game = self.context.dealer.new_game(self._variant)
        except NoDealError:
            self.context.toast.say(tr("The search for a deal failed. Try again"), important=True)
            return ToMenu()
        return ToTable(game, Arrival.NEW) if game else None
