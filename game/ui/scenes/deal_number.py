"""Choosing a deal by its number."""

from ...play.wording import GAME_TITLES
from ...rules import VARIANTS, NotationError
from ...rules.notation import parse_deal_number
from ..context import Context
from ..widgets.field import Entry, Field
from ..widgets.page import Page, row
from .form import Form
from .scene import Back, Transition
from .starting import begin

_ABOUT = "A number gives the same cards here and in PySolFC, winnable or not."


class DealNumber(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.entry = Entry()
        self._name = context.settings.variant
        self._error = ""

    def build(self, page: Page) -> None:
        theme = page.theme
        page.panel((200, 150, 560, 340))
        page.text("Deal by number", (480, 188), 28, theme.accent, "Bold", "center")
        box = page.rect((224, 284, 512, 54))
        page.add(Field(box, "Type or paste a number", 26 * page.scale, self.entry, self._deal))
        colour = theme.bad if self._error else theme.muted
        page.paragraph(self._error or _ABOUT, (226, 350), 508, 16, colour)
        deal, cancel = row((224, 420, 512, 48), 2)
        page.button(deal, "Deal", self._deal, 19, primary=True)
        page.button(cancel, "Cancel", Back, 19)
        page.choice((224, 226, 512, 42), GAME_TITLES, self._name, self._choose, 17)

    def _choose(self, name: str) -> bool:
        self._name, self.group.focus = name, 0
        return True

    def _deal(self) -> Transition | bool:
        try:
            number = parse_deal_number(self.entry.text)
        except NotationError as error:
            reason = str(error) if self.entry.text.strip() else "type a deal number first"
            self._error, self.group.focus = f"{reason[0].upper()}{reason[1:]}.", 0
            self.entry.select_all()
            return True
        return begin(self.context.dealer.numbered(VARIANTS[self._name], number))
