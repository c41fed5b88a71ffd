"""The sentence for each step of a chain that explains a loss."""

from ...solver.proofs.reasons import Kind, Link
from ...text import Phrase

_SENTENCES = {
    Kind.LANDING_COVERED: Phrase("The {card} cannot go on the {other}, which is under the {last}."),
    Kind.LANDING_BENEATH: Phrase("The {card} cannot go on the {other}, which lies beneath it."),
    Kind.LANDING_UNSEEN: Phrase(
        "The {card} cannot go on the {other}, which is face down, perhaps under the {last}."
    ),
    Kind.LANDING_CARRIED: Phrase(
        "The {card} cannot go on the {other}, which it would carry along."
    ),
    Kind.LANDING_TIED: Phrase(
        "The {card} cannot go on the {other}, which it would carry along with the {last}."
    ),
    Kind.LANDING_HOME: Phrase("The {card} cannot go on the {other}, which has gone home."),
    Kind.LANDING_IN_CELL: Phrase("The {card} cannot go on the {other}, which is in a cell."),
    Kind.COVERED: Phrase("The {card} is not free while the {other} covers it."),
    Kind.LOWER_STUCK: Phrase("The {card} cannot go home before the {other}."),
    Kind.LOWER_COVERED: Phrase(
        "The {card} cannot go home before the {other}, which is under the {last}."
    ),
    Kind.LOWER_BENEATH: Phrase(
        "The {card} cannot go home before the {other}, which lies beneath it."
    ),
    Kind.LOWER_UNSEEN: Phrase(
        "The {card} cannot go home before the {other}, "
        "which is face down, perhaps under the {last}."
    ),
    Kind.MATE_ASTRAY: Phrase("The {card} cannot go home until the {other} is in its place."),
    Kind.MATE_COVERED: Phrase(
        "The {card} cannot go home without the {other}, which is under the {last}."
    ),
    Kind.MATE_BENEATH: Phrase(
        "The {card} cannot go home without the {other}, which lies beneath it."
    ),
    Kind.MATE_UNSEEN: Phrase(
        "The {card} cannot go home without the {other}, "
        "which is face down, perhaps under the {last}."
    ),
    Kind.COLUMN_HELD: Phrase(
        "The {card} finds no empty column, and the {other} keeps one from emptying."
    ),
    Kind.OWN_COLUMN_HELD: Phrase(
        "The {card} finds no empty column, and keeps its own from emptying."
    ),
    Kind.CELL_HELD: Phrase("The {card} finds no free cell, and the {other} holds one."),
    Kind.MUST_LAND: Phrase("Sooner or later, the {card} has to go on the {other}."),
    Kind.MUST_TAKE_SPACE: Phrase("Sooner or later, the {card} has to take an empty column."),
    Kind.MUST_TAKE_CELL: Phrase("Sooner or later, the {card} has to take a cell."),
    Kind.SUPPOSE_LAND: Phrase("Suppose that the {card} goes on the {other}."),
    Kind.SUPPOSE_SPACE: Phrase("Suppose that the {card} takes an empty column."),
    Kind.SUPPOSE_CELL: Phrase("Suppose that the {card} takes a cell."),
    Kind.WAITS: Phrase("By way of more such cards, the {card} waits for the {other}."),
    Kind.NO_OTHER_WAY: Phrase(
        "Every other way out is blocked too, so the {card} is stuck for good."
    ),
    Kind.NO_OTHER_CHOICE: Phrase(
        "So the {card} would be stuck for good, and every other choice ends in a knot too."
    ),
}
_PERHAPS_BENEATH = {
    Kind.LANDING_UNSEEN: Phrase(
        "The {card} cannot go on the {other}, which is face down, perhaps beneath it."
    ),
    Kind.LOWER_UNSEEN: Phrase(
        "The {card} cannot go home before the {other}, which is face down, perhaps beneath it."
    ),
    Kind.MATE_UNSEEN: Phrase(
        "The {card} cannot go home without the {other}, which is face down, perhaps beneath it."
    ),
}
_BY_LAST_MOVE = {
    Kind.LANDING_COVERED: Phrase(
        "The {card} cannot go on the {other}, which the move buried under the {last}."
    ),
    Kind.LANDING_CARRIED: Phrase(
        "The {card} cannot go on the {other}, which the move put in its own group."
    ),
    Kind.LANDING_TIED: Phrase(
        "The {card} cannot go on the {other}, "
        "which the move put in its own group, along with the {last}."
    ),
    Kind.LANDING_HOME: Phrase("The {card} cannot go on the {other}, which the move sent home."),
    Kind.LANDING_IN_CELL: Phrase(
        "The {card} cannot go on the {other}, which the move put in a cell."
    ),
    Kind.COVERED: Phrase("The {card} is not free, since the move covered it with the {other}."),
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


def step_sentence(step: Link) -> str:
    phrase = _SENTENCES[step.kind]
    if step.by_last_move:
        phrase = _BY_LAST_MOVE.get(step.kind, phrase)
    if len(step.cards) == 1:
        phrase = _PERHAPS_BENEATH.get(step.kind, phrase)
    card, last = step.cards[0], step.cards[-1]
    return phrase(card=card, other=step.unseen or step.cards[:2][-1], last=last)
