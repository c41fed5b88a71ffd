"""Finds the line that names the game and the deal, among titles and mail headers."""

import re
from functools import cache
from typing import NamedTuple

from ...text import tr
from ..notation import NotationError, names, parse_deal_number, parse_variant
from ..variants import Variant
from .layout import is_layout
from .lines import Line, on_line, plain, unreadable
from .played import is_all_moves, starts_with_move
from .words import LOST, is_talk, uncommented

_NUMBER = re.compile(
    r"[\s,;:(-]*?(?:(?:deal|game|number|no\.?|seed)[ :]*){0,2}"
    r"(?P<number>(?:# ?)?(?:ms ?)?"
    r"(?:\d{1,3}(?:[, ]\d{3})+\b|\d{4,5}(?: \d{4,5})+\b|(?:(?<!\S)-)?\d[^ ,;:#]*))",
    re.IGNORECASE,
)
# Any other word before the name may make it another game, as in "Double Yukon".
_LEAD_IN = re.compile(r"(?:[^\w\s]|\b(?:at|beat|for|in|is|of|on|play|solve|try|win|with)) ?$", re.I)
_SPEAKER = re.compile(r"(?:\[[^\]]{1,30}\] )?([\w .]{1,30}:|<\w{4,}>) ")
_REPORT = re.compile(r"after \d+ moves?: ", re.IGNORECASE)


class Heading(NamedTuple):
    variant: Variant
    number: int | None
    lines: tuple[int, ...]
    """Those that give the game and the number."""
    is_report: bool = False
    """It is `replay`'s, so its deal alone is not the position meant."""
    notes: tuple[str, ...] = ()


class _Mention(NamedTuple):
    line: Line
    variant: Variant
    number: str
    rest: str
    alone: bool
    """No talk shares the line."""


def read_heading(lines: list[Line], game: Variant | None) -> tuple[Heading, list[Line]]:
    """The heading, and the other lines from there on, without comments."""
    said = [line for line in lines if not line.text.startswith("#")]
    mentions = _mentions(said)
    content = [line for line in said if is_layout(line.text) or is_all_moves(line.text)]
    first = content[0].at if content else lines[-1].at + 1 if lines else 0
    above = [each for each in mentions if each.line.at < first]
    best = max(reversed(above), key=lambda each: (each.alone, bool(each.number)), default=None)
    if best:
        _refuse_second_record(best, mentions, content)
        variant, notes, start = best.variant, [], best.line.at
    elif game and lines:
        variant, start = game, 0
        notes = [tr("No game is named, so this is read as {game}.", game=game.title())]
    else:
        raise _no_game(said, first)
    speaker = _SPEAKER.match(best.line.text) if best else None
    body = [Line(line.at, _said(line.text, speaker)) for line in said if line.at > start]
    number, below = None, 0
    if best and best.number:
        with on_line(best.line):
            number = parse_deal_number(best.number)
        if not best.alone:
            notes.append(
                tr(
                    "This is read as {game}, deal {number}.",
                    game=variant.title(),
                    number=str(number),
                )
            )
    elif not (content and is_layout(content[0].text)):
        number, below, body = _number_below(
            [line for line in lines if start < line.at < first], body
        )
        if number is None and not best:
            raise _no_game(said, first)
    rest = best.rest if best else ""
    is_report = bool(_REPORT.match(rest))
    if rest and not is_report:
        body.insert(0, Line(start, rest))
    body = [line for line in body if line.text]
    return Heading(variant, number, (start, below), is_report, tuple(notes)), body


def _said(text: str, speaker: re.Match[str] | None) -> str:
    """In a chat, whoever named the game goes on with it."""
    again = speaker and _SPEAKER.match(text)
    return uncommented(
        text[again.end() :] if speaker and again and again[1] == speaker[1] else text
    )


@cache
def _names() -> tuple[re.Pattern[str], list[Variant]]:
    """A pattern with a group for each name in any language, and the game of each group."""
    gap = r"[ ._-]*(?:solitaire[ _-]*)?"
    games = {
        gap.join(re.findall(r"\w+", plain(name).lower().replace("solitaire", ""))): variant
        for name, variant in names()
    }
    ordered = sorted(games, key=len, reverse=True)  # or "Russian Cell" would be read as "Russian"
    pattern = re.compile(
        rf"(?<!\w)(?:solitaire )?(?:({')|('.join(ordered)}))(?:[ _-]*solitaire)?(?![^\W\d])",
        re.IGNORECASE,
    )
    return pattern, [games[name] for name in ordered]


def _mentions(lines: list[Line]) -> list[_Mention]:
    pattern, _ = _names()
    found = (_mention(line, name) for line in lines if (name := pattern.search(line.text)))
    return [each for each in found if each]


def _mention(line: Line, name: re.Match[str]) -> _Mention | None:
    before, after = line.text[: name.start()], line.text[name.end() :]
    if "#" in before or (before and not _LEAD_IN.search(before[-20:])):
        return None
    number = _NUMBER.match(after[:200])
    rest = uncommented(after[number.end() if number else 0 :]).lstrip(":.!?) ")
    ours = bool(_REPORT.match(rest))
    if not number and not ours and rest and not rest.startswith("("):
        return None
    variant = _names()[1][(name.lastindex or 0) - 1]
    if rest.replace(" ", "").isdigit():
        rest, digits = "", f"{number['number'] if number else ''} {rest}"
    else:
        digits = number["number"].rstrip(".!?)'") if number else ""
    alone = not before and (ours or not rest or not is_talk(rest) or rest.endswith("winnable"))
    return _Mention(line, variant, digits, rest, alone)


def _number_below(lines: list[Line], body: list[Line]) -> tuple[int | None, int, list[Line]]:
    """A deal number that starts a line, and which. `#47` is one, though it looks like a comment."""
    for line in sorted(lines, key=lambda line: line.text.startswith("#")):
        if number := _NUMBER.match(line.text[:200]):
            rest = uncommented(line.text[number.end() :]).lstrip(": ")
            if not rest or starts_with_move(rest):
                with on_line(line):
                    value = parse_deal_number(number["number"].rstrip("."))
                after = (each for each in body if each.at > line.at)
                return value, line.at, [Line(line.at, rest), *after]
    return None, 0, body


def _refuse_second_record(best: _Mention, mentions: list[_Mention], content: list[Line]) -> None:
    for other in mentions:
        if other is best or not other.alone:
            continue
        differs = (other.variant, other.number.lstrip("# ")) != (
            best.variant,
            best.number.lstrip("# "),
        )
        between = content and content[0].at < other.line.at < content[-1].at
        if between or (other.number and differs):
            one, two = sorted((best.line.at, other.line.at))
            raise NotationError(
                tr(
                    "Two games start here, on lines {one} and {other}. Give one at a time.",
                    one=str(one),
                    other=str(two),
                )
            )


def _no_game(lines: list[Line], first: int) -> NotationError:
    if not lines:
        return NotationError(tr("The record is empty. It should start like 'russian 47'."))
    for line in reversed([line for line in lines if line.at < first]):
        if LOST in line.text:
            return unreadable(line)
        named = re.fullmatch(r"((?:[^\W\d]+[ -]){0,2}[^\W\d]+) ?(?:#?\w*\d.*)?", line.text[:80])
        if named and named[1].lower() not in ("face-up", "face up"):
            try:
                with on_line(line):
                    parse_variant(named[1])
            except NotationError as error:
                return NotationError(tr("{cause} The first line names the game.", cause=str(error)))
    return NotationError(
        tr("No game is named. The first line should be like 'russian 47', or 'yukon' alone.")
    )
