"""Asks before a game's statistics are wiped."""

from ....play.progress import history
from ....text import tr
from ...context import Context
from ...widgets.page import Page, row
from ..form import Form
from ..routes import Back, ToReset, Transition


class Reset(Form):
    def __init__(self, context: Context, route: ToReset) -> None:
        super().__init__(context)
        self._variant = route.variant

    def build(self, page: Page) -> None:
        page.panel((180, 200, 600, 240))
        question = tr("Reset the statistics of {game}?", game=self._variant.title())
        page.text(question, (204, 240), 23, page.theme.accent, "Bold", fit=552)
        warning = tr(
            "Its results, records and history are erased for good. The calendar and the Journey "
            "stay."
        )
        page.paragraph(warning, (204, 270), 552, 17)
        keep, reset = row((204, 370, 552, 48), 2)
        page.button(keep, tr("Keep them"), Back, 19, primary=True)
        page.button(reset, tr("Reset"), self._reset, 19, icon="cross")

    def _reset(self) -> Transition:
        history.reset(self.context.player.database, self._variant)
        return Back()
