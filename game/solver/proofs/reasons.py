"""The steps that explain a loss, as plain data."""

from enum import Enum, auto
from typing import NamedTuple

from ...rules import Card


class Kind(Enum):
    """What a step says. Each comment lists its `cards`."""

    # Why a card cannot go on a landing.
    LANDING_COVERED = auto()  # card, landing, cover
    LANDING_BENEATH = auto()  # card, the landing that is face down under it
    LANDING_UNSEEN = auto()  # card, a card that may cover the `unseen` landing
    LANDING_CARRIED = auto()  # card, landing
    LANDING_TIED = auto()  # card, landing, a card between them
    LANDING_HOME = auto()  # card, landing
    LANDING_IN_CELL = auto()  # card, landing
    # Why it cannot go home.
    COVERED = auto()  # card, cover; nor can it go into a cell
    LOWER_STUCK = auto()  # card, a lower card of its suit
    LOWER_COVERED = auto()  # card, lower card, cover
    LOWER_BENEATH = auto()  # card, the lower card under it
    LOWER_UNSEEN = auto()  # card, a card that may cover the `unseen` lower card
    # The same, where whole suits go home.
    MATE_ASTRAY = auto()  # card, a card of its suit that is out of order
    MATE_COVERED = auto()  # card, a card of its suit, cover
    MATE_BENEATH = auto()  # card, the card of its suit under it
    MATE_UNSEEN = auto()  # card, a card that may cover the `unseen` card of its suit
    # Why it cannot go into a space or a cell.
    COLUMN_HELD = auto()  # card, a card that keeps one column from emptying
    OWN_COLUMN_HELD = auto()  # card
    CELL_HELD = auto()  # card, a card in one of the cells, which are all full
    # A move that has to come, or one of several of which one has to. Later steps take it as made.
    MUST_LAND = auto()  # card, landing
    MUST_TAKE_SPACE = auto()  # card
    MUST_TAKE_CELL = auto()  # card
    SUPPOSE_LAND = auto()  # card, landing
    SUPPOSE_SPACE = auto()  # card
    SUPPOSE_CELL = auto()  # card
    # These sum up parts of the proof that are not shown.
    WAITS = auto()  # card, the card that would have to move before it can
    NO_OTHER_WAY = auto()  # up to three of the cards that wait for each other
    NO_OTHER_CHOICE = auto()  # the same, after a supposed move


SUMMARIES = frozenset({Kind.WAITS, Kind.NO_OTHER_WAY, Kind.NO_OTHER_CHOICE})


class Link(NamedTuple):
    """One step of a chain."""

    kind: Kind
    cards: tuple[Card, ...]
    """The cards to light, first the one that the step is about."""
    unseen: Card | None = None
    """A face-down card that is named without its place, and so must not be lit."""
    by_last_move: bool = False
