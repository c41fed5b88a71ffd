"""A game in progress as JSON, with its whole undo and redo history."""

import json
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Any

from ...rules import Move, Record, parse_card, parse_move
from ..game import Game, Rival, Win
from ..score import WORTH
from .saved_start import read_start, start_text
from .troubles import GARBLED

_FOLLOWS = "+"
_NONE = type(None)
_PLAIN_FIELDS: dict[str, tuple[type, ...]] = {
    "winnable": (bool, _NONE),
    "open_cards": (bool,),
    "grade": (str, _NONE),
    "attempt": (str,),
    "seconds": (float, int),
    "undos": (int,),
    "assisted": (bool,),
    "head_start": (bool,),
    "cursor": (int,),
    "bookmark": (int, _NONE),
}


class UnreadableError(ValueError):
    """The text is not one that `encode` could have written."""


def encode(game: Game) -> str:
    fields = {name: getattr(game, name) for name in _PLAIN_FIELDS}
    fields |= {
        "deal": start_text(game.start, game.number),
        "moves": " ".join(map(_word, game.moves, game.follows)),
        "kept_down": " ".join(map(str, sorted(game.kept_down))),
        "daily": game.daily and game.daily.isoformat(),
        "begun": game.begun and game.begun.isoformat(),
        "win": game.win and game.win.value,
        "rival": game.rival,
        "rating": game.found_grade,
    }
    if game.unknown is not None:
        fields["unknown"] = " ".join(map(str, sorted(game.unknown)))
    return json.dumps(fields)


def decode(text: str) -> Game:
    try:
        return _game(json.loads(text))
    except GARBLED as error:
        raise UnreadableError(repr(error)) from None


def record_text(game: Game) -> str:
    """The same record as `game.record()`, quick enough to write at every move of a long game."""
    moves = " ".join(map(_word, game.moves[: game.cursor]))
    return start_text(game.start, game.number) + moves


def read_record_text(text: str) -> Record:
    """Raises ValueError if damaged. Format 1 set no limit on moves, so neither does this."""
    start, _, moves = text.rpartition("\n")
    return read_start(start)._replace(moves=tuple(map(_move, moves.split())))


def duration(seconds: float) -> float:
    if not 0 <= seconds <= 1e9:
        raise ValueError(f"no game takes {seconds} seconds")
    return seconds


def _game(fields: dict[str, Any]) -> Game:
    for name, types in _PLAIN_FIELDS.items():
        if type(fields[name]) not in types:
            raise TypeError(name)
    record, words = read_start(fields["deal"]), fields["moves"].split()
    game = Game(record.start, record.number)
    game.extend((_move(word), word.startswith(_FOLLOWS)) for word in words)
    game.daily = None if fields["daily"] is None else date.fromisoformat(fields["daily"])
    game.begun = None if fields["begun"] is None else datetime.fromisoformat(fields["begun"])
    game.win = None if fields["win"] is None else Win(fields["win"])
    game.rival = None if fields["rival"] is None else Rival(*map(int, fields["rival"]))
    game.found_grade = fields["rating"]
    game.kept_down = set(map(parse_card, fields["kept_down"].split()))
    if "unknown" in fields:
        game.unknown = frozenset(map(parse_card, fields["unknown"].split()))
        if game.shows_unknown(game.positions[-1]):
            raise ValueError("a card that nobody has named is face up")
    for name in _PLAIN_FIELDS:
        setattr(game, name, fields[name])
    duration(game.seconds)
    in_range = all(0 <= index <= len(words) for index in (game.cursor, game.bookmark or 0))
    in_range &= 0 <= game.undos < 1e9
    named = game.attempt.isalnum()
    if not (in_range and named and {game.grade, game.found_grade} <= {None, *WORTH}):
        raise ValueError("the saved game contradicts itself")
    return game


@cache
def _word(move: Move, follows: bool = False) -> str:
    return _FOLLOWS * follows + str(move)


@lru_cache(maxsize=1024)
def _move(word: str) -> Move:
    return parse_move(word.removeprefix(_FOLLOWS))
