"""The player's settings and games in progress, saved as they change."""

import json
from collections.abc import Hashable
from typing import Any

from ..rules import Variant
from . import history
from .game import Game
from .settings import Settings, checked
from .storage import saved_game
from .storage.database import Database, Statement

CURRENT, PREVIOUS = "current", "previous"


class Player:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._games: dict[tuple[Variant, str], Game | None] = {}
        self._settled: set[str | None] = {None}
        """Attempts whose result is final, so that they stay out of a history that was reset."""
        stored: dict[str, Any] = {}
        for name, text in database.read("SELECT name, value FROM settings"):
            if name in Settings._fields:
                try:
                    stored[name] = checked(name, json.loads(text))
                except (ValueError, TypeError, RecursionError):
                    removal = "DELETE FROM settings WHERE name = ?", (name,)
                    database.discard(f"The setting '{name}'", removal)
        self.settings = Settings(**stored)

    def choose(self, **choices: Any) -> None:
        """Changes some settings. The others stay as another window may have stored them."""
        for name, value in choices.items():
            if getattr(self.settings, name) != value:
                self.note(name, value)
        self.settings = self.settings._replace(**choices)

    def note(self, name: str, value: object) -> None:
        insert = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        self.database.write({name: (insert, (name, json.dumps(value)))})

    def noted(self, name: str) -> str:
        """What `note` stored, as JSON; empty if nothing."""
        return str(self.database.value("SELECT value FROM settings WHERE name = ?", name) or "")

    def game(self, variant: Variant, slot: str = CURRENT) -> Game | None:
        if (variant, slot) not in self._games:
            self._games[variant, slot] = self._load(variant, slot)
        return self._games[variant, slot]

    def unfinished(self, variant: Variant, slot: str = CURRENT) -> Game | None:
        game = self.game(variant, slot)
        return game if game and not game.position.won else None

    def begin(self, game: Game) -> None:
        """Makes this the game in progress. The one that it replaces can be taken back."""
        replaced, previous = self.game(game.variant), self.game(game.variant, PREVIOUS)
        # Dealing twice in a row must not push out a game that had moves in it.
        untouched = replaced and not replaced.moves and previous and previous.moves
        self._store({CURRENT: game, PREVIOUS: previous if untouched else replaced})

    def take_back(self, variant: Variant) -> Game | None:
        """Swaps the game in progress with the one that it replaced."""
        if previous := self.game(variant, PREVIOUS):
            self._store({CURRENT: previous, PREVIOUS: self.game(variant)})
        return previous

    def save(self, game: Game) -> None:
        """Does nothing for a game that is no longer the one in progress."""
        if game is self.game(game.variant):
            self._store({CURRENT: game})

    def _store(self, slots: dict[str, Game | None]) -> None:
        statements: dict[Hashable, Statement] = {}
        for slot, game in slots.items():
            if game is None:
                continue
            self._games[game.variant, slot] = game
            row = game.variant.name, slot, game.attempt, saved_game.encode(game)
            statements[row[:2]] = "INSERT OR REPLACE INTO saved VALUES (?, ?, ?, ?)", row
            if slot == CURRENT and game.attempt not in self._settled:
                statements[game.attempt] = history.result_of(game)
                if game.win:
                    self._settled.add(game.attempt)
        self.database.write(statements)

    def _load(self, variant: Variant, slot: str) -> Game | None:
        where = "FROM saved WHERE variant = ? AND slot = ?"
        text = self.database.value(f"SELECT game {where}", variant.name, slot)
        if text is None:
            return None
        try:
            game = saved_game.decode(text)
            if game.variant != variant:
                raise ValueError("it is another game")
        except ValueError:
            removal = f"DELETE {where}", (variant.name, slot)
            self.database.discard(f"A saved game of {variant.title}", removal)
            return None
        if game.win:
            self._settled.add(game.attempt)
        return game
