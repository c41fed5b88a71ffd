"""Single words of the notation, read as people type them: cards, moves, games, deal numbers."""

import re
from collections.abc import Iterator

from ..text import tr
from ..text.languages import in_every_language
from .cards import DECK, SUITS, Card
from .deals import LAST_DEAL, LAST_MICROSOFT_DEAL, MicrosoftNumber
from .moves import COLUMNS, PLACE_LETTERS, Move
from .position import Position
from .variants import VARIANTS, Variant

_CARDS = {str(card): card for card in DECK}
_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS", "\ufe0e\ufe0f")
# Two short groups around a hyphen, as in 1-100, are a range and no number.
_DIGITS = r"\d+|\d{1,3}(?:[,.\s]\d{3})+|\d{4,5}(?: \d{4,5})+|\d{4,}-\d+|\d+(?:-\d+){2,}"


class NotationError(ValueError):
    """Text that is not a card, a move, a game, a deal number or a record."""


def quoted(text: str) -> str:
    """Text fit to stand in a one-line message."""
    text = "".join(letter if letter.isprintable() else " " for letter in text[:41])
    return f"'{text}'" if len(text) <= 40 else f"'{text[:40]}...'"


def parse_card(text: str) -> Card:
    card = _CARDS.get(text.translate(_SYMBOLS).upper().replace("10", "T"))
    if card is None:
        raise NotationError(
            tr("{text} is not a card. Cards look like AS, 9H or TD.", text=quoted(text))
        )
    return card


def parse_move(text: str) -> Move:
    card, dash, place = text.partition("-")
    if not dash or not card:
        raise NotationError(
            tr("{text} is not a move. Moves look like 9H-3, AS-F or 5D-C.", text=quoted(text))
        )
    if len(place) != 1 or place.upper() not in PLACE_LETTERS:
        raise NotationError(
            tr("{text} goes nowhere. A move ends in 1 to 7, F or C.", text=quoted(text))
        )
    try:
        return Move(parse_card(card), PLACE_LETTERS.index(place.upper()))
    except NotationError:
        raise NotationError(
            tr(
                "{card} is not a card, so {text} is not a move. Cards look like AS, 9H or TD.",
                card=quoted(card),
                text=quoted(text),
            )
        ) from None


def names() -> Iterator[tuple[str, Variant]]:
    """What each game is called, in any language."""
    yield from VARIANTS.items()
    for variant in VARIANTS.values():
        yield from ((title, variant) for title in in_every_language(variant.title.english))


def parse_variant(text: str) -> Variant:
    def plain(name: str) -> str:
        return re.sub(r"[\s_-]+|solitaire", "", name.lower())

    for name, variant in names():
        if plain(text) == plain(name):
            return variant
    raise NotationError(
        tr(
            "{text} is an unknown game. The games are {games}.",
            text=quoted(text),
            games=", ".join(VARIANTS),
        )
    )


def parse_deal_number(text: str) -> int:
    """Reads 47, #47, digits in groups of three, and PySolFC's #ms47 and 1234-5678-9012."""
    match = re.fullmatch(rf"#?\s*(ms)?\s*({_DIGITS})", text.strip().lower(), re.ASCII)
    if not match:
        raise NotationError(tr("{text} is not a deal number.", text=quoted(text)))
    digits = re.sub(r"\D", "", match[2]).lstrip("0")
    prefix, last = ("ms", LAST_MICROSOFT_DEAL) if match[1] else ("", LAST_DEAL)
    if not 1 <= len(digits) <= len(str(last)) or int(digits) > last:
        raise NotationError(
            tr(
                "There is no deal {text}. Deals run from {first} to {last}.",
                text=quoted(text),
                first=prefix + str(1),
                last=prefix + str(last),
            )
        )
    return MicrosoftNumber.of(int(digits)) if match[1] else int(digits)


def column_lines(position: Position) -> list[str]:
    """Each column as a line, deepest card first, face-down cards in angle brackets or `??`."""
    return [
        " ".join(f"<{card}>" if card and n < hidden else str(card) for n, card in enumerate(column))
        for column, hidden in zip(position.columns, position.hidden, strict=True)
    ]


def foundation_words(position: Position) -> list[str]:
    """The top card of each foundation that has one."""
    return [str(Card.of(n, suit)) for suit, n in zip(SUITS, position.home, strict=True) if n]


def position_lines(position: Position) -> list[str]:
    """Any position, as a record gives it."""
    columns = column_lines(position)
    if not all(columns):
        columns = [f"{at}: {line}".strip() for at, line in enumerate(columns, 1)]
    lines = columns if any(position.hidden) else ["face-up", *columns]
    if len(columns) != COLUMNS:
        lines.insert(0, f"Columns: {len(columns)}")
    if any(position.home):
        lines.append(f"Foundations: {' '.join(foundation_words(position))}")
    if any(position.cells):
        lines.append(f"Cells: {' '.join(str(card or '-') for card in position.cells)}")
    return lines
