"""Single words of the notation, read as people type them: cards, moves, games, deal numbers."""

import re

from .cards import DECK, Card
from .deals import FIRST_LONG_DEAL, LAST_DEAL
from .moves import PLACE_LETTERS, Move
from .position import Position
from .variants import VARIANTS, Variant

_CARDS = {str(card): card for card in DECK}
_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS", "\ufe0e\ufe0f")


class NotationError(ValueError):
    """Text that is not a card, a move, a game, a deal number or a record."""


def quoted(text: str) -> str:
    """Text fit to stand in a one-line message."""
    text = "".join(letter if letter.isprintable() else " " for letter in text[:41])
    return f"'{text}'" if len(text) <= 40 else f"'{text[:40]}...'"


def parse_card(text: str) -> Card:
    card = _CARDS.get(text.translate(_SYMBOLS).upper().replace("10", "T"))
    if card is None:
        raise NotationError(f"{quoted(text)} is not a card; cards look like AS, 9H or TD")
    return card


def parse_move(text: str) -> Move:
    card, dash, place = text.partition("-")
    if not dash:
        raise NotationError(f"{quoted(text)} is not a move; moves look like 9H-3, AS-F or 5D-C")
    if len(place) != 1 or place.upper() not in PLACE_LETTERS:
        raise NotationError(f"{quoted(text)} goes nowhere; a move ends in 1 to 7, F or C")
    return Move(parse_card(card), PLACE_LETTERS.index(place.upper()))


def parse_variant(text: str) -> Variant:
    def plain(name: str) -> str:
        return re.sub(r"[\s_-]+|solitaire", "", name.lower())

    for variant in VARIANTS.values():
        if plain(text) in (plain(variant.name), plain(variant.title)):
            return variant
    raise NotationError(f"unknown game {quoted(text)}; the games are {', '.join(VARIANTS)}")


def parse_deal_number(text: str) -> int:
    """Reads 47, #47, PySolFC's #ms47, and digits in groups of three."""
    match = re.fullmatch(
        r"#?\s*(ms)?\s*(\d+|\d{1,3}(?:[,\s]\d{3})+)", text.strip().lower(), re.ASCII
    )
    if not match:
        raise NotationError(f"{quoted(text)} is not a deal number")
    digits = re.sub(r"\D", "", match[2]).lstrip("0")
    if not 1 <= len(digits) <= len(str(LAST_DEAL)):
        raise NotationError(f"there is no deal {quoted(text)}; deals run from 1 to {LAST_DEAL}")
    if match[1] and int(digits) >= FIRST_LONG_DEAL:
        raise NotationError(
            f"{quoted(text)} names a shuffle that this game lacks; "
            f"'ms' deals work only below {FIRST_LONG_DEAL}"
        )
    return int(digits)


def column_lines(position: Position) -> list[str]:
    """Each column as a line, deepest card first, face-down cards in angle brackets."""
    return [
        " ".join(f"<{card}>" if depth < hidden else str(card) for depth, card in enumerate(column))
        for column, hidden in zip(position.columns, position.hidden, strict=True)
    ]
