"""The technique of each chapter of the Journey, shown on a few cards."""

from ...rules import Position, Variant
from ...rules.variants import ALASKA, RUSSIAN, RUSSIAN_CELL, UKRAINIAN, YUKON
from ...text import Phrase
from ..lessons import Instruction, Lesson, lesson, table, told
from .journey import LESSONS, TITLES

_HOME = told("TH-F", Phrase("The 10 of hearts is free, and goes home."))
_JACK = told("JS-2", Phrase("Now the Jack of spades can go on its Queen."))


def _table(variant: Variant, columns: str, cells: str = "") -> Position:
    return table(variant, *columns.split("/"), cells=cells)


_SHOWN: tuple[tuple[Position, tuple[Instruction, ...]], ...] = (
    (
        _table(RUSSIAN, "TH JS QH/KS QS/KH JH////"),
        (
            told(
                "JS-2",
                Phrase(
                    "To free the 10 of hearts, move the Jack of spades onto its Queen. "
                    "The card that lies on the Jack rides along."
                ),
            ),
            _HOME,
        ),
    ),
    (
        _table(RUSSIAN, "TH JS/KS QS QH JH/KH////"),
        (
            told(
                "QH-3",
                Phrase(
                    "The Jack of spades is in the way, and its Queen is buried. "
                    "First carry off the card right on her, the Queen of hearts."
                ),
            ),
            _JACK,
            _HOME,
        ),
    ),
    (
        _table(RUSSIAN, "TH JS QD/KD JD QS/KH QH JH/KS///"),
        (
            told(
                "JS-2",
                Phrase(
                    "Both Jacks can move. But the Jack of diamonds would carry the Queen of spades "
                    "onto the very Jack that needs her. So the Jack of spades goes first."
                ),
                mistake="JD-1",
            ),
            _HOME,
        ),
    ),
    (
        _table(RUSSIAN, "TH JS QH QS/JH KH/KS////"),
        (
            told(
                "QH-2",
                Phrase(
                    "The Jack of spades cannot go on its Queen while it carries her. "
                    "Split the pile: the Queen of hearts takes her away."
                ),
            ),
            _JACK,
            _HOME,
        ),
    ),
    (
        _table(RUSSIAN, "TH KS/QH KD//KH JH/KC QS/JS QD/JC QC"),
        (
            told(
                "KS-3",
                Phrase(
                    "Two Kings want one empty column. The King of diamonds would uncover nothing "
                    "of use, but the King of spades frees the 10 of hearts."
                ),
                mistake="KD-3",
            ),
            _HOME,
        ),
    ),
    (
        _table(YUKON, "KS QH JS/KC QD/KH QS/KD///"),
        (
            told(
                "JS-2",
                Phrase(
                    "The Jack of spades fits on either red Queen. "
                    "It hops to the Queen of diamonds, and frees her twin."
                ),
            ),
            told("QH-F", Phrase("The Queen of hearts is free, and goes home.")),
        ),
    ),
    (
        _table(RUSSIAN_CELL, "TH QC/KS/KC JH/KH QH///", cells="QS KD"),
        (
            told(
                "QS-2",
                Phrase(
                    "The Queen of clubs is in the way, and both cells are full. "
                    "Empty one: the Queen of spades fits on her King."
                ),
            ),
            told("QC-C", Phrase("Now the Queen of clubs can wait in that cell.")),
            _HOME,
        ),
    ),
    (
        _table(ALASKA, "TH QS/KS QH/KH JS/JH///"),
        (
            told(
                "QS-3",
                Phrase(
                    "The Queen of spades is in the way, and her King is covered. "
                    "Here she can go on the Jack instead."
                ),
            ),
            _HOME,
        ),
    ),
    (
        _table(
            UKRAINIAN,
            "KH QH JH TH 9H 8H 7H 9S/6H 5H 4H 3H 2H AH//KS QS JS/TS 2S/8S 7S AS/3S 6S 5S 4S",
        ),
        (
            told(
                "9S-3",
                Phrase(
                    "Only the 9 of spades keeps the hearts apart. "
                    "It is no King, but here it may take the empty column."
                ),
            ),
            told("6H-1", Phrase("The 6 of hearts joins the 7, and another column is empty.")),
            told("KH-F", Phrase("The suit is whole, and goes home at once.")),
        ),
    ),
    (
        _table(RUSSIAN, "TH JS/KS QS TS/KH QH JH////"),
        (
            told(
                "TS-1",
                Phrase(
                    "The Jack of spades needs its Queen, and the 10 of spades covers her. "
                    "Put that 10 on the Jack, though it buries the 10 of hearts deeper."
                ),
            ),
            _JACK,
            _HOME,
        ),
    ),
)
DEMONSTRATIONS: tuple[Lesson, ...] = tuple(
    lesson(title, start, instructions, moral)
    for title, (start, instructions), moral in zip(TITLES, _SHOWN, LESSONS, strict=True)
)
