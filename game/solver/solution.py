"""What the solver answers."""

from enum import Enum
from typing import NamedTuple

from ..rules import Move


class Verdict(Enum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"
    """The search was cut short. It says nothing about the position."""


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()
    """Every move to the win; empty unless the verdict is `WINNABLE`."""
