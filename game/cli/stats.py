"""`stats`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import closing
from typing import Any

from ..play.game import Win
from ..play.statistics import Statistics, clock_text, rate_text
from ..play.storage.database import Database
from ..play.storage.folder import player_folder
from ..rules import VARIANTS
from ..setup.bootstrap import provide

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
}


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="one object, keyed by game")


def run(options: Namespace) -> int:
    try:
        folder = player_folder()
    except ImportError:
        provide()
        folder = player_folder()
    with closing(Database(folder, create=False)) as database:
        games = {name: _figures(Statistics.of(database, game)) for name, game in VARIANTS.items()}
    for notice in database.notices:
        print(notice, file=sys.stderr)
    if options.json:
        print(json.dumps(games))
        return 0
    print(" " * 20 + "".join(f"{variant.title:>19}" for variant in VARIANTS.values()))
    for key, (label, show) in _LINES.items():
        cells = ("-" if game[key] is None else show(game[key]) for game in games.values())
        print(f"{label:<20}" + "".join(f"{cell:>19}" for cell in cells))
    return 0


def _figures(figures: Statistics) -> dict[str, object]:
    return {
        "played": figures.played,
        "won": figures.won,
        **{f"won_{kind.value}": figures.wins(kind) for kind in Win},
        "win_rate": figures.win_rate,
        "winnable_win_rate": figures.winnable_win_rate,
        "streak": figures.streaks[-1],
        "best_streak": max(figures.streaks),
        "best_seconds": figures.fastest and round(figures.fastest.seconds, 1),
        "fewest_moves": figures.shortest and figures.shortest.moves,
        "open_cards": figures.open_cards,
        "high_scores": [result.score for result in figures.high_scores],
    }
