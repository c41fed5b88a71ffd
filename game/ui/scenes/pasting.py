"""Opens what is pasted or dropped: a challenge, a record, or a file of progress."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from ...play import challenge
from ...play.game import Game, Rival
from ...play.progress import tales
from ...play.progress.unfinished import shelf_of_outside_game
from ...play.puzzles.journey import level
from ...play.storage import saves
from ...play.storage.transfer import is_progress
from ...rules import VARIANTS, IllegalMoveError, NotationError
from ...rules.records import MAX_RECORD_BYTES, Reading, read_file, read_pasted
from ...text import tr
from ..context import Context
from .opening import daily_deal, open_day, puzzle_of_day, rush, tale_route
from .routes import (
    Arrival,
    Purpose,
    Route,
    ToImport,
    ToPuzzle,
    ToReview,
    ToTable,
)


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


def _try_to_open(context: Context, route: Callable[[], Route]) -> Route | None:
    try:
        return route()
    except (NotationError, IllegalMoveError) as error:
        context.toast.say(tr("That cannot be opened. {reason}", reason=str(error)))
        return None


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
            return _daily_challenge(context, open_day(context, day), number, rival)
        case challenge.TaleChallenge(telling, score):
            database = context.player.database
            return tale_route(database, tales.tale_of(database, telling, score))
        case challenge.RushChallenge(seed, rival):
            return rush(context, seed, rival)
        case challenge.PuzzleChallenge(name, rival):
            if isinstance(name, date):
                return puzzle_of_day(context, open_day(context, name), rival)
            if not (puzzle := level(name)):
                raise NotationError(tr("The challenge names a level that this version lacks."))
            return ToPuzzle(puzzle, rival=rival)
    return None
