"""Game records: a deal and its moves as plain text."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from .cards import DECK, Card
from .deals import deal, opening
from .moves import COLUMNS, IllegalMoveError, Move
from .notation import (
    NotationError,
    column_lines,
    parse_card,
    parse_deal_number,
    parse_move,
    parse_variant,
    quoted,
)
from .position import Position
from .variants import Variant

MAX_RECORD_BYTES = 1_000_000
_MOVES_A_LINE = 12
_Line = tuple[int, str]


class Record(NamedTuple):
    start: Position
    number: int | None
    """None for a layout given card by card."""
    moves: tuple[Move, ...] = ()

    def positions(self) -> Iterator[Position]:
        """The start, and the position after each move."""
        position = self.start
        yield position
        for move in self.moves:
            position = position.play(move)
            yield position

    def end(self) -> Position:
        position = self.start
        for move in self.moves:
            position = position.play(move)
        return position

    def __str__(self) -> str:
        name = self.start.variant.name
        lines = [f"{name} {self.number}"] if self.number else [name, *column_lines(self.start)]
        for first in range(0, len(self.moves), _MOVES_A_LINE):
            lines.append(" ".join(map(str, self.moves[first : first + _MOVES_A_LINE])))
        return "\n".join(lines) + "\n"


def parse_record(source: str | bytes) -> Record:
    """Reads a record and checks its moves. Each error names the line and the cause."""
    if len(source) > MAX_RECORD_BYTES:
        raise NotationError("the record is over 1 MB, the limit")
    lines = _lines(_decoded(source) if isinstance(source, bytes) else source)
    if not lines:
        raise NotationError("the record is empty; it should start like 'russian 47'")
    (at, head), *lines = lines
    with _on_line(at):
        variant, number, rest = _heading(head)
    if number is None and lines and _NUMBER_ALONE.fullmatch(lines[0][1]):
        (at, text), *lines = lines
        with _on_line(at):
            number = parse_deal_number(text)
    if number is None:
        start, lines = _layout(variant, at, lines[:COLUMNS]), lines[COLUMNS:]
    else:
        start = deal(variant, number)
    return Record(start, number, _moves(start, [(at, rest), *lines]))


def load_record(path: str) -> Record:
    """Reads a record from a file, and no more of a huge one than it takes to refuse it."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise NotationError(f"cannot read the file: {error.strerror}") from None
    return parse_record(data)


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data.count(0) > len(data) // 4:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    else:
        try:
            return data.decode()
        except UnicodeDecodeError:
            # An old Windows editor; its dashes and no-break spaces are the same in Cyrillic.
            encoding = "cp1252"
    return data.decode(encoding, errors="replace")


_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‐‑‒–—−→", "-") | dict.fromkeys("\ufeff\u200b\u200e\u200f\ufe0e\ufe0f\x1a", "")
)
_NUMBER_ALONE = re.compile(r"(?:ms)?\d+", re.IGNORECASE)


def _lines(text: str) -> list[_Line]:
    """The numbered lines that say something, without comments."""
    if re.search(r"[\x00-\x08]", text.rstrip("\0")):
        raise NotationError("this is not a text file, so it is not a game record")
    text = unicodedata.normalize("NFKC", text.rstrip("\0").translate(_TYPOGRAPHY))
    lines: list[_Line] = []
    for at, line in enumerate(text.replace("\r\r\n", "\n").splitlines(), 1):
        # After the game's name, "#47" is a deal and not a comment.
        words = "" if line.lstrip().startswith("#") else _without_comment(line, bool(lines))
        if words := " ".join(words.split()).strip(",; "):
            lines.append((at, words))
    return lines


def _without_comment(line: str, after_heading: bool) -> str:
    mark = "#" if after_heading else r"#(?!\s*(?:ms)?-?\d)"
    return re.split(mark, line, maxsplit=1, flags=re.IGNORECASE)[0]


def _heading(line: str) -> tuple[Variant, int | None, str]:
    """The game, the deal number if there is one, and whatever follows it on the line."""
    start = re.search(r"#|\bms\s?\d|(?<= )-\d|\d", line, re.IGNORECASE)
    if not start:
        return parse_variant(line.rstrip(":")), None, ""
    variant = parse_variant(line[: start.start()].strip(",;:- ") or line)
    tail = line[start.start() :]
    number = re.match(r"#? ?(?:ms ?)?(?:\d{1,3}(?:[, ]\d{3})+\b|[^ ,;:]*)", tail, re.IGNORECASE)
    assert number
    return variant, parse_deal_number(number[0]), tail[number.end() :].lstrip(":")


def _layout(variant: Variant, at: int, lines: list[_Line]) -> Position:
    if len(lines) < COLUMNS or "-" in lines[0][1]:
        raise NotationError(f"line {at}: a deal number, or seven columns, must follow the game")
    seen: dict[Card, int] = {}
    columns, hidden = [], []
    for at, line in lines:
        with _on_line(at):
            words = _words(re.sub(r"< ?([^<> ]*) ?>", r" <\1> ", line))
            down = [word.startswith("<") for word in words]
            cards = [parse_card(word.strip("<>")) for word in words]
            for card in cards:
                if card in seen:
                    raise NotationError(f"{card} is dealt twice; it is also on line {seen[card]}")
                seen[card] = at
            if down != sorted(down, reverse=True) or all(down):
                raise NotationError("face-down cards must come first, under a face-up card")
            columns.append(cards)
            hidden.append(sum(down))
    for index, ((at, _), cards) in enumerate(zip(lines, columns, strict=True)):
        if len(seen) < len(DECK) and len(cards) < variant.dealing.lengths[index]:
            missing = " ".join(str(card) for card in DECK if card not in seen)
            raise NotationError(f"line {at}: column {index + 1} is short; missing: {missing}")
    return opening(variant, columns, hidden)


def _moves(position: Position, lines: list[_Line]) -> tuple[Move, ...]:
    moves: list[Move] = []
    known: dict[str, Move] = {}
    for at, line in lines:
        with _on_line(at):
            for word in _words(re.sub(r" ?->? ?", "-", line)):
                if word not in known:
                    known[word] = parse_move(word)
                try:
                    position = position.play(known[word])
                except IllegalMoveError as error:
                    where = f"move {len(moves) + 1}, {quoted(word)},"
                    raise IllegalMoveError(f"{where} is illegal: {error}") from None
                moves.append(known[word])
    return tuple(moves)


def _words(line: str) -> list[str]:
    return line.replace(",", " ").replace(";", " ").split()


@contextmanager
def _on_line(at: int) -> Iterator[None]:
    try:
        yield
    except (NotationError, IllegalMoveError) as error:
        raise type(error)(f"line {at}: {error}") from None
