"""The tutorial: small tables, played by the real rules."""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules import DECK, Move, Position, Record, Suit, Variant, parse_card, parse_move
from ..rules.variants import RUSSIAN, RUSSIAN_CELL
from ..text import Phrase

FIRST_DEAL = 1404
"""The Russian deal that ends the tutorial. Almost any sensible play wins it."""


class Instruction(NamedTuple):
    move: Move
    words: Phrase
    mistake: Move | None
    """Shown beside it, as the move not to make."""
    by_arrows: bool
    """The move is not marked: the player finds it by its card's arrows."""


class Lesson(NamedTuple):
    title: Phrase
    record: Record
    instructions: tuple[Instruction, ...]
    """One for each move of the record."""
    moral: Phrase
    shows_chain: bool = False


def table(variant: Variant, *lines: str, cells: str = "") -> Position:
    """The cards that are not named are home."""
    columns = tuple(tuple(parse_card(word.strip("<>")) for word in line.split()) for line in lines)
    parked = tuple(map(parse_card, cells.split()))
    away = set(DECK).difference(*columns, parked)
    home = tuple(sum(card.suit == suit for card in away) for suit in Suit)
    hidden = tuple(line.count("<") for line in lines)
    return Position(variant, columns, hidden, home, parked or (None,) * variant.cells)


def told(move: str, words: Phrase, mistake: str = "", by_arrows: bool = False) -> Instruction:
    return Instruction(parse_move(move), words, parse_move(mistake) if mistake else None, by_arrows)


def lesson(
    title: Phrase, start: Position | Lesson, instructions: Sequence[Instruction], moral: Phrase
) -> Lesson:
    position = start.record.end() if isinstance(start, Lesson) else start
    moves = tuple(each.move for each in instructions)
    return Lesson(title, Record(position, None, moves), tuple(instructions), moral)


_SUIT = lesson(
    Phrase("Build in suit"),
    table(
        RUSSIAN,
        "9C",
        "<8C> KD TH",
        "<8D> QC 9H",
        "<JD> QH JC 9S KH TD",
        "<8S> <TC> JH 9D",
        "<8H> KS QD TS",
        "<KC> QS JS",
    ),
    [
        told(
            "9H-2",
            Phrase(
                "The goal is to get every card home to the foundations, the four piles at the top "
                "of the side panel. In these lessons the Aces to 7s are there already. In the "
                "columns, a card goes on the next higher card of its own suit. "
                "Drag the 9 of hearts onto the 10 of hearts."
            ),
        ),
        told("TS-7", Phrase("One click moves a card too. Click the 10 of spades.")),
    ],
    Phrase(
        "Every card has just one place to go, so the game is about getting that place uncovered."
    ),
)
_GROUP = lesson(
    Phrase("Move any card"),
    _SUIT,
    [
        told(
            "JC-3",
            Phrase(
                "Any face-up card can move, however deep. The cards on it come along, in any "
                "order. Take the Jack of clubs to the Queen of clubs."
            ),
        )
    ],
    Phrase(
        "Only the card that you pick up has to fit. That move also uncovered the Queen of hearts."
    ),
)
_TURN = lesson(
    Phrase("Turn cards over"),
    _GROUP,
    [
        told(
            "JH-4",
            Phrase(
                "Point at a card, and arrows appear: up on the card that it goes on, down on the "
                "card that goes on it. Move the Jack of hearts to its up arrow, and the face-down "
                "card beneath will turn over."
            ),
            by_arrows=True,
        )
    ],
    Phrase(
        "Turning cards over matters most. It also lengthens the chain, shown at the side, which "
        "multiplies the points for the next one. A move that earns nothing shortens the chain."
    ),
)._replace(shows_chain=True)
_KING = lesson(
    Phrase("Kings and empty columns"),
    _TURN,
    [
        told(
            "9C-5",
            Phrase(
                "The 10 of clubs has turned up. Move the 9 of clubs onto it, to empty a column."
            ),
        ),
        told(
            "KS-1",
            Phrase(
                "Only a King goes into an empty column, with whatever lies on it. "
                "Move the King of spades there."
            ),
        ),
    ],
    Phrase("Know which King will fill a column before you empty it."),
)
_HOME = lesson(
    Phrase("Foundations"),
    _KING,
    [
        told(
            "8H-F",
            Phrase(
                "The foundations rise from Ace to King in suit. "
                "A card that can go home glows. Click the 8 of hearts."
            ),
        ),
        told("9H-F", Phrase("The 9 of hearts is next. Send it home.")),
        told(
            "TH-F",
            Phrase("And the 10. In a game, the Collect button sends the glowing cards at once."),
        ),
    ],
    Phrase("When you build in suit, sending a card home never hurts. Get all 52 home to win."),
)
CELLS = lesson(
    Phrase("Cells"),
    table(
        RUSSIAN_CELL, "<KH> TH QH", "<TC> JH JC", "<TD> KS JD", "<TS> QS KC", "<JS> QC", "KD", "QD"
    ),
    [
        told(
            "QH-C",
            Phrase(
                "Russian Cell adds two cells, which hold one card each. The Queen of hearts "
                "is in the way of the 10: put her in a cell."
            ),
        ),
        told("TH-F", Phrase("Now the 10 of hearts can go home.")),
        told(
            "QH-1",
            Phrase("Her King has turned up. Bring the Queen back, and the cell is free again."),
        ),
    ],
    Phrase("A full cell helps nobody, so know how a card will come out before you put it in."),
)
LESSONS = (_SUIT, _GROUP, _TURN, _KING, _HOME)
CHOICE = table(RUSSIAN, "", "", "KH 9H JH", "", "TH QH", "", "")
"""The tutorial's last table, which the player wins unguided."""
TRAP = parse_move("TH-3")
"""The first move that loses it."""
WHY_IT_LOSES = (
    (
        Phrase(
            "The Jack covers the 9, and can move only onto the Queen. "
            "But the Queen came along with the 10, and now lies on top of the Jack."
        ),
        (parse_card("JH"), parse_card("QH")),
    ),
    (
        Phrase(
            "The Queen can get off only by moving onto the King. "
            "But the King lies under the 9, which the Jack still covers."
        ),
        (parse_card("QH"), parse_card("KH")),
    ),
)
"""The coach's circle in a newcomer's words, each step with a card and the one that it needs."""
