"""Whether a position is a dead end, judged by what the player can see."""

from ..rules import DECK, Position
from .packed import CELLS, DOWN, GAP, fits_of, piles_of
from .steps import settled, successors

_FACE_DOWN = bytes(range(DOWN, 2 * DOWN))


def can_progress(position: Position, limit: int = 2000) -> bool | None:
    """Whether some legal moves turn a card over, or get more cards home than now.

    None if `limit` positions do not settle it. The position may be masked.
    """
    if position.can_go_home():
        return True
    fits = fits_of(position.variant)
    start, _ = settled(piles_of(_without_secrets(position)), fits)
    shown = len(start.translate(None, _FACE_DOWN))
    seen, waiting = {start}, [start]
    for packed in waiting:
        if fits.cells and _cells_can_turn_a_card(packed, fits.cells):
            return True
        for child in successors(packed, fits):
            if len(child) < len(start) or len(child.translate(None, _FACE_DOWN)) > shown:
                return True
            if child not in seen:
                seen.add(child)
                waiting.append(child)
        if len(seen) > limit:
            return None
    return False


def _without_secrets(position: Position) -> Position:
    """Deals the cards that are not in sight into the face-down places, in deck order."""
    columns = [cards[n:] for cards, n in zip(position.columns, position.hidden, strict=True)]
    in_sight = set(position.cells).union(*columns)
    unseen = [card for card in DECK if card not in in_sight and not position.is_home(card)]
    for index, count in enumerate(position.hidden):
        columns[index] = (*unseen[:count], *columns[index])
        del unseen[:count]
    return position._replace(columns=tuple(columns))


def _cells_can_turn_a_card(packed: bytes, cells: int) -> bool:
    """The search fills a cell only to play what that uncovers, but here a turn is enough."""
    piles = packed.split(GAP)
    room = cells - len(piles[CELLS])
    return any(card > DOWN for column in piles[:CELLS] for card in column[-1 - room :])
