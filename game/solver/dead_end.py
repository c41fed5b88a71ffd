"""Whether a position is a dead end, judged by what the player can see."""

from ..rules import DECK, Position
from .search.plans import spaces_of


def can_progress(position: Position, limit: int = 2000) -> bool | None:
    """Whether some legal moves turn a card over, or get more cards home than now.

    None if `limit` positions do not settle it. The position may be masked.
    """
    if position.can_go_home():
        return True
    space = spaces_of(_without_secrets(position))[0]
    if space.gains(space.start):
        return True
    seen, waiting = {space.start}, [space.start]
    for now in waiting:
        for child in space.successors(now, seen):
            if child not in seen:
                if space.gains(child):
                    return True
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
