"""The table of the best runs of Rush."""

from collections.abc import Sequence

from ....play.progress.runs import Run
from ....text import tr
from ....text.figures import date_text, number_text
from ...widgets.page import Page, Spot

_COLUMNS = ((0, 34), (40, 80), (128, 76), (210, 76), (292, 112))
_SCORE, _PITCH = 1, 33


def best_runs(
    page: Page, at: Spot, best: Sequence[Run], scored: bool, latest: Run | None = None
) -> None:
    (left, top), theme = at, page.theme
    shown = [n for n in range(len(_COLUMNS)) if scored or n != _SCORE]
    columns = [(left + x, wide) for x, wide in _COLUMNS[: len(shown) - 1] + _COLUMNS[-1:]]
    every_label = "", tr("Score"), tr("Solved"), tr("Combo"), tr("Date")
    labels = [every_label[n] for n in shown]
    page.cells(labels, columns, top, 14.5, theme.muted)
    for place, run in enumerate(best, 1):
        y, lit = top + place * _PITCH, latest is not None and run.attempt == latest.attempt
        if lit:
            page.plate((left - 10, y - 15, 416, 30), theme.button_hover, theme.accent)
        figures = map(number_text, (run.score, run.solves, run.best_combo))
        cells = f"{place}.", *figures, date_text(run.begun)
        page.cells([cells[n] for n in shown], columns, y, 17, theme.accent if lit else None, labels)
