"""Asks before the window closes on progress that is not on the disk."""

from ....text import tr
from ...context import Context
from ...widgets.page import Page, row
from ..form import Form
from ..routes import Back, Quit, ToExport, Transition


class Unsaved(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tried = False

    def build(self, page: Page) -> None:
        theme = page.theme
        page.panel((140, 150, 680, 340))
        page.text(
            tr("Your latest progress is not saved"), (164, 192), 26, theme.accent, "Bold", fit=632
        )
        words = tr(
            "It is lost if you quit now, unless you export it. An export can be imported later."
        )
        page.paragraph(
            f"{self.context.player.database.why_not_saving} {words}", (164, 222), 632, 17
        )
        if self._tried:
            page.text(
                tr("It still cannot be saved."), (164, 336), 18, theme.bad, "Semibold", fit=632
            )
        again, export = row((164, 366, 632, 50), 2)
        page.button(again, tr("Try again"), self._try_again, 19, primary=True)
        page.button(export, tr("Export elsewhere"), lambda: ToExport(quitting=True), 19)
        stay, leave = row((164, 426, 632, 44), 2)
        page.button(stay, tr("Keep playing"), Back)
        page.button(leave, tr("Quit without saving"), lambda: Quit(anyway=True))

    def _try_again(self) -> Transition | bool:
        self._tried = True
        return Quit() if self.context.player.database.flush() else True
