"""The sentences for each step of a circle that explains a loss."""

from collections.abc import Sequence

from ...solver.proofs.reasons import Kind, Link
from ...text import Phrase

_SENTENCES = {
    Kind.LANDING_COVERED: Phrase("The {card} cannot go on the {other}, which is under the {last}."),
    Kind.LANDING_BURIED: Phrase(
        "The {card} cannot go on the {other}, which is face down under the {last}."
    ),
    Kind.LANDING_WITHIN: Phrase(
        "The {card} cannot go on the {other}, which is in the same group, and under the {last}."
    ),
    Kind.LANDING_BENEATH: Phrase(
        "The {card} cannot go on the {other}, which is face down beneath it."
    ),
    Kind.LANDING_UNSEEN: Phrase("The {card} cannot go on the {other}, which is face down."),
    Kind.LANDING_CARRIED: Phrase(
        "The {card} cannot go on the {other}, which it would carry along."
    ),
    Kind.LANDING_TIED: Phrase(
        "The {card} cannot go on the {other}, which it would carry along. "
        "Moving the {last} would part them."
    ),
    Kind.LANDING_HOME: Phrase("The {card} cannot go on the {other}, which has gone home."),
    Kind.LANDING_IN_CELL: Phrase("The {card} cannot go on the {other}, which is in a cell."),
    Kind.COVERED: Phrase("The {card} cannot go home while the {other} covers it."),
    Kind.LOWER_STUCK: Phrase("The {card} cannot go home before the {other}."),
    Kind.LOWER_COVERED: Phrase(
        "The {card} cannot go home before the {other}, which is under the {last}."
    ),
    Kind.LOWER_BENEATH: Phrase(
        "The {card} cannot go home before the {other}, which lies beneath it."
    ),
    Kind.MATE_ASTRAY: Phrase("The {card} cannot go home until the {other} is in its place."),
    Kind.MATE_COVERED: Phrase(
        "The {card} cannot go home without the {other}, which is under the {last}."
    ),
    Kind.MATE_BENEATH: Phrase(
        "The {card} cannot go home without the {other}, which lies beneath it."
    ),
    Kind.COLUMN_HELD: Phrase(
        "The {card} finds no empty column, and the {other} keeps its column from emptying."
    ),
    Kind.OWN_COLUMN_HELD: Phrase(
        "The {card} finds no empty column, and keeps its own from emptying."
    ),
    Kind.CELL_HELD: Phrase("The {card} finds no free cell, and the {other} holds one."),
}
_SENTENCES[Kind.LANDING_ON_TOP] = _SENTENCES[Kind.LANDING_CARRIED]
_SENTENCES[Kind.LOWER_UNSEEN] = _SENTENCES[Kind.LOWER_STUCK]
_SENTENCES[Kind.MATE_UNSEEN] = _SENTENCES[Kind.MATE_ASTRAY]
_SECOND_LANDING = {
    Kind.LANDING_COVERED: Phrase("Nor can it go on the {other}, which is under the {last}."),
    Kind.LANDING_BURIED: Phrase(
        "Nor can it go on the {other}, which is face down under the {last}."
    ),
    Kind.LANDING_WITHIN: Phrase(
        "Nor can it go on the {other}, which is in the same group, and under the {last}."
    ),
    Kind.LANDING_UNSEEN: Phrase("Nor can it go on the {other}, which is face down."),
    Kind.LANDING_CARRIED: Phrase("Nor can it go on the {other}, which it would carry along."),
    Kind.LANDING_HOME: Phrase("Nor can it go on the {other}, which has gone home."),
    Kind.LANDING_IN_CELL: Phrase("Nor can it go on the {other}, which is in a cell."),
}
_SECOND_LANDING[Kind.LANDING_ON_TOP] = _SECOND_LANDING[Kind.LANDING_CARRIED]
_BY_LAST_MOVE = {
    Kind.LANDING_ON_TOP: Phrase("The {card} cannot go on the {other}, which the move put on it."),
    Kind.LANDING_COVERED: Phrase(
        "The {card} cannot go on the {other}, which the move buried under the {last}."
    ),
    Kind.LANDING_CARRIED: Phrase(
        "The {card} cannot go on the {other}, which the move put in the same group."
    ),
    Kind.LANDING_TIED: Phrase(
        "The {card} cannot go on the {other}, which the move put in the same group. "
        "Moving the {last} would part them."
    ),
    Kind.LANDING_HOME: Phrase("The {card} cannot go on the {other}, which the move sent home."),
    Kind.LANDING_IN_CELL: Phrase(
        "The {card} cannot go on the {other}, which the move put in a cell."
    ),
    Kind.COVERED: Phrase("The {card} cannot go home, since the move covered it with the {other}."),
    Kind.LOWER_COVERED: Phrase(
        "The {card} cannot go home before the {other}, which the move buried under the {last}."
    ),
    Kind.LOWER_BENEATH: Phrase(
        "The {card} cannot go home before the {other}, which the move buried under it."
    ),
    Kind.MATE_COVERED: Phrase(
        "The {card} cannot go home without the {other}, which the move buried under the {last}."
    ),
    Kind.COLUMN_HELD: Phrase(
        "The {card} finds no empty column, since the move gave one to the {other}."
    ),
    Kind.CELL_HELD: Phrase(
        "The {card} finds no free cell, since the move gave one to the {other}."
    ),
}


def links_in_words(links: Sequence[Link]) -> str:
    """For links of one card, with its landings first."""
    sentences: list[str] = []
    for link in links:
        phrase = _SENTENCES[link.kind]
        if link.by_last_move:
            phrase = _BY_LAST_MOVE.get(link.kind, phrase)
        elif sentences:
            phrase = _SECOND_LANDING.get(link.kind, phrase)
        cards = link.cards
        sentences.append(phrase(card=cards[0], other=cards[:2][-1], last=cards[-1]))
    return " ".join(sentences)
