"""Decides positions of any variant. The names in `__all__` are public; the rest is private."""

from .solution import Solution, Verdict
from .solving import solve

__all__ = ["Solution", "Verdict", "solve"]
