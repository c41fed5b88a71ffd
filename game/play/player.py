"""The player's settings and games in progress, saved as they change."""

import json
from collections.abc import Hashable
from typing import Any

from ..rules import Position, Variant
from . import history
from .game import Game
from .settings import Settings, checked
from .storage import saved_game
from .storage.database import Database, Statement

CURRENT, PREVIOUS = "current", "previous"
_ONE_SLOT = "FROM saved WHERE variant = ? AND slot = ?"


class Player:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._games: dict[tuple[Variant, str], Game | None] = {}
        self._last_saved: dict[Variant, tuple[Position, str]] = {}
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
        # Dealing or pasting twice in a row must not push out a game that the player has begun.
        untouched = replaced and not replaced.attempt and previous and previous.attempt
        self._store({CURRENT: game, PREVIOUS: previous if untouched else replaced})

    def take_back(self, variant: Variant) -> Game | None:
        """Swaps the game in progress with the unfinished one that it replaced."""
        if previous := self.unfinished(variant, PREVIOUS):
            self._store({CURRENT: previous, PREVIOUS: self.game(variant)})
        return previous

    def save(self, game: Game) -> None:
        """Does nothing for a game that is no longer the one in progress."""
        if game is not self.game(game.variant):
            return
        position, text = self._last_saved[game.variant]
        # With no move of its own to add, an idle window must not undo another's progress.
        ours = game.position is not position or text == self._stored_text(game.variant, CURRENT)
        self._store({CURRENT: game} if ours else {})

    def reset_statistics(self, variant: Variant) -> None:
        """A game in progress is kept, and counts anew from its next move."""
        removal = "DELETE FROM results WHERE variant = ?", (variant.name,)
        self.database.write({removal: removal})
        games = {slot: self.game(variant, slot) for slot in (CURRENT, PREVIOUS)}
        for game in games.values():
            if game and not game.win:
                game.attempt = game.begun = None
        self._store(games)

    def _store(self, slots: dict[str, Game | None]) -> None:
        statements: dict[Hashable, Statement] = {}
        for slot, game in slots.items():
            if game is None:
                continue
            row = game.variant.name, slot, game.attempt, saved_game.encode(game)
            statements[row[:2]] = "INSERT OR REPLACE INTO saved VALUES (?, ?, ?, ?)", row
            if slot == CURRENT and game.attempt not in self._settled:
                statements[game.attempt] = history.result_of(game)
            self._remember(game, slot, row[3])
        self.database.write(statements)

    def _remember(self, game: Game, slot: str, text: str) -> None:
        self._games[game.variant, slot] = game
        if slot == CURRENT:
            self._last_saved[game.variant] = game.position, text
        if game.win:
            self._settled.add(game.attempt)

    def _stored_text(self, variant: Variant, slot: str) -> str | None:
        text: str | None = self.database.value(f"SELECT game {_ONE_SLOT}", variant.name, slot)
        return text

    def _load(self, variant: Variant, slot: str) -> Game | None:
        if (text := self._stored_text(variant, slot)) is None:
            return None
        try:
            game = saved_game.decode(text)
            if game.variant != variant:
                raise ValueError("it is another game")
        except ValueError:
            removal = f"DELETE {_ONE_SLOT}", (variant.name, slot)
            self.database.discard(f"A saved game of {variant.title}", removal)
            return None
        self._remember(game, slot, text)
        return game
