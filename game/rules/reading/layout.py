"""A position given card by card: the columns, the foundations and the cells."""

import re

from ...text import tr
from ..cards import DECK, KING, SUITS, UNSEEN, Card
from ..moves import COLUMNS
from ..notation import NotationError, parse_card, quoted
from ..position import Position
from ..unknown import filled_in
from ..variants import Dealing, Variant
from .lines import Line, on_line
from .words import BRACKETED, CARD, is_move_like, is_talk, move_words, split_words, uncommented

_LABEL = re.compile(r"(?:(?:col(?:umn)?|pile) ?)?(\d)(?: ?[:.)]| |$)|:", re.IGNORECASE)
_HOME = re.compile(r"(?:foundations?|founds|home) ?(?::|$)", re.IGNORECASE)
_CELLS = re.compile(r"(?:(?:free ?)?cells?|fc) ?(?::|$)", re.IGNORECASE)
_COUNT = re.compile(r"columns ?: ?([4-7])", re.IGNORECASE)
_FEWEST_COLUMNS = 4
_NOTHING = re.compile(r"\(?(?:-{1,2}|empty|none)\)?", re.IGNORECASE)
_UNSEEN = re.compile(r"<?(?:[?*_]+|x+|\[\??\??\])>?|<-*>", re.IGNORECASE)
_CARD = re.compile(rf"\W?{CARD}\W?", re.IGNORECASE)
_Cards = dict[Card, int]
"""The line on which each card was met."""


def is_layout(text: str) -> bool:
    text = uncommented(text)
    if _COUNT.fullmatch(text):
        return True
    if part := _HOME.match(text) or _CELLS.match(text):
        words = _words(text[part.end() :])
        return ":" in text and all(len(word) <= 5 or _NOTHING.fullmatch(word) for word in words)
    label, words = _column(text)
    cards = sum(bool(_CARD.fullmatch(word)) for word in words)
    if not cards:
        unnamed = all(map(_UNSEEN.fullmatch, _filled(words)))
        return label is not None and ":" in text and unnamed
    cards += sum(bool(_UNSEEN.fullmatch(word)) for word in words)
    if cards == len(words):
        return True
    return 2 * cards > len(words) and not any(map(is_move_like, move_words(" ".join(words))))


def column_count(line: Line) -> int | None:
    """What a line like `Columns: 5` says."""
    said = _COUNT.fullmatch(line.text)
    return int(said[1]) if said else None


def split_layout(lines: list[Line], numbered: bool) -> tuple[list[Line], list[Line]]:
    """The lines that give a position, if any do, and those that follow."""
    layout, end = [], 0
    for index, line in enumerate(lines):
        if is_layout(line.text):
            layout.append(line)
            end = index + 1
        elif _NOTHING.fullmatch(line.text):
            layout.append(line)
        elif not is_talk(line.text):
            if "-" in "".join(move_words(line.text)) or len(_columns(layout)) >= COLUMNS:
                break
            layout.append(line)  # a column with a mistyped card
            end = index + 1
    # Under a deal number, a stray card is a mistyped move.
    if not end or (numbered and sum(len(_words(line.text)) for line in layout) < COLUMNS):
        return [], lines
    return layout, lines[end:]


def read_layout(variant: Variant, lines: list[Line]) -> Position:
    """Only the cards so marked are face down. A lone `??` is the one card that is left."""
    seen: _Cards = {}
    home = [0] * len(SUITS)
    cells: list[Card | None] = []
    for line in lines:
        with on_line(line):
            if label := _HOME.match(line.text):
                _read_home(variant, line, _words(line.text[label.end() :]), home, seen)
            elif label := _CELLS.match(line.text):
                cells = _read_cells(variant, line, _words(line.text[label.end() :]), cells, seen)
    count = next(filter(None, map(column_count, lines)), None) or _implied_count(lines, home)
    columns: list[tuple[Card, ...]] = [()] * count
    hidden = [0] * count
    for place, line in _placed(_columns(lines, count), count).items():
        with on_line(line):
            columns[place], hidden[place] = _read_column(line, seen)
    missing = [card for card in DECK if card not in seen]
    _refuse_miscount(missing, unknown=sum(column.count(UNSEEN) for column in columns))
    cells += [None] * (variant.cells - len(cells))
    if count != variant.columns:
        variant = _shortened(variant, count, min(home))
    position = Position(variant, tuple(columns), tuple(hidden), tuple(home), tuple(cells))
    return filled_in(position, missing) if len(missing) == 1 else position


def as_dealt(position: Position) -> Position | None:
    """With the usual cards face down, if the columns have the shape of the deal."""
    dealing = position.variant.dealing
    fits = tuple(map(len, position.columns)) == dealing.lengths and any(dealing.hidden)
    return position._replace(hidden=dealing.hidden) if fits else None


def _refuse_miscount(missing: list[Card], unknown: int) -> None:
    if len(missing) == unknown:
        return
    cards, example = " ".join(map(str, missing)), "'Foundations: 3C AH'"
    if not unknown:
        words = tr(
            "These cards are missing: {cards}. Write ?? for each face-down card that you do not "
            "know, and put those at home on a line like {example}.",
            cards=cards,
            example=example,
        )
    elif len(missing) < unknown:
        words = tr(
            "There are more ?? ({unknown}) than cards left for them ({count}).",
            unknown=unknown,
            count=len(missing),
        )
    else:
        words = tr(
            "There are fewer ?? ({unknown}) than cards left for them ({count}): {cards}. "
            "Put those at home on a line like {example}.",
            unknown=unknown,
            count=len(missing),
            cards=cards,
            example=example,
        )
    raise NotationError(words)


