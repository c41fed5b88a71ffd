"""The ways into and out of a game, shared by the scenes that offer them."""

from datetime import date

from ...play.game import Game
from ...rules import Record, Variant
from ..clipboard import write_clipboard
from ..context import Context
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


def copy_game(context: Context, game: Game) -> None:
    copied = write_clipboard(str(game.record()))
    context.toast.say("Game copied as text" if copied else "The clipboard is not available")
