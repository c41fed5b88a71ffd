"""New games. A graded or daily deal comes from a catalogue, and so at once."""

import random
from collections import Counter
from datetime import date

from ..rules import Variant
from ..rules.variants import RUSSIAN
from ..solver.grading import Grade
from ..solver.jobs.questions import NO_DEAL, WinnableDeal, random_deal
from ..solver.jobs.worker import Worker
from ..solver.luck.catalogue import daily_grade, daily_number, fair_deals
from .game import Game
from .player import Player
from .progress import history
from .settings import ANY_SHUFFLE, GRADES


class NoDealError(Exception):
    """The solver's process keeps failing."""


class Dealer:
    def __init__(self, player: Player, worker: Worker, chance: random.Random) -> None:
        self.worker = worker
        self._player = player
        self._chance = chance
        self._seed = chance.getrandbits(64)
        """Of the search for the next winnable deal."""

    def new_game(self, variant: Variant) -> Game | None:
        """A deal of the kind that the player chose; None until one is proved winnable."""
        deals = self._player.settings.deals
        if deals == ANY_SHUFFLE:
            return self.numbered(variant, random_deal(self._chance))
        graded = deals in GRADES and bool(fair_deals(variant, Grade(deals)))
        number = self._from_catalogue(variant, Grade(deals)) if graded else self._winnable(variant)
        if not number:
            return None
        game = self.numbered(variant, number)
        game.winnable, game.grade = True, deals if graded else None
        return game

    def daily_game(self, day: date) -> Game:
        """A day that the player has begun keeps its cards, whichever release dealt them."""
        usual = daily_number(day)
        game = self.numbered(RUSSIAN, history.deal_of_day(self._player.database, day) or usual)
        game.winnable, game.daily = True, day
        game.grade = daily_grade(day).value if game.number == usual else None
        return game

    def numbered(self, variant: Variant, number: int) -> Game:
        game = Game.dealt(variant, number)
        game.open_cards = self._player.settings.open_cards
        return game

    def _from_catalogue(self, variant: Variant, grade: Grade) -> int:
        """No deal comes twice until the grade is used up."""
        database, kind = self._player.database, (variant.name, grade.value)
        rows = database.read("SELECT deal, times FROM dealt WHERE variant = ? AND grade = ?", *kind)
        catalogue, times = fair_deals(variant, grade), Counter(dict(rows))
        fewest = min(times[number] for number in catalogue)
        number = self._chance.choice([number for number in catalogue if times[number] == fewest])
        database.execute("REPLACE INTO dealt VALUES (?, ?, ?, ?)", *kind, number, fewest + 1)
        return number

    def _winnable(self, variant: Variant) -> int | None:
        number = self.worker.ask(WinnableDeal(variant, self._seed))
        if number is not None:
            self._seed = self._chance.getrandbits(64)
        if number == NO_DEAL:
            raise NoDealError
        return number
