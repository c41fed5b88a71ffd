"""What all widgets have in common."""

from abc import ABC, abstractmethod
from typing import Any

import pygame

from ..art.theme import Theme
from ..platform.events import Key, Point

FINGER = 2.6
"""The height that a finger needs, in the table's type size: 44 pixels at 1280x800."""


class Widget(ABC):
    """Using one gives an outcome: whatever its callback returns."""

    bare = False
    """Its label is not shown in full, but is for the tooltip and for speech."""

    def __init__(
        self,
        rect: pygame.Rect,
        label: str,
        size: float,
        tip: str = "",
        enabled: bool = True,
        spoken: str = "",
    ) -> None:
        self.rect, self.label, self.tip, self.enabled = rect, label, tip, enabled
        self.size = size
        """Of its type, in pixels."""
        self.spoken = spoken
        """Its name in speech, where the label alone would not do."""

    @abstractmethod
    def draw(self, surface: pygame.Surface, theme: Theme, hovered: bool, pressed: bool) -> None: ...

    def takes(self, key: Key) -> bool:
        """Whether it uses this key while it has the focus."""
        return False

    def type(self, key: Key) -> Any:
        return None

    def drag(self, at: Point) -> Any:
        """The mouse went down on it, or moved while down."""
        return None

    def click(self) -> Any:
        return None
