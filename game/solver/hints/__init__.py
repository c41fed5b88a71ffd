"""Hints from a player who cannot see the face-down cards. docs/hints.md explains the method."""

from .planning import autoplay, fair_line
from .ranking import ranked_moves
from .reasons import explain

__all__ = ["autoplay", "explain", "fair_line", "ranked_moves"]
