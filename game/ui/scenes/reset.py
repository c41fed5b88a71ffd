"""Asks before a game's statistics are wiped."""

from ...rules import Variant
from ..context import Context
from ..widgets.page import Page, row
from .form import Form
from .scene import Back, Transition

_WARNING = "Its results, high scores, history and any daily deals won are erased for good."


class Reset(Form):
    def __init__(self, context: Context, variant: Variant) -> None:
        super().__init__(context)
        self._variant = variant

    def build(self, page: Page) -> None:
        page.panel((220, 210, 520, 220))
        question = f"Reset the statistics of {self._variant.title}?"
        page.text(question, (244, 250), 23, page.theme.accent, "Bold", fit=472)
        page.paragraph(_WARNING, (244, 280), 472, 17)
        keep, reset = row((244, 360, 472, 48), 2)
        page.button(keep, "Keep them", Back, 19, primary=True)
        page.button(reset, "Reset", self._reset, 19, icon="cross")

    def _reset(self) -> Transition:
        self.context.player.reset_statistics(self._variant)
        return Back()
