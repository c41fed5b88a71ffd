"""From bytes or text to plain lines, without what editors, mail and chat add to them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ...setup.bootstrap import provide
from ...text import tr
from ..notation import NotationError

_ENCODINGS = [
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "cp1251", "latin_1"),
]
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("→↝↠↣↦⇀⇒⇛⇝⇢⇨⇾⟶⟹⟼⟾⭢⮕►▶▸", "->")
    | dict.fromkeys(map(chr, range(ord("➔"), ord("➾") + 1)), "->")
    | dict.fromkeys('\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\xad\x1a`"“”„«»‘', "")
    | dict(zip("♣♧♦♢♥♡♠♤‹›⟨⟩’➖", "CCDDHHSS<><>'-", strict=True))
)
_LOOK_ALIKES = str.maketrans("АСЕНЈКМОЅТУасенјкмоѕтуΑΗΚΤ", "ACEHJKMOSTYacehjkmostyAHKT")
_MARKUP = re.compile(r"\x1b\[[\d;]*m|[\[<]/?(?:code|pre|quote|b|i)[\]>]", re.IGNORECASE)
_JSON = re.compile(r'^\{\s*"\w+": ', re.MULTILINE)
_QUOTING = re.compile(r"[>|\s]*(?:[-*•+] )?")
_EMPHASIS = re.compile(r"(?<!\S)(\*\*?|__?)([^\W_][^*_]*)(?<! )\1(?!\w)")


class Line(NamedTuple):
    at: int
    text: str


def read_lines(source: str | bytes) -> list[Line]:
    """The lines that say something, each with its number."""
    text = (_decoded(source) if isinstance(source, bytes) else source).rstrip("\0")
    _refuse_other_formats(text)
    if "&" in text:
        from html import unescape

        text = unescape(text)
    text = unicodedata.normalize("NFKC", _MARKUP.sub("", text).translate(_TYPOGRAPHY))
    rows = enumerate(text.replace("\r\r\n", "\n").splitlines(), 1)
    return [Line(at, plain) for at, row in rows if row and (plain := _plain(row))]


@contextmanager
def on_line(line: Line) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise NotationError(
            tr("Cannot read line {line}. {cause}", line=str(line.at), cause=str(error))
        ) from None


def _decoded(data: bytes) -> str:
    provide("charset_normalizer")
    from charset_normalizer import from_bytes

    # Beside prose a record is all noise, so no amount of noise rules an encoding out.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100).best()
    return "\x01" if match is None else str(match)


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


def _plain(row: str) -> str:
    words = row.split()
    if not row.isascii():
        words = [new if (new := word.translate(_LOOK_ALIKES)).isascii() else word for word in words]
    text = " ".join(words)
    quoting = _QUOTING.match(text)
    assert quoting
    return _EMPHASIS.sub(r"\2", text[quoting.end() :]).strip(",; ")
