"""The ways into a game, and out to the clipboard, that several scenes offer."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from ...play import challenge
from ...play.game import Game, Rival
from ...play.progress import days, runs, tales
from ...play.progress.statistics import Statistics
from ...play.progress.unfinished import shelf_of_day, shelf_of_outside_game
from ...play.puzzles.daily import daily_puzzle
from ...play.puzzles.journey import level
from ...play.storage import run_rows, saves, seen
from ...play.storage.database import Database
from ...play.storage.transfer import is_progress
from ...play.tale.run import Phase, Tale, Telling
from ...rules import VARIANTS, IllegalMoveError, NotationError, Variant
from ...rules.records import MAX_RECORD_BYTES, Reading, read_file, read_pasted
from ...text import tr
from ..context import Context
from ..platform.clipboard import write_clipboard
from .routes import (
    Arrival,
    Purpose,
    Route,
    ToCellsLesson,
    ToCrossroads,
    ToGifts,
    ToImport,
    ToPuzzle,
    ToReview,
    ToRush,
    ToShuffling,
    ToTable,
    ToTaleEnd,
    ToTaleRound,
    ToVillain,
)

FIRST_DAY = date(2000, 1, 1)
_SEEDS = 10**9


def new_deal(context: Context, variant: Variant) -> Route:
    return ToShuffling(partial(context.dealer.new_game, variant))


def chosen_deal(context: Context, variant: Variant) -> Route:
    """The first time that a game with cells is chosen, their lesson comes before it."""
    database, deal = context.player.database, new_deal(context, variant)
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
    run = runs.run_of(context.player.database, seed, day and _checked(context, day))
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


def open_reading(context: Context, reading: Reading) -> Route:
    """A game that is as good as won has nothing left to play, so it is shown instead."""
    game = Game.of(reading.record)
    if game.unknown:
        last = saves.current(context.player.database, shelf_of_outside_game(game.variant))
        if last and last.record() == reading.record:
            return ToTable(last, Arrival.RESUMED)
        return ToTable(game, Arrival.NEW, reading.note)
    if game.as_good_as_won:
        return ToReview(game, Purpose.WATCH)
    game.open_cards = context.settings.open_cards
    if game.moves:
        saved = saves.of_deal(context.player.database, game)
        own = [each for each in saved if each.moves[: game.cursor] == game.moves]
        for each in own:
            if each.cursor == game.cursor:
                return ToTable(each, Arrival.RESUMED)
        if not own:
            context.player.saw(game.start, "help")  # somebody else's moves
    return ToTable(game, Arrival.NEW, reading.note)


def open_file(context: Context, path: str) -> Route | None:
    if is_progress(Path(path)):
        return ToImport(Path(path))
    variant = VARIANTS[context.settings.variant]
    return _try_to_open(context, lambda: open_reading(context, read_file(path, variant)))


def open_text(context: Context, text: str) -> Route | None:
    """A challenge, a record, or columns or a number alone, which are of the game chosen."""

    def route() -> Route:
        if len(text) <= MAX_RECORD_BYTES and (challenged := _challenge(context, text)):
            return challenged
        return open_reading(context, read_pasted(text, VARIANTS[context.settings.variant]))

    return _try_to_open(context, route)


def copy_game(context: Context, game: Game) -> None:
    _copy(context, str(game.record()), tr("Game copied as text"))


def share(context: Context, result: str, tag: str) -> None:
    invitation = tr("Paste this into Russian Solitaire, and beat it: {tag}", tag=tag)
    _copy(context, f"{result}\n{invitation}", tr("Challenge copied. Send it to a friend"))


def _copy(context: Context, text: str, done: str) -> None:
    context.toast.say(done if write_clipboard(text) else tr("The clipboard is not available"))


def _try_to_open(context: Context, route: Callable[[], Route]) -> Route | None:
    try:
        return route()
    except (NotationError, IllegalMoveError) as error:
        context.toast.say(tr("That cannot be opened. {reason}", reason=str(error)))
        return None


def _day_of_seed(seed: int) -> date | None:
    with suppress(ValueError, OverflowError):
        day = date(seed // 10_000, seed // 100 % 100, seed % 100)
        return day if day >= FIRST_DAY else None
    return None


def _checked(context: Context, day: date) -> date:
    # A friend further east may be a day ahead.
    if not FIRST_DAY <= day <= context.player.today() + timedelta(1):
        raise NotationError(tr("The challenge is for {day}, which is not open.", day=day))
    return day


def _daily_challenge(context: Context, day: date, number: int | None, rival: Rival) -> Route:
    """A result is set against its own cards, or not at all."""
    route = daily_deal(context, day)
    if number is None:
        route.note = tr("That result is from an older version, so it is not set against yours.")
    elif number == route.game.number:
        route.game.rival = rival
    else:
        game = Game.dealt(route.game.variant, number)
        game.rival = rival
        note = tr("Your friend had other cards that day, so this is their deal.")
        return ToTable(game, Arrival.NEW, note)
    return route


def _challenge(context: Context, text: str) -> Route | None:
    match challenge.read_challenge(text):
        case challenge.DealChallenge(game):
            return ToTable(game, Arrival.NEW)
        case challenge.DailyChallenge(day, number, rival):
            return _daily_challenge(context, _checked(context, day), number, rival)
        case challenge.TaleChallenge(telling, score):
            database = context.player.database
            return tale_route(database, tales.tale_of(database, telling, score))
        case challenge.RushChallenge(seed, rival):
            return rush(context, seed, rival)
        case challenge.PuzzleChallenge(name, rival):
            if isinstance(name, date):
                return puzzle_of_day(context, _checked(context, name), rival)
            if not (puzzle := level(name)):
                raise NotationError(tr("The challenge names a level that this version lacks."))
            return ToPuzzle(puzzle, rival=rival)
    return None
