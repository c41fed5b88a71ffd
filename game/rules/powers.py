"""Powers. Each allows one move that the game's own rules refuse, and is then spent."""

from enum import Enum

from .variants import Building, Variant


class Power(Enum):
    """No two allow the same move, so a move says which one it spends."""

    PARK = "park"
    """A card goes into an extra cell, which is gone as soon as a card leaves any cell."""
    SPACE = "space"
    """Any card goes into an empty column."""
    UPWARD = "upward"
    """A card goes on the next lower one."""
    ANY_SUIT = "any-suit"
    """A card lands on any suit."""

    def bend(self, variant: Variant) -> Variant:
        """The rules under which its move is an ordinary one."""
        if self is Power.PARK:
            return variant._replace(cells=variant.cells + 1)
        if self is Power.SPACE:
            return variant._replace(kings_only=False)
        if self is Power.UPWARD:
            return variant._replace(steps=tuple(dict.fromkeys((*variant.steps, -1))))
        return variant._replace(building=Building.ANY_SUIT)
