"""The screens, grouped by what the player is doing."""

from collections.abc import Callable
from dataclasses import fields

from ..context import Context
from . import routes
from .arcade.journey_map import JourneyMap
from .arcade.missed import Missed
from .arcade.puzzle_table import PuzzleTable
from .arcade.rush_forms import RushLobby, RushResult
from .arcade.rush_table import RushTable
from .arcade.solved import Solved
from .arcade.today import Today
from .keeping.elsewhere import Elsewhere
from .keeping.transfer import Export, Import
from .keeping.unsaved import Unsaved
from .playing.celebration import Celebration
from .playing.table import Table
from .results.history import History
from .results.reset import Reset
from .results.statistics import StatisticsForm
from .scene import Scene
from .studying.how_to_play import HowToPlay
from .studying.keys import Keys
from .studying.practice import PracticeTable
from .studying.review import Review
from .studying.scoring import Scoring
from .studying.solution import ShownSolution
from .studying.tutorial import TutorialTable
from .title.deal_number import DealNumber
from .title.menu import Menu
from .title.new_game import NewGame
from .title.settings import SettingsForm
from .title.shuffling import Shuffling

_SCENES: dict[type[routes.Route], Callable[..., Scene]] = {
    routes.ToMenu: Menu,
    routes.ToNewGame: NewGame,
    routes.ToDealNumber: DealNumber,
    routes.ToSettings: SettingsForm,
    routes.ToExport: Export,
    routes.ToImport: Import,
    routes.ToUnsaved: Unsaved,
    routes.ToElsewhere: Elsewhere,
    routes.ToShuffling: Shuffling,
    routes.ToTable: Table,
    routes.ToCelebration: Celebration,
    routes.ToTutorial: TutorialTable,
    routes.ToHowToPlay: HowToPlay,
    routes.ToScoring: Scoring,
    routes.ToKeys: Keys,
    routes.ToReview: Review,
    routes.ToSolution: ShownSolution,
    routes.ToPractice: PracticeTable,
    routes.ToStatistics: StatisticsForm,
    routes.ToHistory: History,
    routes.ToReset: Reset,
    routes.ToJourney: JourneyMap,
    routes.ToPuzzle: PuzzleTable,
    routes.ToSolved: Solved,
    routes.ToRushLobby: RushLobby,
    routes.ToRush: RushTable,
    routes.ToRushResult: RushResult,
    routes.ToMissed: Missed,
    routes.ToToday: Today,
}


def make_scene(route: routes.Route, context: Context) -> Scene:
    """A scene is given its route where that holds anything."""
    scene = _SCENES[type(route)]
    return scene(context, route) if fields(route) else scene(context)
