"""The player: their settings, and what they have been shown."""

import json
from collections.abc import Callable
from datetime import date
from typing import Any, Literal

from ..rules import Position
from ..text import tr
from .settings import Settings, checked
from .storage.database import Database
from .storage.keys import cards_key


class Player:
    def __init__(self, database: Database, today: Callable[[], date] = date.today) -> None:
        self.database = database
        self.today = today
        stored: dict[str, Any] = {}
        for name, text in database.read("SELECT name, value FROM settings"):
            if name in Settings._fields:
                try:
                    stored[name] = checked(name, json.loads(text))
                except (ValueError, TypeError, RecursionError):
                    self._drop_setting(name)
        self.settings = Settings(**stored)

    def choose(self, **choices: Any) -> None:
        """Changes some settings. The others stay as another window may have stored them."""
        for name, value in choices.items():
            if getattr(self.settings, name) != value:
                self.note(name, value)
        self.settings = self.settings._replace(**choices)

    def note(self, name: str, value: object) -> None:
        self._write("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    def noted(self, name: str) -> str:
        """What `note` stored, as JSON; empty if nothing."""
        return str(self.database.value("SELECT value FROM settings WHERE name = ?", name) or "")

    def saw(self, start: Position, what: Literal["help", "open"]) -> None:
        """What was shown of a deal cannot be unseen, however it is opened again."""
        self._write("INSERT OR IGNORE INTO seen VALUES (?, ?)", cards_key(start), what)

    def seen(self, start: Position) -> set[str]:
        rows = self.database.read("SELECT what FROM seen WHERE cards = ?", cards_key(start))
        return {what for (what,) in rows}

    def tell_lost(self, position: Position) -> None:
        """Remembered, so that no hint leads there without a warning."""
        if not self.was_told_lost(position):
            self._write("INSERT OR IGNORE INTO seen VALUES (?, 'lost')", _exact_key(position))

    def was_told_lost(self, position: Position) -> bool:
        return bool(self.database.value("SELECT 1 FROM seen WHERE cards = ?", _exact_key(position)))

    def _write(self, statement: str, *values: object) -> None:
        self.database.change(lambda connection: connection.execute(statement, values).close())

    def _drop_setting(self, name: str) -> None:
        if kept := self.database.keep_copy():
            words = tr(
                "A setting could not be read. The file as it was is kept as {name}.", name=kept
            )
            self.database.notices.append(words)
            self._write("DELETE FROM settings WHERE name = ?", name)


def _exact_key(position: Position) -> str:
    return f"{position.variant.name} {sum(position.hidden)} {cards_key(position)}"
