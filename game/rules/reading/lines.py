"""From bytes or text to plain lines, without what editors, mail and chat add to them."""

import html
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ...text import tr
from ..notation import NotationError
from .words import CARD, LOST

_PLAYING_CARDS = {
    chr(0x1F0A0 + 16 * row + place): f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for place, rank in enumerate("A23456789TJ-QK", 1)  # Unicode has a Knight below the Queen
    if rank != "-"
} | {"🂠": " ?? "}
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("→↝↠↣↦⇀⇒⇛⇝⇢⇨⇾⟶⟹⟼⟾⭢⮕►▶▸", "->")
    | dict.fromkeys(map(chr, range(ord("➔"), ord("➾") + 1)), "->")
    | dict.fromkeys('\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\xad\x1a`"“”„«»‘', "")
    | dict(zip("♣♧♦♢♥♡♠♤‹›⟨⟩’➖", "CCDDHHSS<><>'-", strict=True))
    | dict.fromkeys("\ufdfa\ufdfb", "…")  # each would be normalised into several words
    | _PLAYING_CARDS
)
_LOOK_ALIKES = str.maketrans("АСЕНЈКМОЅТУасенјкмоѕтуΑΗΚΤ", "ACEHJKMOSTYacehjkmostyAHKT")
# Where an old editor's dash or hard space stood, nothing else could have.
_LOST_DASH = re.compile(
    rf"(?<=[\datjqk][cdhs])(?:{LOST}{{1,3}}>?| {LOST} )(?=[1-7fc]\b)", re.IGNORECASE
)
_LOST_SPACE = re.compile(
    rf"(?:(?<=-[1-7fc])|(?<=[\datjqk][cdhs])|(?<=[>:,.])){LOST}(?=<?{CARD})"
    rf"|(?<=[a-z]{{4}})(?:{LOST}| {LOST} )(?=[#\d]|deal|cell|solitaire)",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_NORMAL_PIECE = 200
"""Normalising takes the square of the time on a long run of accents."""
_MARKUP = re.compile(r"\x1b\[[\d;]*m|[\[<]/?(?:code|pre|quote|b|i)[\]>]", re.IGNORECASE)
_JSON = re.compile(r'^\{\s*"\w+": ', re.MULTILINE)
_SILENT = re.compile(r"\s*(?:$|#(?!\s*(?:ms ?)?\d))", re.IGNORECASE)
"""A blank line, or a comment that cannot be a deal number."""
_QUOTING = re.compile(r"[>|\s]*(?:[-*•+] )?")
_EMPHASIS = re.compile(r"(?<!\S)(\*\*?|__?)([^\W_][^*_]*)(?<! )\1(?!\w)")


class Line(NamedTuple):
    at: int
    text: str


def read_lines(source: str | bytes, most: int) -> list[Line]:
    """The lines that say something, each with its number."""
    if isinstance(source, bytes):
        source = source.decode(json.detect_encoding(source), "replace")
    text = source.rstrip("\0")
    _refuse_other_formats(text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = _MARKUP.sub("", text).translate(_TYPOGRAPHY)
    pieces = (text[at : at + _NORMAL_PIECE] for at in range(0, len(text), _NORMAL_PIECE))
    text = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)
    if LOST in text:
        text = _LOST_SPACE.sub(" ", _LOST_DASH.sub("-", text))
    rows = enumerate(text.replace("\r\r\n", "\n").splitlines(), 1)
    filled = [(at, row) for at, row in rows if not _SILENT.match(row)]
    if len(filled) > most:
        raise NotationError(tr("The record has over {count} lines, the limit.", count=most))
    return [Line(at, said) for at, row in filled if (said := plain(row))]


@contextmanager
def on_line(line: Line) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise unreadable(line, str(error)) from None


def unreadable(line: Line, cause: str = "") -> NotationError:
    if LOST in line.text:
        cause = tr("Some of its characters cannot be made out. Save the file as UTF-8.")
    return NotationError(tr("Cannot read line {line}. {cause}", line=str(line.at), cause=cause))


def _refuse_other_formats(text: str) -> None:
    start = text[:2000].lstrip("\ufeff` \t\r\n").lower()
    if re.search(r"[\x00-\x08]", text):
        cause = tr("This is not a text file, so it is not a game record.")
    elif "<kpat" in start:
        cause = tr("This is a game saved by KPatience, which deals its cards in another way.")
    elif re.match(r"<(?:\?xml|!doctype|html|[a-z][\w-]{3,}(?:>\s*<| [\w:-]+=))", start):
        cause = tr("This is XML or HTML from another program. A game record is plain text.")
    elif start.startswith("{\\rtf"):
        cause = tr("This is rich text (RTF). Save the record as plain text.")
    elif re.match(r'(?:json\s+)?(?:\[\s*)*(?:\{\s*["}]|(?<=[\[\s])")', start) or _JSON.search(
        start
    ):
        cause = tr("This is JSON, written for another program. A game record is plain text.")
    else:
        return
    raise NotationError(cause)


def plain(row: str) -> str:
    words = row.split()
    if not row.isascii():
        words = [new if (new := word.translate(_LOOK_ALIKES)).isascii() else word for word in words]
    text = " ".join(words)
    quoting = _QUOTING.match(text)
    assert quoting
    return _EMPHASIS.sub(r"\2", text[quoting.end() :]).strip(",; ")
