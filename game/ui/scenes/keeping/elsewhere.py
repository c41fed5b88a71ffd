"""What a window shows while another one has the turn to play."""

from ....text import tr
from ...actions import Action, action_for
from ...context import Context
from ...platform.events import Input, Key, Press
from ...widgets.page import Page
from ..form import Form
from ..routes import ToElsewhere, Transition


class Elsewhere(Form):
    def __init__(self, context: Context, route: ToElsewhere) -> None:
        super().__init__(context)
        self._afresh = route.afresh

    def build(self, page: Page) -> None:
        page.panel((180, 200, 600, 240))
        title = tr("Play has moved to another window")
        page.text(title, (480, 248), 26, page.theme.accent, "Bold", "center", 552)
        words = tr("Nothing is lost. Click or press a key to go on here.")
        page.text(words, (480, 302), 18, anchor="center", fit=568)
        page.button((330, 366, 300, 50), tr("Play here"), self._take_over, 20, primary=True)

    def claims(self, key: Key) -> bool:
        return not action_for(key, (Action.QUIT,))

    def handle(self, event: Input) -> Transition | None:
        return self._take_over() if isinstance(event, Key | Press) else None

    def _take_over(self) -> Transition:
        self.context.take_over()
        return self._afresh()
