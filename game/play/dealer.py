"""New games. The next winnable deal of each kind is kept ready, so that nobody waits."""

import random
from collections import Counter
from datetime import date

from ..rules import VARIANTS, Variant
from ..rules.variants import RUSSIAN
from ..solver.grading import Grade
from ..solver.jobs.questions import NO_DEAL, DailyDeal, WinnableDeal, random_deal
from ..solver.jobs.worker import Worker
from ..solver.luck.catalogue import no_guess_deals
from .game import Game
from .player import Player
from .settings import ANY_SHUFFLE, GRADES

_Kind = tuple[Variant, str]


class NoDealError(Exception):
    """The solver's process keeps failing."""


def _found(number: int | None) -> int | None:
    if number == NO_DEAL:
        raise NoDealError
    return number


def needs_no_guess(variant: Variant, deals: str) -> bool:
    """Whether deals of this kind come from the catalogue."""
    return deals in GRADES and bool(no_guess_deals(variant, Grade(deals)))


class Dealer:
    def __init__(self, player: Player, worker: Worker, chance: random.Random) -> None:
        self.worker = worker
        self._player = player
        self._chance = chance
        self._ready: dict[_Kind, int] = {}
        self._orders: dict[_Kind, WinnableDeal] = {}

    def new_game(self, variant: Variant) -> Game | None:
        """A deal of the kind that the player chose; None until one is proved."""
        deals = self._player.settings.deals
        if deals == ANY_SHUFFLE:
            return self.numbered(variant, random_deal(self._chance))
        kind = variant, deals
        if needs_no_guess(*kind):
            number = self._from_catalogue(variant, Grade(deals))
        elif found := _found(self._prepare(kind)):
            number = found
            del self._ready[kind]
        else:
            return None
        game = self.numbered(variant, number)
        game.winnable, game.grade = True, deals if deals in GRADES else None
        return game

    def daily_game(self, day: date) -> Game | None:
        if not (number := _found(self.worker.ask(DailyDeal(day)))):
            return None
        game = self.numbered(RUSSIAN, number)
        game.winnable, game.daily = True, day
        return game

    def numbered(self, variant: Variant, number: int) -> Game:
        game = Game.dealt(variant, number)
        game.open_cards = self._player.settings.open_cards
        return game

    def prepare(self) -> None:
        """Once a frame, until a deal of each game is ready."""
        settings = self._player.settings
        if settings.deals != ANY_SHUFFLE:
            for name in (settings.variant, *VARIANTS):
                if not needs_no_guess(VARIANTS[name], settings.deals):
                    self._prepare((VARIANTS[name], settings.deals))

    def _from_catalogue(self, variant: Variant, grade: Grade) -> int:
        """No deal comes twice until the grade is used up."""
        database, kind = self._player.database, (variant.name, grade.value)
        query = "SELECT deal, times FROM dealt WHERE variant = ? AND grade = ?"
        catalogue, times = (
            no_guess_deals(variant, grade),
            Counter(dict(database.read(query, *kind))),
        )
        fewest = min(times[number] for number in catalogue)
        number = self._chance.choice([number for number in catalogue if times[number] == fewest])
        database.execute("REPLACE INTO dealt VALUES (?, ?, ?, ?)", *kind, number, fewest + 1)
        return number

    def _prepare(self, kind: _Kind) -> int | None:
        if kind not in self._ready:
            if kind not in self._orders:
                grade = Grade(kind[1]) if kind[1] in GRADES else None
                self._orders[kind] = WinnableDeal(kind[0], grade, self._chance.getrandbits(64))
            if not (number := self.worker.ask(self._orders[kind])):
                return number
            self._ready[kind] = number
            del self._orders[kind]
        return self._ready[kind]
