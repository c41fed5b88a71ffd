"""Puts a game, or a challenge for a friend, on the clipboard."""

from ...play.game import Game
from ...text import tr
from ..context import Context
from ..platform.clipboard import write_clipboard


def copy_game(context: Context, game: Game) -> None:
    _copy(context, str(game.record()), tr("Game copied as text"))


def share(context: Context, result: str, tag: str) -> None:
    invitation = tr("Paste this into Russian Solitaire, and beat it: {tag}", tag=tag)
    _copy(context, f"{result}\n{invitation}", tr("Challenge copied. Send it to a friend"))


def _copy(context: Context, text: str, done: str) -> None:
    context.toast.say(done if write_clipboard(text) else tr("The clipboard is not available"))
