"""Whether a position is a dead end, judged by what the player can see."""

from ..rules import Position


def can_progress(position: Position, limit: int = 2000) -> bool | None:
    """Whether some legal moves turn a card over, or get more cards home than now."""
    start = position.masked()
    seen, waiting = {start}, [start]
    for now in waiting:
        for move in now.legal_moves():
            after = now.play(move)
            if after.hidden != start.hidden or sum(after.home) > sum(start.home):
                return True
            if after not in seen:
                seen.add(after)
                waiting.append(after)
        if len(seen) > limit:
            return None
    return False
