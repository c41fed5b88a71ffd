"""The screens, grouped by what the player is doing."""

from importlib import import_module

from ..context import Context
from . import routes
from .scene import Scene


def load_ahead() -> None:
    """For an idle moment, so that no frame of a deal or a win waits for an import."""
    for name in (".playing.table", ".playing.celebration"):
        import_module(name, __name__)


def make_scene(route: routes.Route, context: Context) -> Scene:
    """Each is imported when first wanted, so that the first screen comes up sooner."""
    match route:
        case routes.ToMenu():
            from .title.menu import Menu

            return Menu(context)
        case routes.ToNewGame():
            from .title.new_game import NewGame

            return NewGame(context)
        case routes.ToDealNumber():
            from .title.deal_number import DealNumber

            return DealNumber(context)
        case routes.ToSettings():
            from .title.settings import SettingsForm

            return SettingsForm(context)
        case routes.ToShuffling() | routes.ToNewDeal():
            from .title.shuffling import Shuffling

            return Shuffling(context, route)
        case routes.ToTable():
            from .playing.table import Table

            return Table(context, route)
        case routes.ToCelebration():
            from .playing.celebration import Celebration

            return Celebration(context, route)
        case routes.ToTutorial():
            from .studying.tutorial import TutorialTable

            return TutorialTable(context, route)
        case routes.ToHowToPlay():
            from .studying.how_to_play import HowToPlay

            return HowToPlay(context)
        case routes.ToScoring():
            from .studying.scoring import Scoring

            return Scoring(context)
        case routes.ToKeys():
            from .studying.keys import Keys

            return Keys(context)
        case routes.ToReview():
            from .studying.review import Review

            return Review(context, route)
        case routes.ToSolution():
            from .studying.solution import ShownSolution

            return ShownSolution(context, route)
        case routes.ToPractice():
            from .studying.practice import PracticeTable

            return PracticeTable(context, route)
        case routes.ToStatistics():
            from .results.statistics import StatisticsForm

            return StatisticsForm(context)
        case routes.ToHistory():
            from .results.history import History

            return History(context, route)
        case routes.ToReset():
            from .results.reset import Reset

            return Reset(context, route)
        case routes.ToJourney():
            from .arcade.journey_map import JourneyMap

            return JourneyMap(context, route)
        case routes.ToPuzzle():
            from .arcade.puzzle_table import PuzzleTable

            return PuzzleTable(context, route)
        case routes.ToSolved():
            from .arcade.solved import Solved

            return Solved(context, route)
        case routes.ToRushLobby():
            from .arcade.rush_forms import RushLobby

            return RushLobby(context)
        case routes.ToRush():
            from .arcade.rush_table import RushTable

            return RushTable(context, route)
        case routes.ToRushResult():
            from .arcade.rush_forms import RushResult

            return RushResult(context, route)
        case routes.ToMissed():
            from .arcade.missed import Missed

            return Missed(context, route)
        case routes.ToToday():
            from .arcade.today import Today

            return Today(context, route)
    raise ValueError(f"no scene has the route {route!r}")
