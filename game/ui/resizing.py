"""Keeps the appearance at the window's size, and tells a drag of its edge from one jump."""

import math

from .appearance import Appearance
from .platform.display import Display

_SETTLES = 0.15


class SizeWatch:
    def __init__(self, appearance: Appearance, display: Display) -> None:
        self._appearance, self._display = appearance, display
        self.last_change = -math.inf
        appearance.size, appearance.density = display.surface.size, display.density

    def changed(self, now: float) -> bool:
        """Whether the scene must be laid out again."""
        appearance, size = self._appearance, self._display.surface.size
        # It can change alone, on a move to another monitor.
        appearance.density = self._display.density
        if size != appearance.size:
            # One jump, such as maximising, is drawn sharp at once.
            appearance.resizing = now - self.last_change < 2 * _SETTLES
            appearance.size, self.last_change = size, now
            return True
        if appearance.resizing and now - self.last_change > _SETTLES:
            appearance.resizing = False
            return True
        return False
