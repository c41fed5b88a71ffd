"""Where whole games wait. The menu asks this, and so need not load the modes or the solver."""

from datetime import date, timedelta

from ...rules import VARIANTS, Variant
from ..game import Game
from ..player import Player
from ..storage import saves
from ..storage.shelves import Shelf


def shelf_of_game(variant: Variant) -> Shelf:
    return Shelf("game", variant.name)


def shelf_of_day(day: date) -> Shelf:
    return Shelf("daily", day.isoformat())


def shelf_of_outside_game(variant: Variant) -> Shelf:
    return Shelf("outside", variant.name)


def game_to_continue(player: Player) -> Game | None:
    """Of the game chosen or a recent day, whichever was played last; or else of another game."""
    today, database = player.today(), player.database
    variant = VARIANTS[player.settings.variant]
    chosen = shelf_of_game(variant), shelf_of_outside_game(variant)
    likely = {*chosen, *(shelf_of_day(today + timedelta(step)) for step in (-1, 0, 1))}
    modes = {shelf.mode for shelf in chosen}
    shelves = [each for each in saves.in_play(database) if each in likely or each.mode in modes]
    shelves.sort(key=lambda shelf: shelf not in likely)
    return next(filter(None, (saves.going_on(database, shelf) for shelf in shelves)), None)
