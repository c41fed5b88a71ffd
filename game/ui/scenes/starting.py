"""The ways into and out of a game, shared by the scenes that offer them."""

import re
from collections.abc import Callable
from datetime import date

from ...play.game import Game
from ...rules import IllegalMoveError, NotationError, Record, Variant, parse_record
from ...rules.records import load_record
from ..context import Context
from ..platform.clipboard import write_clipboard
from .scene import Open


def begin(game: Game) -> Open:
    """Puts a game on the table in place of the one in progress, which can be taken back."""
    return Open("table", game=game, fresh=True)


def new_deal(context: Context, variant: Variant) -> Open:
    return Open("shuffling", find=lambda: context.dealer.new_game(variant))


def daily_deal(context: Context, day: date) -> Open:
    return Open("shuffling", find=lambda: context.dealer.daily_game(day))


def open_record(record: Record) -> Open:
    """A game that is as good as won has nothing left to play, so it is shown instead."""
    game = Game.of(record)
    return Open("review", over=True, game=game, watch=True) if game.as_good_as_won else begin(game)


def open_file(context: Context, path: str) -> Open | None:
    return _try_to_open(context, "that file", lambda: load_record(path))


def open_text(context: Context, text: str) -> Open | None:
    """A number alone is a deal of the game that was played last."""
    if number := re.fullmatch(r"\s*(#?(?:ms)?\d+)\s*", text):
        text = f"{context.settings.variant} {number[1]}"
    return _try_to_open(context, "that text", lambda: parse_record(text))


def _try_to_open(context: Context, source: str, read: Callable[[], Record]) -> Open | None:
    try:
        return open_record(read())
    except (NotationError, IllegalMoveError) as error:
        context.toast.say(f"Cannot open {source}: {error}.")
        return None


def copy_game(context: Context, game: Game) -> None:
    copied = write_clipboard(str(game.record()))
    context.toast.say("Game copied as text" if copied else "The clipboard is not available")
