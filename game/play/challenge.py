"""A result to send to a friend: a line for the person, and a tag that opens the same cards."""

import base64
import re
import zlib
from contextlib import suppress
from datetime import date
from itertools import islice
from typing import NamedTuple

from ..rules import VARIANTS, NotationError, Record, deal, parse_record
from ..rules.deals import LAST_DEAL
from ..rules.notation import parse_deal_number
from ..text import tr
from .game import Game, Rival
from .progress.days import day_of
from .tale.run import EDITION, Telling

_OPENING = re.compile(r"\[[\s>]*rs\s", re.IGNORECASE)
_TAG = re.compile(r"(\w+) (.+) (\d{1,9}) (\d{1,9})")
_LONGEST_TAG, _MOST_TAGS = 4000, 10
_LONGEST_LAYOUT = 1000


class DealChallenge(NamedTuple):
    game: Game


class DailyChallenge(NamedTuple):
    day: date
    number: int | None
    """Of the cards that the result was made on. Version 2 did not say, and had other cards."""
    rival: Rival


class PuzzleChallenge(NamedTuple):
    puzzle: str | date
    """A level's id, or the day of a daily puzzle."""
    rival: Rival


class RushChallenge(NamedTuple):
    seed: int
    rival: Rival


class TaleChallenge(NamedTuple):
    telling: Telling
    score: int


Challenge = TaleChallenge | DealChallenge | DailyChallenge | PuzzleChallenge | RushChallenge


def game_tag(game: Game, points: int) -> str:
    result = Rival(points, int(game.seconds))
    if game.daily and not game.open_cards:
        return _tag("daily", f"{game.daily} #{game.number}", result)
    kind = "open" if game.open_cards else "deal"
    if game.number:
        return _tag(kind, f"{game.variant.name} {game.number}", result)
    # Packed, so that the friend cannot read the face-down cards.
    packed = zlib.compress(str(Record(game.start, None)).encode(), 9)
    return _tag(kind, base64.b32encode(packed).decode().rstrip("=").lower(), result)


def puzzle_tag(puzzle: str, stars: int, seconds: float) -> str:
    return _tag("puzzle", puzzle, Rival(stars, int(seconds)))


def rush_tag(seed: int, score: int) -> str:
    return _tag("rush", str(seed), Rival(score, 0))


def tale_tag(telling: Telling, score: int) -> str:
    return _tag("tale", "-".join(map(str, (EDITION, *telling))), Rival(min(score, 10**9 - 1), 0))


def read_challenge(text: str) -> Challenge | None:
    """None if the text holds no tag. Raises NotationError for a tag that is damaged."""
    openings = list(islice(_OPENING.finditer(text), _MOST_TAGS))
    if not openings:
        return None
    for opening in openings:
        inside, closed, _ = text[opening.end() : opening.end() + _LONGEST_TAG].partition("]")
        words = inside.replace(">", " ").lower().split()  # mail may have wrapped and quoted it
        if closed and (tag := _TAG.fullmatch(" ".join(words))):
            with suppress(ValueError, KeyError, zlib.error):
                return _challenge(tag[1], tag[2].split(), Rival(int(tag[3]), int(tag[4])))
    raise NotationError(tr("The challenge is incomplete, or from a newer version of the game."))


def _challenge(kind: str, words: list[str], rival: Rival) -> Challenge:
    joined = "".join(words)
    if kind == "daily":
        day, _, digits = joined.partition("#")
        number = parse_deal_number(digits) if digits else None
        return DailyChallenge(date.fromisoformat(day), number, rival)
    if kind == "puzzle":
        return PuzzleChallenge(day_of(joined) or joined, rival._replace(score=min(rival.score, 3)))
    if kind == "rush" and 0 <= int(joined) <= LAST_DEAL:
        return RushChallenge(int(joined), rival)
    if kind == "tale":
        edition, seed, level, earned = map(int, joined.split("-"))
        telling = Telling(seed, level, earned)
        if edition == EDITION and telling.exists and seed <= LAST_DEAL:
            return TaleChallenge(telling, rival.score)
    open_cards = {"deal": False, "open": True}[kind]
    if len(words) == 2 and words[0] in VARIANTS:
        number = parse_deal_number(words[1])
        record = Record(deal(VARIANTS[words[0]], number), number)
    else:
        packed = base64.b32decode(joined + "=" * (-len(joined) % 8), casefold=True)
        record = parse_record(zlib.decompressobj().decompress(packed, _LONGEST_LAYOUT).decode())
    return DealChallenge(Game(record.start, record.number, open_cards=open_cards, rival=rival))


def _tag(kind: str, what: str, result: Rival) -> str:
    return f"[rs {kind} {what} {result.score} {result.seconds}]"
