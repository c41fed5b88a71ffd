"""The player's figures for each game."""

from functools import partial

from ...play import statistics
from ...play.game import Win
from ...play.statistics import clock_text, rate_text
from ...play.wording import GAME_TITLES, deal_name, result_words
from ...rules import VARIANTS
from ..context import Context
from ..widgets import charts
from ..widgets.page import Page, row
from .form import Form
from .scene import Open

_BARS = 20


class Statistics(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._name = context.settings.variant

    def build(self, page: Page) -> None:
        variant = VARIANTS[self._name]
        figures = statistics.Statistics.of(self.context.player.database, variant)
        page.heading("Statistics")
        page.choice((24, 76, 540, 40), GAME_TITLES, self._name, self._choose, 17)
        for box, name, symbol in zip(
            row((656, 76, 280, 40), 2), ("history", "reset"), ("review", "cross"), strict=True
        ):
            visit = partial(Open, name, over=True, variant=variant)
            page.button(box, name.title(), visit, icon=symbol, enabled=figures.played > 0)
        _headlines(page, figures)
        _outcomes(page, figures)
        _trend(page, figures)
        _high_scores(page, figures)
        self.back_button(page)

    def _choose(self, name: str) -> bool:
        self._name = name
        return True


def _headlines(page: Page, figures: statistics.Statistics) -> None:
    streaks, fastest, shortest = figures.streaks, figures.fastest, figures.shortest
    tiles = {
        "Played": f"{figures.played:,}",
        "Won": f"{figures.won:,}",
        "Win rate": rate_text(figures.win_rate),
        "Of winnable": rate_text(figures.winnable_win_rate),
        "Streak": str(streaks[-1]),
        "Best streak": str(max(streaks)),
        "Best time": clock_text(fastest.seconds) if fastest else "-",
        "Fewest moves": str(shortest.moves) if shortest else "-",
    }
    page.panel((24, 128, 912, 88))
    for box, (label, value) in zip(row((32, 0, 896, 0), len(tiles)), tiles.items(), strict=True):
        middle = box[0] + box[2] / 2
        page.text(value, (middle, 160), 30, page.theme.accent, "Bold", "center", box[2])
        page.text(label, (middle, 193), 14.5, page.theme.muted, anchor="center")


def _outcomes(page: Page, figures: statistics.Statistics) -> None:
    theme, count = page.theme, figures.outcomes.count
    page.panel((24, 226, 451, 190))
    page.text("How games ended", (42, 250), 18, theme.accent, "Bold")
    if figures.open_cards:
        note = f"{figures.open_cards:,} with open cards"
        page.text(note, (457, 251), 14, theme.muted, anchor="midright")
    values = [
        ("Clean win", figures.wins(Win.CLEAN), theme.good),
        ("Win with undo", figures.wins(Win.UNDO), theme.good),
        ("Assisted win", figures.wins(Win.ASSISTED), theme.good),
        ("Not won", count(statistics.LOST), theme.bad),
        ("Unwinnable", count(statistics.UNWINNABLE), theme.muted),
    ]
    charts.bars(page, (42, 268, 420, 138), values)


def _trend(page: Page, figures: statistics.Statistics) -> None:
    page.panel((485, 226, 451, 190))
    page.text("Win rate over time", (503, 250), 18, page.theme.accent, "Bold")
    size, shares = figures.trend(_BARS)
    note = "a bar for each game" if size == 1 else f"a bar for each {size:,} games"
    page.text(note, (918, 251), 14, page.theme.muted, anchor="midright")
    charts.rates(page, (499, 282, 421, 114), shares, _BARS)


def _high_scores(page: Page, figures: statistics.Statistics) -> None:
    theme, columns = page.theme, (190, 290, 370, 450, 620, 810)
    page.panel((24, 426, 912, 190))
    page.text("High scores", (42, 450), 18, theme.accent, "Bold")
    if not figures.high_scores:
        page.text(
            "Your five best wins will stand here.", (480, 526), 17, theme.muted, anchor="center"
        )
        return
    for x, label in zip(columns, ("Score", "Time", "Moves", "Deal", "Win", "Date"), strict=True):
        page.text(label, (x, 451), 14, theme.muted)
    for place, result in enumerate(figures.high_scores):
        y, day = 481 + place * 27, result.begun
        page.text(f"{place + 1}.", (160, y), 16, theme.muted, anchor="midright")
        cells = (
            f"{result.score:,}",
            clock_text(result.seconds),
            str(result.moves),
            deal_name(result.number, result.daily),
            result_words(result),
            f"{day.day} {day:%b %Y}",
        )
        for x, cell in zip(columns, cells, strict=True):
            page.text(cell, (x, y), 16, weight="Bold" if x == columns[0] else "Regular", fit=164)