def _implied_count(lines: list[Line], home: list[int]) -> int:
    """Fewer columns, with the same low cards of every suit home, are how a short game starts."""
    rows = _columns(lines)
    labels = [_column(line.text)[0] for line in rows]
    in_turn = all(label in (None, "", str(at)) for at, label in enumerate(labels, 1))
    short = _FEWEST_COLUMNS <= len(rows) < COLUMNS and in_turn and 0 < min(home) == max(home)
    return len(rows) if short else COLUMNS


def _shortened(variant: Variant, count: int, ranks_home: int) -> Variant:
    """A record does not say how its cards were dealt, so they are taken as shared out evenly."""
    cards = len(SUITS) * max(KING - ranks_home, 2)  # enough to give every column one
    dealing = Dealing.of(*((0, len(range(place, cards, count))) for place in range(count)))
    return variant._replace(dealing=dealing, odds=None)


def _words(text: str) -> list[str]:
    return split_words(BRACKETED.sub(r" <\1> ", text).replace("|", " "))


def _filled(words: list[str]) -> list[str]:
    return [word for word in words if not _NOTHING.fullmatch(word)]


def _column(text: str) -> tuple[str | None, list[str]]:
    label = _LABEL.match(text)
    return label and (label[1] or ""), _words(text[label.end() if label else 0 :].rstrip("."))


def _columns(lines: list[Line], count: int = COLUMNS) -> list[Line]:
    rows = [line for line in lines if not _HOME.match(line.text) and not _CELLS.match(line.text)]
    rows = [line for line in rows if not column_count(line)]
    # A lone dash is an empty column only where one is wanted; mail puts one over a signature.
    sure = [line for line in rows if not _NOTHING.fullmatch(line.text)]
    if len(sure) >= count:
        return sure
    while len(rows) > count and _NOTHING.fullmatch(rows[-1].text):
        rows.pop()
    return rows


def _placed(rows: list[Line], count: int) -> dict[int, Line]:
    split = [_column(line.text) for line in rows]
    places = {int(label) - 1: row for row, (label, _) in zip(rows, split, strict=True) if label}
    if len(places) == len(rows) and set(places) <= set(range(count)):
        return places
    if len(rows) == count:
        return dict(enumerate(rows))
    if count != COLUMNS:
        raise NotationError(
            tr(
                "The columns do not match the line {line}. "
                "For an empty column, write its number and a colon.",
                line=quoted("Columns: " + str(count)),
            )
        )
    widths = [len(_filled(words)) for _, words in split]
    if sum(widths) == len(DECK) and (len(rows) == 1 or max(widths) == 1):
        raise NotationError(
            tr(
                "This is a list of 52 cards, which programs deal in different ways. "
                "Give each column a line, deepest card first."
            )
        )
    if len(rows) > COLUMNS and max(widths) <= COLUMNS and widths[1:] == sorted(widths[1:])[::-1]:
        raise NotationError(
            tr("The columns run down the page. Give each column a line, deepest card first.")
        )
    if len(rows) == COLUMNS + 1 and widths[-1] == 1:
        with on_line(rows[-1]):
            raise NotationError(
                tr("{text} is neither a move nor one of seven columns.", text=quoted(rows[-1].text))
            )
    raise NotationError(
        tr(
            "There must be seven columns, a line each, not {count}. "
            "For an empty column, write its number and a colon.",
            count=len(rows),
        )
    )


def _read_column(line: Line, seen: _Cards) -> tuple[tuple[Card, ...], int]:
    words = _filled(_column(line.text)[1])
    cards = tuple(
        UNSEEN if _UNSEEN.fullmatch(word) else _met(parse_card(word.strip("<>")), line, seen)
        for word in words
    )
    down = [word.startswith("<") or card == UNSEEN for word, card in zip(words, cards, strict=True)]
    if down != sorted(down, reverse=True) or (down and all(down)):
        raise NotationError(tr("Face-down cards must come first, under a face-up card."))
    return cards, sum(down)


def _read_home(
    variant: Variant, line: Line, words: list[str], home: list[int], seen: _Cards
) -> None:
    for word in _filled(words):
        suit, dash, rank = word.partition("-")  # fc-solve writes H-0 and C-A
        if dash and rank == "0":
            continue
        card = parse_card(f"{'A' if rank == '1' else rank}{suit}" if dash else word)
        for lower in range(home[card.suit] + 1, card.rank + 1):
            _met(Card.of(lower, card.suit), line, seen)
        home[card.suit] = max(home[card.suit], card.rank)
    if variant.whole_suits and any(count % KING for count in home):
        raise NotationError(tr("In {game} only whole suits go home.", game=variant.title()))


def _read_cells(
    variant: Variant, line: Line, words: list[str], cells: list[Card | None], seen: _Cards
) -> list[Card | None]:
    cells = cells + [
        None if _NOTHING.fullmatch(word) else _met(parse_card(word), line, seen) for word in words
    ]
    if len(cells) > variant.cells:
        cells = [card for card in cells if card]
    if len(cells) > variant.cells:
        raise NotationError(tr("{game} has too few cells for these cards.", game=variant.title()))
    return cells


def _met(card: Card, line: Line, seen: _Cards) -> Card:
    if card in seen:
        raise NotationError(
            tr(
                "{text} is dealt twice. It is also on line {line}.",
                text=str(card),
                line=str(seen[card]),
            )
        )
    seen[card] = line.at
    return card
