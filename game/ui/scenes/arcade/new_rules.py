"""The next puzzle has other rules than the last: what differs, in pictures."""

from ....rules.variants import RUSSIAN
from ....text import tr
from ...context import Context
from ...widgets.page import Page, row
from ..result_form import ResultForm
from ..routes import Back, ToNewRules
from ..studying.how_to_play import rule_panel, rules_of

_WIDE = 250


class NewRules(ResultForm):
    """As with a result, a hurried Enter does not skip it."""

    def __init__(self, context: Context, route: ToNewRules) -> None:
        super().__init__(context)
        self._variant = route.variant

    def build(self, page: Page) -> None:
        usual = rules_of(RUSSIAN)
        words = [rule.words for rule in usual]
        rules = [rule for rule in rules_of(self._variant) if rule.words not in words]
        page.heading(tr("The rules change"))
        page.text(self._variant.title(), (480, 104), 28, page.theme.text, "Bold", "center", 880)
        about = (
            tr("All else is as in Russian Solitaire.")
            if rules
            else tr("The usual rules are back, with no cells.")
        )
        rules = rules or [usual[0], *usual[2:]]
        width = _WIDE * len(rules)
        for box, rule in zip(
            row((480 - width / 2, 146, width, 296), len(rules)), rules, strict=True
        ):
            rule_panel(page, box, rule)
        page.text(about, (480, 476), 18, anchor="center", fit=880)
        page.button((350, 520, 260, 56), tr("Go on"), Back, 21, icon="right", primary=True)
        self.reveal.arrange(page, ())
