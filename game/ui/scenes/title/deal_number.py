"""Choosing a deal by its number."""

from ....play.wording import game_names
from ....rules import VARIANTS, NotationError
from ....rules.notation import parse_deal_number
from ....rules.variants import Dealing
from ....text import tr
from ...actions import Action
from ...context import Context
from ...widgets.field import Entry, Field
from ...widgets.page import Page, row
from ..form import Form
from ..routes import Arrival, Back, ToTable, Transition


class DealNumber(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.entry = Entry()
        self._name = context.settings.variant
        self._error = ""

    def build(self, page: Page) -> None:
        theme = page.theme
        page.panel((60, 150, 840, 350))
        page.text(Action.BY_NUMBER.label, (480, 188), 28, theme.accent, "Bold", "center")
        box = page.rect((224, 284, 512, 54))
        page.add(Field(box, tr("Type or paste a number"), 26 * page.scale, self.entry, self._deal))
        about = tr("A number gives the same cards here and in PySolFC, winnable or not.")
        if VARIANTS[self._name].dealing != Dealing():
            about = tr("A number always gives the same cards, winnable or not.")
        page.paragraph(
            self._error or about, (226, 350), 508, 16, theme.bad if self._error else theme.muted
        )
        deal, cancel = row((224, 430, 512, 48), 2)
        page.button(deal, tr("Deal the cards"), self._deal, 19, primary=True)
        page.button(cancel, tr("Cancel"), Back, 19)
        page.choice((78, 226, 804, 42), game_names(), self._name, self._choose)
        page.keypad((60, 512, 840, 56), self.entry)

    def _choose(self, name: str) -> bool:
        self._name, self.group.focus = name, 0
        return True

    def _deal(self) -> Transition | bool:
        typed = self.entry.text.strip()
        try:
            game = self.context.dealer.numbered(VARIANTS[self._name], parse_deal_number(typed))
            return ToTable(game, Arrival.NEW)
        except NotationError as error:
            self._error, self.group.focus = (
                str(error) if typed else tr("Type a deal number first."),
                0,
            )
            self.entry.select_all()
            return True
