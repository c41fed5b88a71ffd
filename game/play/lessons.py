"""The tutorial: small tables, played by the real rules."""

from typing import NamedTuple

from ..rules import DECK, Move, Position, Record, Suit, Variant, parse_card, parse_move
from ..rules.variants import RUSSIAN, RUSSIAN_CELL
from ..text import Phrase

FIRST_DEAL = 1404
"""The Russian deal that ends the tutorial. Almost any sensible play wins it."""


class Lesson(NamedTuple):
    title: Phrase
    record: Record
    instructions: tuple[Phrase, ...]
    """One for each move of the record."""
    moral: Phrase


def _table(variant: Variant, *lines: str) -> Position:
    """The cards that are not named are home."""
    columns = tuple(tuple(parse_card(word.strip("<>")) for word in line.split()) for line in lines)
    away = set(DECK).difference(*columns)
    home = tuple(sum(card.suit == suit for card in away) for suit in Suit)
    hidden = tuple(line.count("<") for line in lines)
    return Position(variant, columns, hidden, home, (None,) * variant.cells)


def _lesson(
    title: Phrase, start: Position | Lesson, steps: dict[str, Phrase], moral: Phrase
) -> Lesson:
    position = start.record.end() if isinstance(start, Lesson) else start
    moves: tuple[Move, ...] = tuple(map(parse_move, steps))
    return Lesson(title, Record(position, None, moves), tuple(steps.values()), moral)


_SUIT = _lesson(
    Phrase("Build in suit"),
    _table(
        RUSSIAN,
        "9C",
        "<8C> KD TH",
        "<8D> QC 9H",
        "<JD> QH JC 9S KH TD",
        "<8S> <TC> JH 9D",
        "<8H> KS QD TS",
        "<KC> QS JS",
    ),
    {
        "9H-2": Phrase(
            "The goal is to get every card home to the four foundations; in these lessons the "
            "Aces to 7s are there already. In the columns, a card goes on the next higher card of "
            "its own suit. "
            "Drag the 9 of hearts onto the 10 of hearts."
        ),
        "TS-7": Phrase("One click moves a card too. Click the 10 of spades."),
    },
    Phrase(
        "Every card has just one place to go, so the game is about getting that place uncovered."
    ),
)
_GROUP = _lesson(
    Phrase("Move any card"),
    _SUIT,
    {
        "JC-3": Phrase(
            "Any face-up card can move, however deep. The cards on it come along, in any "
            "order. Take the Jack of clubs to the Queen of clubs."
        )
    },
    Phrase(
        "Only the card that you pick up has to fit. That move also uncovered the Queen of hearts."
    ),
)
_TURN = _lesson(
    Phrase("Turn cards over"),
    _GROUP,
    {
        "JH-4": Phrase(
            "A face-down card turns over once it is uncovered. "
            "Move the Jack of hearts to the Queen of hearts."
        )
    },
    Phrase("Turning cards over matters most. Do it before you tidy up, deepest columns first."),
)
_KING = _lesson(
    Phrase("Kings and empty columns"),
    _TURN,
    {
        "9C-5": Phrase(
            "The 10 of clubs has turned up. Move the 9 of clubs onto it, to empty a column."
        ),
        "KS-1": Phrase(
            "Only a King goes into an empty column, with whatever lies on it. "
            "Move the King of spades there."
        ),
    },
    Phrase("Know which King will fill a column before you empty it."),
)
_HOME = _lesson(
    Phrase("Foundations"),
    _KING,
    {
        "8H-F": Phrase(
            "The foundations rise from Ace to King in suit. "
            "A card that can go home glows. Click the 8 of hearts."
        ),
        "9H-F": Phrase("The 9 of hearts is next. Send it home."),
        "TH-F": Phrase("And the 10. In a game, the A key sends every safe card at once."),
    },
    Phrase("When you build in suit, sending a card home never hurts. Get all 52 home to win."),
)
_CELLS = _lesson(
    Phrase("Cells"),
    _table(
        RUSSIAN_CELL, "<KH> TH QH", "<TC> JH JC", "<TD> KS JD", "<TS> QS KC", "<JS> QC", "KD", "QD"
    ),
    {
        "QH-C": Phrase(
            "Russian Cell adds two cells, which hold one card each. The Queen of hearts "
            "is in the way of the 10: put her in a cell."
        ),
        "TH-F": Phrase("Now the 10 of hearts can go home."),
        "QH-1": Phrase("Her King has turned up. Bring the Queen back, and the cell is free again."),
    },
    Phrase("That is the whole game. Now win an easy deal: H gives a hint, and U undoes any move."),
)
LESSONS = (_SUIT, _GROUP, _TURN, _KING, _HOME, _CELLS)
