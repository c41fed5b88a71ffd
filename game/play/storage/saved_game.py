"""A game in progress as JSON, with its whole undo and redo history."""

import json
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Any

from ...rules import Move, Record, parse_card, parse_move, parse_record
from ..game import Game, Win

_FOLLOWS = "+"
_PLAIN_FIELDS: dict[str, tuple[type, ...]] = {
    "winnable": (bool, type(None)),
    "open_cards": (bool,),
    "grade": (str, type(None)),
    "attempt": (str, type(None)),
    "seconds": (float, int),
    "undone": (bool,),
    "assisted": (bool,),
    "head_start": (bool,),
    "cursor": (int,),
}


def encode(game: Game) -> str:
    fields = {name: getattr(game, name) for name in _PLAIN_FIELDS}
    fields |= {
        "deal": str(Record(game.start, game.number)),
        "moves": " ".join(map(_word, game.moves, game.follows)),
        "kept_down": " ".join(map(str, sorted(game.kept_down))),
        "daily": game.daily and game.daily.isoformat(),
        "begun": game.begun and game.begun.isoformat(),
        "win": game.win and game.win.value,
    }
    return json.dumps(fields)


def record_text(game: Game) -> str:
    """The same record as `game.record()`, quick enough to write at every move of a long game."""
    moves = " ".join(map(_word, game.moves[: game.cursor]))
    return f"{Record(game.start, game.number)}{moves}"


def decode(text: str) -> Game:
    """Raises ValueError for anything that `encode` could not have written."""
    try:
        return _game(json.loads(text))
    except (KeyError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(f"not a saved game: {error!r}") from None


def _game(fields: dict[str, Any]) -> Game:
    for name, types in _PLAIN_FIELDS.items():
        if type(fields[name]) not in types:
            raise TypeError(name)
    record, words = parse_record(fields["deal"]), fields["moves"].split()
    game = Game(
        record.start,
        record.number,
        daily=None if fields["daily"] is None else date.fromisoformat(fields["daily"]),
        begun=None if fields["begun"] is None else datetime.fromisoformat(fields["begun"]),
        win=None if fields["win"] is None else Win(fields["win"]),
        kept_down=set(map(parse_card, fields["kept_down"].split())),
        moves=list(map(_move, words)),
        follows=[word.startswith(_FOLLOWS) for word in words],
        **{name: fields[name] for name in _PLAIN_FIELDS},
    )
    in_range = 0 <= game.cursor <= len(words) and 0 <= game.seconds < 1e9
    if not in_range or bool(game.attempt) != bool(game.begun) or not str(game.attempt).isalnum():
        raise ValueError("the saved game contradicts itself")
    return game


@cache
def _word(move: Move, follows: bool = False) -> str:
    return _FOLLOWS * follows + str(move)


@lru_cache(maxsize=1024)
def _move(word: str) -> Move:
    return parse_move(word.removeprefix(_FOLLOWS))
