"""The screens, grouped by what the player is doing."""

from collections.abc import Callable
from dataclasses import fields
from importlib import import_module

from ..context import Context
from . import routes
from .scene import Scene

# By name, so that the menu does not wait for the others to load.
SCENES: dict[type[routes.Route], str] = {
    routes.ToMenu: "title.menu:Menu",
    routes.ToNewGame: "title.new_game:NewGame",
    routes.ToDealNumber: "title.deal_number:DealNumber",
    routes.ToSettings: "title.settings:SettingsForm",
    routes.ToExport: "keeping.transfer:Export",
    routes.ToImport: "keeping.transfer:Import",
    routes.ToUnsaved: "keeping.unsaved:Unsaved",
    routes.ToElsewhere: "keeping.elsewhere:Elsewhere",
    routes.ToShuffling: "title.shuffling:Shuffling",
    routes.ToTable: "playing.table:Table",
    routes.ToOutsideTable: "outside.table:OutsideTable",
    routes.ToEntering: "outside.entering:Entering",
    routes.ToWhichCard: "outside.which_card:WhichCard",
    routes.ToCelebration: "playing.celebration:Celebration",
    routes.ToTutorial: "studying.tutorial:TutorialTable",
    routes.ToOwnChoice: "studying.tutorial:OwnChoiceTable",
    routes.ToCellsLesson: "studying.tutorial:CellsLesson",
    routes.ToHowToPlay: "studying.how_to_play:HowToPlay",
    routes.ToScoring: "studying.scoring:Scoring",
    routes.ToKeys: "studying.keys:Keys",
    routes.ToReview: "studying.review:Review",
    routes.ToSolution: "studying.solution:ShownSolution",
    routes.ToPractice: "studying.practice:PracticeTable",
    routes.ToStatistics: "results.statistics:StatisticsForm",
    routes.ToHistory: "results.history:History",
    routes.ToReset: "results.reset:Reset",
    routes.ToJourney: "arcade.journey_map:JourneyMap",
    routes.ToPuzzle: "arcade.puzzle_table:PuzzleTable",
    routes.ToNewRules: "arcade.new_rules:NewRules",
    routes.ToDemonstration: "arcade.demonstration:Demonstration",
    routes.ToChapterEnd: "arcade.chapter_end:ChapterEnd",
    routes.ToEnding: "arcade.chapter_end:Ending",
    routes.ToRushLobby: "arcade.rush_lobby:RushLobby",
    routes.ToRush: "arcade.rush_table:RushTable",
    routes.ToRushResult: "arcade.rush_result:RushResult",
    routes.ToMissed: "arcade.missed:Missed",
    routes.ToAnswer: "arcade.answer:ShownAnswer",
    routes.ToRated: "arcade.rated_table:RatedTable",
    routes.ToTaleLobby: "tale.lobby:TaleLobby",
    routes.ToDolls: "tale.dolls:DollShelf",
    routes.ToGifts: "tale.gifts:Gifts",
    routes.ToCrossroads: "tale.crossroads:Crossroads",
    routes.ToVillain: "tale.villain:VillainForm",
    routes.ToTaleRound: "tale.table:TaleTable",
    routes.ToTaleEnd: "tale.lobby:TaleEnd",
    routes.ToToday: "arcade.today:Today",
}


def scene_for(kind: type[routes.Route]) -> Callable[..., Scene]:
    """Imports it, if need be."""
    module, name = SCENES[kind].split(":")
    scene: Callable[..., Scene] = getattr(import_module(f".{module}", __name__), name)
    return scene


def make_scene(route: routes.Route, context: Context) -> Scene:
    """A scene is given its route where that holds anything."""
    # Decided here, so that no way into a game can bring stand-in cards before the full coach.
    outside = isinstance(route, routes.ToTable) and route.game.unknown is not None
    scene = scene_for(routes.ToOutsideTable if outside else type(route))
    return scene(context, route) if fields(route) else scene(context)
