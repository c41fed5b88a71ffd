"""The moves of a record."""

import re
from typing import NamedTuple

from ...text import tr
from ..cards import UNSEEN
from ..moves import IllegalMoveError, Move
from ..notation import NotationError, parse_move, quoted
from ..position import Position
from .lines import Line, on_line
from .words import CARD, is_move_like, is_prose, is_talk, move_words, uncommented

_LABEL = re.compile(r"^(?:(?:my )?moves?|solution|(?:\w+ (?:in|after) \d+ moves?)) ?: ?", re.I)
_COUNT = re.compile(
    r"(?<![^ ,;])(?:[Mm]ove )?\(?\d+(?:[.):]| -(?= )) ?(?=\w{2,3}(?: ?[-=~>]| to ))"
)
_PLAIN_MOVE = re.compile(
    rf"(?:(?:move )?\(?\b\d{{1,5}}[.): ] ?(?:- )?)?{CARD} ?(?:[-=~>]{{1,4}}|to) ?[1-7fc]\.?", re.I
)
_WORD = re.compile(r"[^\s,;]{1,20}|[,;]{2,20}")
_MOST_TALK = 10_000
"""In words, of which a very long one counts as several."""
_LOOSE_COUNT = re.compile(r"\d{1,6}:?")
_REMARK = re.compile(r"\([^()]*\)|(?:(?<=[.!?]) | //| -+ (?=[^\W\d]{3})).*")
_NOT_PLAYED = re.compile(r"legal moves ?:", re.IGNORECASE)
"""`replay` lists these under a position."""


class Played(NamedTuple):
    move: Move
    word: str
    at: int


def starts_with_move(text: str) -> bool:
    return any(map(is_move_like, _words(uncommented(text)[:40])[:1]))


def is_all_moves(text: str) -> bool:
    return starts_with_move(text) and not any(map(is_prose, move_words(_LABEL.sub("", text))[1:2]))


def is_caption(text: str) -> bool:
    """A line that belongs to a record, and holds no move that was played."""
    return bool(_LABEL.fullmatch(text) or _NOT_PLAYED.match(text))


def refuse_if_too_long(lines: list[Line], most: int) -> None:
    """A quick look, since weighing a megabyte word by word would take seconds."""
    talk, moves = _PLAIN_MOVE.subn(" ", "\n".join(uncommented(line.text) for line in lines))
    _refuse_over(moves, most)
    if len(_WORD.findall(talk)) > _MOST_TALK:
        raise NotationError(
            tr("The text has over {count} words that are not moves, the limit.", count=_MOST_TALK)
        )


def read_moves(lines: list[Line], most: int) -> list[Played]:
    rows = [(line, _words(line.text)) for line in _without_talk(lines)]
    _refuse_over(sum("-" in word for _, words in rows for word in words), most)
    played: list[Played] = []
    for line, words in rows:
        with on_line(line):
            for word in words:
                # A bare number is passed over only if it counts the moves.
                if not _LOOSE_COUNT.fullmatch(word) or int(word.rstrip(":")) != len(played) + 1:
                    played.append(Played(parse_move(word), word, line.at))
    return played


def legal_count(position: Position, played: list[Played]) -> int:
    """How many of the moves can be made before one is illegal."""
    for count, each in enumerate(played):
        try:
            position = position.play(each.move)
        except IllegalMoveError:
            return count
    return len(played)


def refuse_unnamed(position: Position, played: list[Played]) -> None:
    """No position can show a card face up that nobody has named."""
    for number, (move, word, at) in enumerate(played, 1):
        if position.refusal(move):
            return
        position = position.play(move)
        for place, column in enumerate(position.columns, 1):
            if column[-1:] == (UNSEEN,):
                raise NotationError(
                    tr(
                        "Move {number} on line {line}, {move}, turns over a card. Name it in "
                        "place of the last ?? of column {column}, as in <9H>.",
                        number=number,
                        line=str(at),
                        move=quoted(word),
                        column=place,
                    )
                )


def refusal(position: Position, played: list[Played], count: int) -> str:
    for each in played[:count]:
        position = position.play(each.move)
    move, word, at = played[count]
    return tr(
        "Move {number} on line {line}, {move}, is illegal. {reason}",
        number=count + 1,
        line=str(at),
        move=quoted(word),
        reason=position.refusal(move),
    )


def _refuse_over(count: int, most: int) -> None:
    if count > most:
        raise NotationError(tr("The record has over {count} moves, the limit.", count=most))


def _words(text: str) -> list[str]:
    text = _LABEL.sub("", text)
    if _COUNT.match(text):
        text = _COUNT.sub("", text)
    text = _REMARK.sub(lambda remark: " " if is_talk(remark[0]) else remark[0], text)
    words = move_words(text)
    end = len(words)
    while end and not is_move_like(words[end - 1]):
        end -= 1
    # As in "9H-6 and now I am stuck". A single word there may be a move gone wrong.
    tail = words[end:]
    remark = end and len(tail) > 1 and is_prose(tail[0]) and is_talk(" ".join(tail))
    return words[:end] if remark else words


def _without_talk(lines: list[Line]) -> list[Line]:
    kept: list[Line] = []
    doubtful: list[Line] = []
    signed = False
    for line in lines:
        signed = signed or line.text == "--"
        if _NOT_PLAYED.match(line.text) or (signed and not starts_with_move(line.text)):
            continue
        if not is_talk(line.text):
            kept += [*doubtful, line]
            doubtful = []
        elif kept and re.fullmatch(r"\w{1,4}", line.text):  # between moves, it is more likely one
            doubtful.append(line)
    return kept
