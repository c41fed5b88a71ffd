"""Hints from a player who cannot see the face-down cards. docs/hints.md explains the method."""

from .planning import autoplay, fair_line
from .ranking import ranked_moves
from .reasons import explain, explain_with_plan, plan_of

__all__ = ["autoplay", "explain", "explain_with_plan", "fair_line", "plan_of", "ranked_moves"]
