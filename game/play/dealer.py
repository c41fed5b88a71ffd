"""New games. The next winnable deal of each kind is kept ready, so that nobody waits."""

import random
import sqlite3
from datetime import date

from ..rules import VARIANTS, Variant
from ..rules.variants import RUSSIAN
from ..solver.grading import Grade
from ..solver.jobs.questions import NO_DEAL, DailyDeal, DealQuestion, WinnableDeal, random_deal
from ..solver.jobs.worker import Worker
from ..solver.luck.catalogue import no_guess_deals
from .game import Game
from .player import Player
from .settings import ANY_SHUFFLE, GRADES

_Kind = tuple[Variant, str]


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
        elif found := self._prepare(kind) or self._insist(self._orders[kind]):
            number = found
            self._set_ready(kind, NO_DEAL)
        else:
            return None
        game = self.numbered(variant, number)
        game.winnable, game.grade = True, deals if deals in GRADES else None
        return game

    def daily_game(self, day: date) -> Game | None:
        if not (number := self._insist(DailyDeal(day))):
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
        rows = database.read("SELECT deal FROM dealt WHERE variant = ? AND grade = ?", *kind)
        catalogue, dealt = no_guess_deals(variant, grade), {number for (number,) in rows}
        unused = [number for number in catalogue if number not in dealt]
        number, used_up = self._chance.choice(unused or catalogue), not unused

        def note(connection: sqlite3.Connection) -> None:
            if used_up:
                connection.execute("DELETE FROM dealt WHERE variant = ? AND grade = ?", kind)
            connection.execute("INSERT OR IGNORE INTO dealt VALUES (?, ?, ?)", (*kind, number))

        database.change(note)
        return number

    def _prepare(self, kind: _Kind) -> int:
        if kind not in self._ready:
            noted = self._player.noted(_note_name(kind))
            valid = noted.isascii() and noted.isdigit() and len(noted) < 20
            self._ready[kind] = int(noted) if valid else NO_DEAL
        if not self._ready[kind]:
            if kind not in self._orders:
                grade = Grade(kind[1]) if kind[1] in GRADES else None
                self._orders[kind] = WinnableDeal(kind[0], grade, self._chance.getrandbits(64))
            if number := self.worker.ask(self._orders[kind]):
                self._set_ready(kind, number)
        return self._ready[kind]

    def _insist(self, question: DealQuestion) -> int | None:
        """Where the solver's process keeps failing, a short pause beats having no game."""
        number = self.worker.ask(question)
        return question.answer(lambda: False) if number == NO_DEAL else number

    def _set_ready(self, kind: _Kind, number: int) -> None:
        self._orders.pop(kind, None)
        self._ready[kind] = number
        self._player.note(_note_name(kind), number)


def _note_name(kind: _Kind) -> str:
    return f"next deal: {kind[0].name} {kind[1]}"
