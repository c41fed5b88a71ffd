"""The player's figures for each game, and for the modes."""

from collections.abc import Callable
from functools import partial

from ....play.game import Win
from ....play.progress import history, rating, runs, statistics
from ....play.progress.days import Days
from ....play.progress.journey import Journey
from ....play.progress.statistics import Records, Statistics
from ....play.progress.tales import Chronicle
from ....play.puzzles.journey import TITLES
from ....play.score import SCORING
from ....play.storage.database import Database
from ....play.tale.levels import LEVELS
from ....play.tale.wording import level_words
from ....play.wording import GRADE_NAMES, WIN_NAMES, deal_name, game_names
from ....rules import VARIANTS, Variant
from ....text import tr, tr_in
from ....text.figures import clock_text, date_text, number_text, rate_text
from ...art import text
from ...context import Context
from ...widgets import charts
from ...widgets.page import Box, Page
from ..form import Form
from ..routes import ToHistory, ToReset

_BARS = 20
_MODES, _TALE = "arcade", "tale"
_USUAL, _OPEN, _EARLIER = range(3)
_COLUMNS = ((44, 26), (70, 64), (140, 56), (202, 214), (420, 100))


class StatisticsForm(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._name = context.settings.variant
        self._ranking = _USUAL

    def build(self, page: Page) -> None:
        page.heading(tr("Statistics"))
        tabs = game_names() | {_TALE: tr("The Tale"), _MODES: tr("Arcade")}
        _tabs(page, tabs, self._name, self._choose)
        if self._name == _TALE:
            _tale(page, Chronicle(self.context.player.database))
        elif self._name == _MODES:
            _modes(
                page,
                self.context.player.database,
                Days(self.context.player.database).streak(self.today),
            )
        else:
            self._game(page, VARIANTS[self._name])
        self.back_button(page)

    def _game(self, page: Page, variant: Variant) -> None:
        database = self.context.player.database
        figures = Statistics.of(database, variant)
        records = Records.of(database, variant, open_cards=self._ranking == _OPEN)
        _headlines(page, figures, records)
        _outcomes(page, figures)
        _grades(page, figures)
        self._high_scores(page, records, figures.open_cards > 0)
        recent = history.latest(database, variant, _BARS)[::-1]
        bars = [
            (each.score, bool(each.win))
            for each in recent
            if each.scoring == SCORING and not each.in_play
        ]
        _chart(page, (546, 418, 390, 156), tr("Your latest scores"), bars)
        played = figures.played > 0
        page.button(
            (546, 582, 191, 42),
            tr("History"),
            partial(ToHistory, variant),
            icon="review",
            enabled=played,
        )
        page.button(
            (745, 582, 191, 42),
            tr("Reset"),
            partial(ToReset, variant),
            icon="cross",
            enabled=played,
        )

    def _high_scores(self, page: Page, records: Records, any_open: bool) -> None:
        theme = page.theme
        page.panel((24, 418, 512, 206))
        rankings = {_USUAL: tr("High scores")}
        rankings |= {_OPEN: tr("Open cards")} if any_open else {}
        rankings |= (
            {_EARLIER: tr("Earlier rules")}
            if records.earlier_scores or self._ranking == _EARLIER
            else {}
        )
        if len(rankings) > 1:
            page.choice((36, 426, 488, 36), rankings, self._ranking, self._choose_ranking, 15)
        else:
            page.title(rankings[_USUAL], (42, 442))
        results = records.earlier_scores if self._ranking == _EARLIER else records.high_scores
        if not results:
            words = tr("Your five best unaided wins will stand here.")
            page.text(words, (280, 530), 16, theme.muted, anchor="center", fit=480)
        for place, result in enumerate(results):
            deal = deal_name(result.number, result.daily)
            cells = (
                f"{place + 1}.",
                number_text(result.score),
                clock_text(result.seconds),
                deal,
                date_text(result.begun),
            )
            page.cells(cells, _COLUMNS, 484 + place * 28, 15.5)

    def _choose(self, name: str) -> bool:
        self._name, self._ranking = name, _USUAL
        return True

    def _choose_ranking(self, ranking: int) -> bool:
        self._ranking = ranking
        return True


def _tabs(page: Page, tabs: dict[str, str], chosen: str, choose: Callable[[str], bool]) -> None:
    """Each is as wide as its words need."""
    needs = [text.font(16, "Bold").size(label)[0] + 24 for label in tabs.values()]
    x, scale = 24.0, 918 / sum(needs)
    for (name, label), need in zip(tabs.items(), needs, strict=True):
        box = x, 72, need * scale - 6, 38
        page.button(box, label, partial(choose, name), 15.5, chosen=name == chosen)
        x += need * scale


def _tale(page: Page, chronicle: Chronicle) -> None:
    ended, best = chronicle.ended, chronicle.best
    tiles = (
        (tr_in("how many games", "Played"), len(ended)),
        (tr_in("how many games", "Won"), chronicle.won),
        (tr("Villains beaten"), chronicle.villains),
        (tr("Highest level won"), chronicle.level_won),
        (tr("High score"), best[0].score if best else 0),
    )
    page.panel((24, 120, 912, 88))
    page.figures((30, 152, 900, 0), [(label, number_text(value)) for label, value in tiles])
    page.panel((24, 218, 450, 406))
    page.title(tr("Wins by level"), (42, 242))
    bars = []
    for level in LEVELS:
        wins = [tale.victorious for tale in ended if tale.telling.level == level]
        share, words = sum(wins) / max(len(wins), 1), f"{sum(wins)} / {len(wins)}"
        bars.append((level_words(level), share, words, page.theme.accent))
    charts.shares(page, (42, 264, 414, 346), bars)
    scores = [(tale.score, tale.victorious) for tale in ended[-_BARS:]]
    _chart(page, (484, 218, 452, 406), tr("Your latest scores"), scores)


def _headlines(page: Page, figures: Statistics, records: Records) -> None:
    streaks, fastest, shortest = figures.streaks, records.fastest, records.shortest
    tiles = [
        (tr_in("how many games", "Played"), number_text(figures.played)),
        (tr_in("how many games", "Won"), number_text(figures.won)),
        (tr("Win rate"), rate_text(figures.win_rate)),
        (tr("Of winnable"), rate_text(figures.winnable_win_rate)),
        (tr("Streak"), number_text(streaks[-1])),
        (tr("Best streak"), number_text(max(streaks))),
        (tr("Best time"), clock_text(fastest.seconds) if fastest else "-"),
        (tr("Fewest moves"), number_text(shortest.moves) if shortest else "-"),
    ]
    page.panel((24, 120, 912, 88))
    page.figures((30, 152, 900, 0), tiles)


def _outcomes(page: Page, figures: Statistics) -> None:
    theme, count = page.theme, figures.outcomes.count
    page.panel((24, 218, 512, 190))
    page.title(tr("How games ended"), (42, 242))
    values = [(WIN_NAMES[kind](), figures.wins(kind), theme.good) for kind in Win]
    values += [
        (tr("Not won"), count(statistics.LOST), theme.bad),
        (tr("Unwinnable"), count(statistics.UNWINNABLE), theme.muted),
    ]
    bars = [
        (name, games / max(figures.played, 1), number_text(games), colour)
        for name, games, colour in values
    ]
    charts.shares(page, (42, 260, 476, 138), bars)


def _grades(page: Page, figures: Statistics) -> None:
    page.panel((546, 218, 390, 190))
    page.title(tr("Wins by grade"), (564, 242))
    bars = []
    for grade, outcomes in figures.by_grade.items():
        won, played = (
            statistics.wins_in(outcomes),
            len(outcomes) - outcomes.count(statistics.IN_PLAY),
        )
        bars.append(
            (GRADE_NAMES[grade](), won / max(played, 1), f"{won} / {played}", page.theme.accent)
        )
    charts.shares(page, (564, 260, 354, 138), bars)


def _chart(page: Page, box: Box, title: str, bars: list[tuple[int, bool]]) -> None:
    left, top, width, height = box
    page.panel(box)
    page.title(title, (left + 18, top + 24), width - 36)
    if bars:
        charts.scores(page, (left + 18, top + 40, width - 36, height - 56), bars)
    else:
        page.text(
            tr("Nothing yet"),
            (left + width / 2, top + height / 2 + 10),
            16,
            page.theme.muted,
            anchor="center",
        )


def _modes(page: Page, database: Database, streak: int) -> None:
    journey, days, best = Journey(database), Days(database), runs.best(database)
    page.panel((24, 120, 450, 504))
    page.title(tr("Journey"), (42, 144))
    totals = [
        (tr("Levels solved"), f"{journey.solved} / {journey.levels}"),
        (tr("Stars"), f"{journey.all_stars} / {journey.levels * 3}"),
    ]
    page.figures((42, 186, 414, 0), totals)
    bars = [
        (title(), sum(stars) / len(stars) / 3, str(sum(stars)), page.theme.accent)
        for title, stars in zip(TITLES, journey.stars, strict=True)
    ]
    charts.shares(page, (42, 244, 414, 366), bars)
    page.panel((484, 120, 452, 130))
    page.title(tr("Today"), (502, 144))
    daily = (
        (tr("Streak"), streak),
        (tr("Best streak"), days.best_streak),
        (tr("Days won"), len(days.won)),
        (tr("Trophies"), len(days.trophies)),
    )
    page.figures((490, 186, 440, 0), [(label, number_text(value)) for label, value in daily])
    page.panel((484, 260, 452, 130))
    page.title(tr("Rush"), (502, 284))
    rush = (tr("Runs"), runs.played(database)), (tr("High score"), best[0].score if best else 0)
    solved = tr("Most solved"), max((run.solves for run in best), default=0)
    figures = [(label, number_text(value)) for label, value in (*rush, solved)]
    if (standing := rating.standing(database)).tried:
        figures.append((tr("Rating"), number_text(standing.rating)))
    page.figures((490, 326, 440, 0), figures)
    _chart(
        page,
        (484, 400, 452, 224),
        tr("Your latest runs"),
        [(run.score, run.counts) for run in runs.latest(database, _BARS)],
    )
