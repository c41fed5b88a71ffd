"""The player: their settings, and what they have been shown."""

import json
import sqlite3
from collections.abc import Callable
from datetime import date
from typing import Any, Literal

from ..rules import VARIANTS, Position, deal
from ..text import tr
from .settings import Settings, checked
from .storage import seen
from .storage.database import Database
from .storage.keys import cards_key, position_key
from .storage.shelves import stamp_after


class Player:
    def __init__(self, database: Database, today: Callable[[], date] = date.today) -> None:
        self.database = database
        self.today = today
        self.settings = self._stored_settings()

    def read_settings(self) -> None:
        """Afresh, once another window or an import may have changed them."""
        self.settings = self._stored_settings()

    def choose(self, **choices: Any) -> None:
        for name, value in choices.items():
            if getattr(self.settings, name) != value:
                self._store(name, value)
        self.settings = self.settings._replace(**choices)

    def saw(self, start: Position, what: Literal["help", "open"]) -> None:
        """What was shown of a deal cannot be unseen, however it is opened again."""
        seen.note(self.database, cards_key(start), what)

    def seen(self, start: Position, number: int | None) -> set[str]:
        """In any game, since a number hides the same cards in all of them."""
        alike = [start._replace(variant=variant) for variant in VARIANTS.values()]
        alike += [deal(variant, number) for variant in VARIANTS.values() if number]
        keys = {cards_key(each) for each in (start, *alike)}
        query = f"SELECT what FROM seen WHERE cards IN ({', '.join('?' * len(keys))})"
        return {what for (what,) in self.database.read(query, *keys)}

    def tell_lost(self, position: Position) -> None:
        """Remembered, so that no hint leads there without a warning."""
        if not self.was_told_lost(position):
            seen.note(self.database, position_key(position), "lost")

    def was_told_lost(self, position: Position) -> bool:
        return seen.holds(self.database, position_key(position), "lost")

    def _store(self, name: str, value: object) -> None:
        def store(connection: sqlite3.Connection) -> None:
            (last,) = connection.execute("SELECT max(stamp) FROM settings").fetchone()
            row = name, json.dumps(value), stamp_after(last)
            connection.execute("REPLACE INTO settings VALUES (?, ?, ?)", row)

        self.database.change(store, slight=True)

    def _stored_settings(self) -> Settings:
        stored: dict[str, Any] = {}
        for name, text in self.database.read("SELECT name, value FROM settings"):
            if name in Settings._fields:
                try:
                    stored[name] = checked(name, json.loads(text))
                except (ValueError, TypeError, RecursionError):
                    self._drop_setting(name)
        return Settings(**stored)

    def _drop_setting(self, name: str) -> None:
        if kept := self.database.keep_copy():
            words = tr(
                "A setting could not be read. The file as it was is kept as {name}.", name=kept
            )
            self.database.notices.append(words)
            self._store(name, Settings._field_defaults[name])
