"""The ways into a game that several scenes offer."""

from contextlib import suppress
from datetime import date, timedelta

from ...play.game import Rival
from ...play.progress import days, runs, tales
from ...play.progress.statistics import Statistics
from ...play.progress.unfinished import shelf_of_day
from ...play.puzzles.daily import daily_puzzle
from ...play.storage import run_rows, saves, seen
from ...play.storage.database import Database
from ...play.tale.run import Phase, Tale, Telling
from ...rules import NotationError, Variant
from ...text import tr
from ..context import Context
from .routes import (
    Arrival,
    Route,
    ToCellsLesson,
    ToCrossroads,
    ToGifts,
    ToPuzzle,
    ToRush,
    ToShuffling,
    ToTable,
    ToTaleEnd,
    ToTaleRound,
    ToVillain,
)

FIRST_DAY = date(2000, 1, 1)
_SEEDS = 10**9


def chosen_deal(context: Context, variant: Variant) -> Route:
    """The first time that a game with cells is chosen, their lesson comes before it."""
    database, deal = context.player.database, ToShuffling(variant)
    if not variant.cells or seen.holds(database, "cells", "taught"):
        return deal
    seen.note(database, "cells", "taught")
    return deal if Statistics.of(database, variant).played else ToCellsLesson(deal)


def daily_deal(context: Context, day: date) -> ToTable:
    """That day's game goes on where it was left."""
    game = saves.current(context.player.database, shelf_of_day(day))
    new = context.dealer.daily_game(day)
    if game and not game.position.won and (game.begun or game.number == new.number):
        return ToTable(game, Arrival.RESUMED)
    return ToTable(new, Arrival.NEW)


def puzzle_of_day(context: Context, day: date, rival: Rival | None = None) -> ToPuzzle:
    puzzle = daily_puzzle(day)
    days.note_puzzle_opened(context.player, puzzle.id)
    return ToPuzzle(puzzle, rival=rival)


def rush(context: Context, seed: int | None = None, rival: Rival | None = None) -> ToRush:
    """A day's seed is that day's Rush however it is reached, and an unfinished run goes on."""
    # Below this, a seed could be a date.
    seed = context.chance.randrange(_SEEDS // 10, _SEEDS) if seed is None else seed
    day = _day_of_seed(seed)
    run = runs.run_of(context.player.database, seed, day and open_day(context, day))
    return ToRush(run, rival)


def new_tale(context: Context, level: int) -> Route:
    database = context.player.database
    telling = Telling(context.chance.randrange(_SEEDS), level, tales.Chronicle(database).earned)
    return tale_route(database, tales.tale_of(database, telling))


def tale_route(database: Database, tale: Tale) -> Route:
    """To wherever it stands. A villain's twist is shown until the first move is made."""
    if tale.phase is not Phase.ROUND:
        routes = {Phase.GIFTS: ToGifts, Phase.CROSSROADS: ToCrossroads, Phase.OVER: ToTaleEnd}
        return routes[tale.phase](tale)
    game = run_rows.game_in_play(database, tale.attempt)
    begun = game and game.begun
    return ToVillain(tale) if tale.road.place.villain and not begun else ToTaleRound(tale)


def _day_of_seed(seed: int) -> date | None:
    with suppress(ValueError, OverflowError):
        day = date(seed // 10_000, seed // 100 % 100, seed % 100)
        return day if day >= FIRST_DAY else None
    return None


def open_day(context: Context, day: date) -> date:
    # A friend further east may be a day ahead.
    if not FIRST_DAY <= day <= context.player.today() + timedelta(1):
        raise NotationError(tr("The challenge is for {day}, which is not open.", day=day))
    return day
