"""The facts that explain a loss, as plain data."""

from enum import Enum, auto
from typing import NamedTuple

from ...rules import Card


class Kind(Enum):
    """What a link says. Each comment lists its `cards`."""

    # Why a card cannot go on a landing.
    LANDING_COVERED = auto()  # card, landing, cover
    LANDING_WITHIN = auto()  # card, the landing in its own group, cover
    LANDING_BURIED = auto()  # card, the face-down landing, a card above that
    LANDING_BENEATH = auto()  # card, the landing that is face down under it
    LANDING_UNSEEN = auto()  # card, the landing that is face down somewhere
    LANDING_CARRIED = auto()  # card, landing
    LANDING_ON_TOP = auto()  # card, the landing that lies directly on it
    LANDING_TIED = auto()  # card, landing, a card between them
    LANDING_HOME = auto()  # card, landing
    LANDING_IN_CELL = auto()  # card, landing
    # Why it cannot go home.
    COVERED = auto()  # card, cover; nor can it go into a cell
    LOWER_STUCK = auto()  # card, a lower card of its suit
    LOWER_COVERED = auto()  # card, lower card, cover
    LOWER_BENEATH = auto()  # card, the lower card under it
    LOWER_UNSEEN = auto()  # card, a lower card that is face down somewhere
    # The same, where whole suits go home.
    MATE_ASTRAY = auto()  # card, a card of its suit that is out of order
    MATE_COVERED = auto()  # card, a card of its suit, cover
    MATE_BENEATH = auto()  # card, the card of its suit under it
    MATE_UNSEEN = auto()  # card, a card of its suit that is face down somewhere
    # Why it cannot go into a space or a cell.
    COLUMN_HELD = auto()  # card, a card that keeps one column from emptying
    OWN_COLUMN_HELD = auto()  # card
    CELL_HELD = auto()  # card, a card in one of the cells, which are all full


UNSEEN_KINDS = frozenset({Kind.LANDING_UNSEEN, Kind.LOWER_UNSEEN, Kind.MATE_UNSEEN})


class Link(NamedTuple):
    """One way out of a card, and what stops it."""

    kind: Kind
    cards: tuple[Card, ...]
    by_last_move: bool = False

    @property
    def placed(self) -> tuple[Card, ...]:
        """The cards whose places it gives."""
        return self.cards[:1] if self.kind in UNSEEN_KINDS else self.cards
