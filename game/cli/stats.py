"""`stats`"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from ..play.game import Win
from ..play.progress import runs
from ..play.progress.days import Days
from ..play.progress.journey import Journey
from ..play.progress.statistics import Records, Statistics
from ..play.progress.tales import Chronicle
from ..play.storage.database import Database
from ..rules import VARIANTS, Variant
from ..text.figures import clock_text, rate_text
from .progress_file import stored_progress

_LINES: dict[str, tuple[str, Callable[[Any], str]]] = {
    "played": ("Played", str),
    "won": ("Won", str),
    "won_clean": ("  clean", str),
    "won_undo": ("  with undo", str),
    "won_assisted": ("  assisted", str),
    "win_rate": ("Win rate", rate_text),
    "winnable_win_rate": ("  of winnable deals", rate_text),
    "streak": ("Current streak", str),
    "best_streak": ("Best streak", str),
    "best_seconds": ("Best time", clock_text),
    "fewest_moves": ("Fewest moves", str),
    "open_cards": ("With open cards", str),
    "high_scores": ("High score", lambda scores: str(max(scores, default="-"))),
    "earlier_high_scores": ("  by earlier rules", lambda scores: str(max(scores, default="-"))),
}


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="one object, keyed by game")


def run(options: Namespace) -> int:
    with stored_progress(only_reading=True) as database:
        games = {name: _figures(database, game) for name, game in VARIANTS.items()}
        modes = _modes(database)
    if options.json:
        print(json.dumps(games))
        return 0
    print(" " * 20 + "".join(f"{variant.title.english:>21}" for variant in VARIANTS.values()))
    for key, (label, show) in _LINES.items():
        cells = ("-" if game[key] is None else show(game[key]) for game in games.values())
        print(f"{label:<20}" + "".join(f"{cell:>21}" for cell in cells))
    print(f"\n{modes}")
    return 0


def _modes(database: Database) -> str:
    journey, best = Journey(database), runs.best(database)
    tales = Chronicle(database)
    return (
        f"The Tale: {len(tales.ended)} runs, {tales.won} won, highest level won {tales.level_won}, "
        f"best score {tales.best[0].score if tales.best else 0}\n"
        f"Journey: {journey.solved} of {journey.levels} levels, {journey.all_stars} stars\n"
        f"Rush: {runs.played(database)} runs, best score {best[0].score if best else 0}\n"
        f"Daily deals: {len(Days(database).won)} won"
    )


def _figures(database: Database, variant: Variant) -> dict[str, object]:
    figures, records = Statistics.of(database, variant), Records.of(database, variant, False)
    return {
        "played": figures.played,
        "won": figures.won,
        **{f"won_{kind.value}": figures.wins(kind) for kind in Win},
        "win_rate": figures.win_rate,
        "winnable_win_rate": figures.winnable_win_rate,
        "streak": figures.streaks[-1],
        "best_streak": max(figures.streaks),
        "best_seconds": records.fastest and round(records.fastest.seconds, 1),
        "fewest_moves": records.shortest and records.shortest.moves,
        "open_cards": figures.open_cards,
        "high_scores": [result.score for result in records.high_scores],
        "earlier_high_scores": [result.score for result in records.earlier_scores],
    }
