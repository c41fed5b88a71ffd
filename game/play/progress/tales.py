"""Runs of the Tale as they are stored, and what they have earned the player."""

import json
from contextlib import suppress
from datetime import date, datetime
from operator import index
from typing import Any

from ..game import Game, new_attempt, this_second
from ..storage import run_rows
from ..storage.database import Database
from ..storage.run_rows import RunRow
from ..storage.troubles import GARBLED
from ..tale import levels
from ..tale.gifts import DOLLS, LARGEST, Doll, Gift
from ..tale.rounds import MOST_LIVES, STAGES
from ..tale.run import EDITION, HARDER, LOST, SAFER, WON, Phase, Tale, Telling
from .journey import Journey

_MODE = "tale"
_SELECT = "SELECT attempt, begun, seed, counts, ended_on, score, state FROM runs WHERE mode = ?"
_WHOLE_NUMBERS = ("lives", "stage", "way", "rematch", "gained", "rescues")


class Chronicle:
    """Every run so far. Only those that count earn anything."""

    def __init__(self, database: Database, without: Tale | None = None) -> None:
        left_out = without.attempt if without else ""
        tales = _tales(database, "AND attempt != ? ORDER BY begun, rowid", left_out)
        counted = [tale for tale in tales if tale.counts]
        self.ended = [tale for tale in tales if tale.ended_on]
        self.won = sum(tale.victorious for tale in self.ended)
        self.villains = sum(tale.villains_beaten for tale in counted)
        self.level_won = max((tale.telling.level for tale in counted if tale.victorious), default=0)
        self.level_open = min(self.level_won + 1, max(levels.LEVELS))
        self.met = {gift for tale in tales for gift in tale.met if gift in DOLLS}
        self.earned = levels.earned(self.villains, Journey(database).all_stars)
        ranked = (tale for tale in counted if tale.ended_on and tale.score)
        self.best = sorted(ranked, key=lambda tale: -tale.score)


def tale_of(database: Database, telling: Telling, rival: int | None = None) -> Tale:
    """The unfinished run of this telling, or else a new one. Either is stored as the latest."""
    known = _tales(database, "AND seed = ?", str(telling.seed))
    chronicle = Chronicle(database)
    deserved = telling.level <= chronicle.level_open and not telling.earned & ~chronicle.earned
    lives = levels.LEVELS[telling.level].lives
    tale = Tale(new_attempt(), this_second(), telling, deserved and not known, lives)
    for each in known:
        if each.ended_on:
            continue
        if each.telling == telling:
            tale = each
        elif each.counts:  # or its rounds could be tried out in the other run first
            database.execute("UPDATE runs SET counts = 0 WHERE attempt = ?", each.attempt)
    tale = tale._replace(rival=tale.rival if rival is None else rival)
    save(database, tale, run_rows.game_in_play(database, tale.attempt))
    return tale


def save(database: Database, tale: Tale, game: Game | None = None) -> None:
    seed = tale.telling.seed
    row = RunRow(tale.attempt, _MODE, seed, tale.begun, tale.counts, tale.ended_on, tale.score)
    run_rows.save(database, row, _state(tale), game)


def as_stored(database: Database, tale: Tale) -> Tale:
    return next(iter(_tales(database, "AND attempt = ?", tale.attempt)), tale)


def unfinished(database: Database) -> Tale | None:
    """The one played last."""
    return next(iter(_tales(database, "AND ended_on IS NULL ORDER BY stamp DESC")), None)


def high_score(database: Database) -> int:
    query = "SELECT max(score) FROM runs WHERE mode = ? AND counts AND ended_on IS NOT NULL"
    return int(database.value(query, _MODE) or 0)


def _state(tale: Tale) -> dict[str, object]:
    return {name: getattr(tale, name) for name in _WHOLE_NUMBERS} | {
        "edition": EDITION,
        "level": tale.telling.level,
        "earned": tale.telling.earned,
        "rival": tale.rival,
        "phase": tale.phase.value,
        "outcomes": tale.outcomes,
        "robbed": tale.robbed,
        "melted": tale.melted,
        "dolls": [(gift.value, *counts) for gift, *counts in tale.dolls],
        "charm": tale.charm and tale.charm.value,
        "met": sorted(gift.value for gift in tale.met),
        "looks": tale.looks,
    }


def _tales(database: Database, clause: str, *values: object) -> list[Tale]:
    return list(filter(None, database.read_into(_tale, f"{_SELECT} {clause}", _MODE, *values)))


def _tale(attempt: str, begun: str, seed: str, *row: Any) -> Tale | None:
    """None where its state is garbled, or it was left unfinished in another edition."""
    counts, ended, score, text = row
    when, ended = datetime.fromisoformat(begun), ended and date.fromisoformat(ended)
    with suppress(*GARBLED):
        state = json.loads(text)
        numbers: dict[str, Any] = {name: index(state[name]) for name in _WHOLE_NUMBERS}
        tale = Tale(
            attempt,
            when,
            Telling(int(seed), index(state["level"]), index(state["earned"])),
            bool(counts),
            rival=None if state["rival"] is None else index(state["rival"]),
            ended_on=ended,
            score=index(score),
            phase=Phase(state["phase"]),
            outcomes=state["outcomes"],
            robbed=bool(state["robbed"]),
            melted=bool(state["melted"]),
            dolls=tuple(Doll(Gift(name), *map(index, rest)) for name, *rest in state["dolls"]),
            charm=None if state["charm"] is None else Gift(state["charm"]),
            met=frozenset(map(Gift, state["met"])),
            looks=tuple(map(index, state["looks"])),
            **numbers,
        )
        if _makes_sense(tale) and (ended or state["edition"] == EDITION):
            return tale
    return None


def _makes_sense(tale: Tale) -> bool:
    over = tale.phase is Phase.OVER
    return (
        tale.telling.exists
        and over == bool(tale.ended_on)
        and tale.stage in range(STAGES + over)
        and tale.lives in range(not over, MOST_LIVES + 1)
        and tale.rematch in range(MOST_LIVES + 1 - max(tale.lives, 1))
        and tale.way in (SAFER, HARDER)
        and not str.strip(tale.outcomes, WON + LOST)
        and len(tale.dolls) <= tale.hardship.room
        and all(doll.gift in DOLLS and 1 <= doll.size <= LARGEST for doll in tale.dolls)
        and all(0 <= doll.spent <= doll.capacity for doll in tale.dolls)
    )
